// What a `Schedule::Frame` system draws on. It is empty at the start of each frame, and later shapes cover
// earlier ones. Places and sizes are in the world's units. Colours are linear, and those over 1 glow.
#pragma once

#include <string_view>

#include "engine/render/draw_list.hpp"
#include "engine/render/font.hpp"

namespace shardwake::engine {

class Canvas {
 public:
  Canvas(glm::vec2 field, const render::Font& font);

  /// A `corner` of half its width or more makes a square a disc.
  void box(glm::vec2 centre, glm::vec2 size, glm::vec3 colour, float corner = 0);
  /// Adds light, which fades away over `radius`.
  void glow(glm::vec2 centre, float radius, glm::vec3 colour);
  /// One line of ASCII, over every shape. `height` is that of a capital.
  void text(glm::vec2 centre, std::string_view line, float height, glm::vec3 colour = glm::vec3(1));

  /// The seconds since the last tick. Drawing a thing this much further along its way keeps it smooth on any
  /// display.
  [[nodiscard]] float lag() const { return lag_; }
  /// For all else that the renderer draws, such as rings, beams, ripples and the sky.
  [[nodiscard]] render::DrawList& list() { return list_; }

 private:
  friend class Shell;

  void begin_frame(glm::ivec2 window, float lag);
  [[nodiscard]] glm::vec2 to_world(glm::vec2 pixel) const;
  [[nodiscard]] float scale() const { return list_.projection.x_axis.x; }

  const render::Font* font_;
  render::DrawList list_;
  float lag_ = 0;
};

}  // namespace shardwake::engine
