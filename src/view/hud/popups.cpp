#include "view/hud/popups.hpp"

#include <algorithm>

#include "view/hud/pen.hpp"
#include "view/scene/camera.hpp"
#include "view/scene/sprites.hpp"

namespace shardwake::view {
namespace {

constexpr float score_life = 0.9F, words_life = 1.5F;
constexpr float merging_distance = 13;

// The height, from `at` downwards, at which a line of that half size covers none of the others.
float clear_of(std::span<const Box> others, vec2 at, vec2 half) {
  const auto covers = [&](const Box& other) {
    return at.x + half.x > other.low.x && at.x - half.x < other.high.x && at.y + half.y > other.low.y &&
           at.y - half.y < other.high.y;
  };
  for (auto in_the_way = std::ranges::find_if(others, covers); in_the_way != others.end();
       in_the_way = std::ranges::find_if(others, covers))
    at.y = in_the_way->high.y + half.y + 1;
  return at.y;
}

}  // namespace

Popups::Popup& Popups::oldest() { return *std::ranges::min_element(popups_, {}, &Popup::left); }

void Popups::add_score(const game::Field& field, vec2 position, uint64_t points) {
  for (Popup& popup : popups_)
    if (popup.points > 0 && popup.left > 0.3F &&
        field.distance(popup.position, position) < std::max(merging_distance, spacing_)) {
      popup.points += points;
      popup.left = std::max(popup.left, score_life * 0.7F);
      return;
    }
  oldest() = {.position = position, .left = score_life, .points = points};
}

// The same words again replace the old ones.
void Popups::add_words(vec2 position, std::string_view words, vec3 colour) {
  const auto same =
      std::ranges::find(popups_, words, [](const Popup& popup) { return std::string_view(popup.words); });
  (same != popups_.end() ? *same : oldest()) = {position, words_life, 0, say(words), colour};
}

void Popups::advance(float seconds) {
  taken_ = {};
  for (Popup& popup : popups_) popup.left = std::max(popup.left - seconds, 0.0F);
}

void Popups::draw(const Pen& pen, const Camera& camera, float top) const {
  std::array<Box, capacity> written;
  size_t lines = 0;
  for (const Popup& popup : popups_) {
    if (popup.left == 0 || !camera.sees(popup.position, 0)) continue;
    const bool score = popup.points > 0;
    const float risen = ease_out(1 - popup.left / (score ? score_life : words_life));
    vec2 at = camera.pixel(popup.position) - vec2(0, (score ? 8 : 46) + 22 * risen) * pen.point();
    if (score && at.y < top) continue;  // held there, scores would pile up
    at.y = std::max(at.y, top);
    if (at.x > taken_.low.x && at.x < taken_.high.x && at.y > taken_.low.y && at.y < taken_.high.y) {
      if (score) continue;
      at.y = taken_.high.y;
    }
    const float opacity = saturate(popup.left * 4);
    if (score) {
      const float weight = saturate(static_cast<float>(popup.points) / 1000);
      pen.write(at, Line() << "+" << popup.points,
                {12 + 6 * weight, weight > 0.15F ? palette::gold : palette::ink, Style::centre, opacity});
    } else {
      const Style style{15, popup.colour, Style::centre, opacity, 0.08F};
      const vec2 half(pen.width(popup.words, style) / 2, 9 * pen.point());
      at.y = clear_of(std::span(written).first(lines), at, half);
      written[lines++] = {at - half, at + half};
      pen.write(at, popup.words, style);
    }
  }
}

}  // namespace shardwake::view
