#include "engine/shell/canvas.hpp"

#include "engine/core/utf8.hpp"

#include <algorithm>
#include <glm/common.hpp>

namespace shardwake::engine {

using glm::vec2;
using glm::vec3;
using render::Font;

Canvas::Canvas(vec2 field, const Font& font) : font_(&font) {
  list_.visible = field;
  // A dim nebula, with its planet out of sight.
  list_.sky = {.cloud = {0.004F, 0.010F, 0.040F},
               .wisp = {0.010F, 0.030F, 0.060F},
               .planet_radius = 0.1F,
               .planet_centre = {9, 9},
               .sunward = {0, 1}};
}

void Canvas::begin_frame(glm::ivec2 window, float lag) {
  const vec2 pixels = glm::max(vec2(window), vec2(1)), fit = pixels / list_.visible;
  const float unit = std::min(fit.x, fit.y);
  list_.clear();
  list_.width = static_cast<int>(pixels.x);
  list_.height = static_cast<int>(pixels.y);
  list_.projection = {pixels / 2.0F, {unit, 0}, {0, -unit}};
  list_.window = {(pixels - list_.visible * unit) / 2.0F, (pixels + list_.visible * unit) / 2.0F};
  lag_ = lag;
}

vec2 Canvas::to_world(vec2 pixel) const { return (pixel - list_.projection.origin) * vec2(1, -1) / scale(); }

void Canvas::box(vec2 centre, vec2 size, vec3 colour, float corner) {
  list_.above.add(
      {.centre = centre, .half_size = size / 2.0F, .corner = corner, .colour = colour, .cover = 1});
}

void Canvas::glow(vec2 centre, float radius, vec3 colour) {
  list_.above.add({.centre = centre, .blur = radius, .colour = colour});
}

void Canvas::text(vec2 centre, std::string_view line, float height, vec3 colour) {
  const float texel = height * scale() / Font::cap_height;
  float width = 0;
  for (std::string_view rest = line; !rest.empty();) width += font_->glyph(take_code_point(rest)).advance;
  vec2 pen = list_.projection.pixel(centre) + vec2(-width, Font::cap_height) * (texel / 2);
  while (!line.empty()) {
    const render::Glyph& glyph = font_->glyph(take_code_point(line));
    list_.text.add({{pen + glyph.offset * texel, glyph.size * texel}, {glyph.atlas, glyph.size}, colour, 1});
    pen.x += glyph.advance * texel;
  }
}

}  // namespace shardwake::engine
