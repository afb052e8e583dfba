// Scores and words that rise from where something happened. Scores of one cascade, or close together, add up.
#pragma once

#include <array>
#include <string_view>

#include "ecs/types/entity.hpp"
#include "game/model/space.hpp"
#include "view/draw_list.hpp"
#include "view/hud/line.hpp"

namespace shardwake::view {

class Camera;
class FreeSpace;
class Pen;

class Popups {
 public:
  void add_score(const game::Field& field, vec2 position, uint64_t points, ecs::Entity cascade = {});
  void add_words(vec2 position, std::string_view words, vec3 colour);
  void clear() { popups_ = {}; }
  // Scores merge at least this far apart, in world units.
  void merge_within(float distance) { spacing_ = distance; }
  void advance(float seconds);
  // Words go to the nearest free place. A score hides if there is none close by.
  void draw(const Pen& pen, const Camera& camera, FreeSpace& space) const;

 private:
  static constexpr size_t capacity = 14;

  struct Popup {
    vec2 position{0};
    float left = 0;  // seconds
    uint64_t points = 0;
    Line words;
    vec3 colour{1};
    ecs::Entity cascade;
  };

  Popup& oldest();

  std::array<Popup, capacity> popups_{};
  float spacing_ = 0;
};

}  // namespace shardwake::view
