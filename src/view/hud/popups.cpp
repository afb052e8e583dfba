#include "view/hud/popups.hpp"

#include <algorithm>

#include "view/hud/free_space.hpp"
#include "view/hud/pen.hpp"
#include "view/scene/camera.hpp"
#include "view/scene/sprites.hpp"

namespace shardwake::view {
namespace {

constexpr float score_life = 0.9F, words_life = 1.5F;
constexpr float merging_distance = 13;

}  // namespace

Popups::Popup& Popups::oldest() { return *std::ranges::min_element(popups_, {}, &Popup::left); }

void Popups::add_score(const game::Field& field, vec2 position, uint64_t points, ecs::Entity cascade) {
  for (Popup& popup : popups_) {
    const bool near =
        popup.left > 0.3F && field.distance(popup.position, position) < std::max(merging_distance, spacing_);
    if (popup.points == 0 || popup.left == 0 || popup.cascade != cascade || !(cascade || near)) continue;
    popup.points += points;
    popup.left = std::max(popup.left, score_life * 0.7F);
    return;
  }
  oldest() = {.position = position, .left = score_life, .points = points, .cascade = cascade};
}

// The same words again replace the old ones.
void Popups::add_words(vec2 position, std::string_view words, vec3 colour) {
  const auto same =
      std::ranges::find(popups_, words, [](const Popup& popup) { return std::string_view(popup.words); });
  (same != popups_.end() ? *same : oldest()) = {position, words_life, 0, say(words), colour};
}

void Popups::advance(float seconds) {
  for (Popup& popup : popups_) popup.left = std::max(popup.left - seconds, 0.0F);
}

void Popups::draw(const Pen& pen, const Camera& camera, FreeSpace& space) const {
  // Words matter more, so they choose first.
  for (const bool score : {false, true})
    for (const Popup& popup : popups_) {
      if ((popup.points > 0) != score || popup.left == 0 || !camera.sees(popup.position, 0)) continue;
      const float risen = ease_out(1 - popup.left / (score ? score_life : words_life));
      const float opacity = saturate(popup.left * 4),
                  weight = saturate(std::sqrt(static_cast<float>(popup.points)) / 200);
      const vec2 at = camera.pixel(popup.position) - vec2(0, (score ? 8 : 46) + 22 * risen) * pen.point();
      const Line text = score ? Line() << "+" << popup.points : popup.words;
      const Style style = score ? Style{12 + 14 * weight, weight > 0.06F ? palette::gold : palette::ink,
                                        Style::centre, opacity}
                                : Style{15, popup.colour, Style::centre, opacity, 0.08F};
      // A cascade's total, and words, rise out of its fire, where they need a dark ground.
      const bool plated = !score || weight > 0.15F;
      const vec2 half = plated ? pen.badge_half_size(text, style) : pen.half_size(text, style);
      const auto place = space.take_near(at, half, score ? (12 + 120 * weight) * pen.point() : INFINITY);
      if (place && plated) pen.badge(*place, text, style);
      if (place && !plated) pen.write(*place, text, style);
    }
}

}  // namespace shardwake::view
