// Scores and words that rise from where something happened. Scores that land close together add up into one.
#pragma once

#include <array>
#include <string_view>

#include "game/model/space.hpp"
#include "view/draw_list.hpp"
#include "view/hud/line.hpp"

namespace shardwake::view {

class Camera;
class Pen;

class Popups {
 public:
  void add_score(const game::Field& field, vec2 position, uint64_t points);
  void add_words(vec2 position, std::string_view words, vec3 colour);
  void clear() { popups_ = {}; }
  // Scores merge at least this far apart, in world units.
  void keep_apart(float distance) { spacing_ = distance; }
  // Large words stand here, in pixels. In the next draw no score is shown there, and words go below.
  void keep_out_of(Box box) { taken_ = box; }
  void advance(float seconds);
  // None rises past `top`, in pixels.
  void draw(const Pen& pen, const Camera& camera, float top) const;

 private:
  static constexpr size_t capacity = 14;

  struct Popup {
    vec2 position{0};
    float left = 0;  // seconds
    uint64_t points = 0;
    Line words;
    vec3 colour{1};
  };

  Popup& oldest();

  std::array<Popup, capacity> popups_{};
  float spacing_ = 0;
  Box taken_;
};

}  // namespace shardwake::view
