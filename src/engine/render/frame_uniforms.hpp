// The uniform block that all passes share, as assets/shaders/frame.glsl declares it.
#pragma once

#include "engine/render/draw_list.hpp"

namespace shardwake::render {

struct FrameUniforms {
  // `scene` is the size of the scene's target, and `shadow_size` the side of the shadow map, in texels.
  FrameUniforms(const DrawList& list, glm::vec2 scene, bool linear_target, int shadow_size);

  glm::vec4 to_clip;
  glm::vec2 clip_origin, viewport;
  glm::vec4 window;
  glm::vec2 shadow_scale;
  float shadow_texel, hdr;
  glm::vec3 sun_direction;
  float light_count;
  glm::vec3 sun_colour;
  float bloom;
  glm::vec3 ambient;
  float sky_brightness;
  glm::vec3 edge_glow;
  float ripple_count;
  std::array<Light, max_lights> lights{};
  std::array<Ripple, max_ripples> ripples{};
};
static_assert(sizeof(FrameUniforms) == 16 * (8 + 2 * max_lights + max_ripples));

}  // namespace shardwake::render
