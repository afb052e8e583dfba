// The light of a draw list's sprites on a grid, by the sprite shader's formula without its noise, judged by
// the general flash threshold of WCAG 2. A flash is a rise and a fall of a tenth of full brightness. Where
// there are over three in a second, what flashes together may fill a quarter of any ninth of the picture.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "view/draw_list.hpp"

namespace shardwake::view::test {

// It expects a list for each sixtieth of a second.
class LightMeter {
 public:
  static constexpr float limit = 0.25F;

  void watch(const DrawList& list) {
    std::ranges::fill(light_, 0.0F);
    for (const auto* layer : {&list.below, &list.above})
      for (const Sprite& sprite : layer->items()) shine(sprite, list.visible);
    int glaring = 0;
    for (int index = 0; index < columns * rows; ++index) {
      cells_[index].follow(std::min(light_[index], 1.0F), frame_);
      glaring += light_[index] > 0.5F ? 1 : 0;
    }
    most_glare = std::max(most_glare, share(glaring, columns * rows));
    most_strobing = std::max({most_strobing, strobing(1), strobing(-1)});
    ++frame_;
  }

  float most_strobing = 0;  // to be held against the limit
  float most_glare = 0;     // the share of the picture that was more than half bright

 private:
  static constexpr int columns = 48, rows = 27, second = 60;
  static constexpr int together = 4;  // Turns within this many frames count as one.

  struct Cell {
    void follow(float now, int frame) {
      const float change = (now - peak) * way;
      if (change > 0 || change < -0.1F) peak = now;
      if (change >= -0.1F) return;
      way = -way;
      std::shift_right(turns.begin(), turns.end(), 1);
      turns.front() = frame;
    }

    float peak = 0, way = -1;
    std::array<int, 7> turns{-second, -second, -second, -second, -second, -second, -second};  // latest first
  };

  // The largest share of any ninth that has just turned this way, for the seventh time in a second.
  float strobing(float way) const {
    std::array<int, columns * rows / 9 * 4> windows{};
    constexpr int wide = columns / 3, high = rows / 3;
    int most = 0;
    for (int index = 0; index < columns * rows; ++index) {
      const Cell& cell = cells_[index];
      if (cell.way != way || frame_ - cell.turns.front() >= together || frame_ - cell.turns.back() >= second)
        continue;
      const int column = index % columns, row = index / columns;
      for (int top = std::max(row - high + 1, 0); top <= std::min(row, 2 * high - 1); ++top)
        for (int left = std::max(column - wide + 1, 0); left <= std::min(column, 2 * wide - 1); ++left)
          most = std::max(most, ++windows[top * 2 * wide + left]);
    }
    return share(most, wide * high);
  }

  static float fade(float beyond, float blur) {
    const float left = std::clamp(1 - beyond / (blur + 1e-3F), 0.0F, 1.0F);
    return left * left * left;
  }

  void shine(const Sprite& sprite, vec2 visible) {
    const float size = visible.x / columns,
                reach = std::max(sprite.half_size.x, sprite.half_size.y) + sprite.blur;
    const float x = sprite.centre.x + visible.x / 2, y = sprite.centre.y + visible.y / 2;
    const float corner = std::min({sprite.corner, sprite.half_size.x, sprite.half_size.y});
    const float brightness =
        0.2126F * sprite.colour.x + 0.7152F * sprite.colour.y + 0.0722F * sprite.colour.z;
    const auto first = [&](float at) {
      return std::max(static_cast<int>(std::ceil((at - reach) / size - 0.5F)), 0);
    };
    const auto middle = [&](int cell) { return (static_cast<float>(cell) + 0.5F) * size; };
    for (int row = first(y); row < rows && middle(row) < y + reach; ++row)
      for (int column = first(x); column < columns && middle(column) < x + reach; ++column) {
        const float right = middle(column) - x, up = middle(row) - y;
        const float ahead = right * sprite.axis.x + up * sprite.axis.y;
        if (sprite.arc < 1 && ahead < std::hypot(right, up) * std::cos(pi * sprite.arc)) continue;
        const float along = std::abs(ahead) - sprite.half_size.x + corner;
        const float across =
            std::abs(up * sprite.axis.x - right * sprite.axis.y) - sprite.half_size.y + corner;
        const float beyond = std::hypot(std::max(along, 0.0F), std::max(across, 0.0F)) - corner;
        const float amount = sprite.opacity * fade(beyond, sprite.blur) *
                             fade(-beyond - sprite.stroke, sprite.inner_blur) *
                             square(1 - sprite.tail * (0.5F - 0.5F * ahead / reach));
        float& cell = light_[row * columns + column];
        cell = cell * (1 - std::min(amount * sprite.cover, 1.0F)) + brightness * amount;
      }
  }

  std::vector<Cell> cells_ = std::vector<Cell>(size_t{columns} * rows);
  std::vector<float> light_ = std::vector<float>(size_t{columns} * rows);
  int frame_ = 0;
};

}  // namespace shardwake::view::test
