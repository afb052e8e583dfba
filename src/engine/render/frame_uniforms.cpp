#include "engine/render/frame_uniforms.hpp"

#include <algorithm>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace shardwake::render {
namespace {

constexpr size_t lights_at_low_quality = 4;
constexpr float shadow_margin = 14;  // how far beyond the view a mesh's top can slide along the sun's rays

}  // namespace

FrameUniforms::FrameUniforms(const DrawList& list, glm::vec2 scene, bool linear_target, int shadow_size)
    : viewport(list.width, list.height),
      hdr(linear_target ? 1 : 0),
      sun_direction(list.sun_direction),
      sun_colour(list.sun_colour),
      bloom(list.bloom),
      ambient(list.ambient),
      sky_brightness(list.sky_brightness),
      edge_glow(list.edge_glow),
      ripple_count(static_cast<float>(list.ripples.items().size())) {
  const Projection& projection = list.projection;
  const glm::vec2 per_pixel = glm::vec2(2, -2) / viewport;
  to_clip = {projection.x_axis * per_pixel, projection.y_axis * per_pixel};
  clip_origin = projection.origin * per_pixel + glm::vec2(-1, 1);
  window = glm::round(glm::vec4(list.window.low.x, viewport.y - list.window.high.y, list.window.high.x,
                                viewport.y - list.window.low.y) *
                      glm::vec4(scene / viewport, scene / viewport));

  const glm::vec2 covered = list.visible + 2 * shadow_margin;
  shadow_scale = 2.0F / covered;
  shadow_texel = std::max(covered.x, covered.y) / static_cast<float>(shadow_size);

  size_t lit = list.lights.items().size();
  if (list.quality == Quality::Low) lit = std::min(lit, lights_at_low_quality);
  light_count = static_cast<float>(lit);
  std::copy_n(list.lights.items().begin(), lit, lights.begin());

  const float scale = glm::length(projection.x_axis);
  std::ranges::transform(list.ripples.items(), ripples.begin(), [&](const Ripple& ripple) {
    const glm::vec2 pixel = projection.pixel(ripple.centre);
    return Ripple{{pixel.x, viewport.y - pixel.y}, ripple.radius * scale, ripple.strength * scale};
  });
}

}  // namespace shardwake::render
