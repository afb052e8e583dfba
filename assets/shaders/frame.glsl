// What every pass knows about the frame. FrameUniforms in src/engine/render mirrors this block.
layout(std140) uniform Frame {
  vec4 to_clip;  // a 2 x 2 matrix
  vec2 clip_origin;
  vec2 viewport;  // the window's size, which the scene's may be below
  vec4 window;  // the field's corners, in the scene's pixels from the bottom left
  vec2 shadow_scale;
  float shadow_texel;
  float hdr;  // 1 where the scene's target holds linear light, 0 where it holds display values
  vec3 sun_direction;
  float light_count;
  vec3 sun_colour;
  float bloom;
  vec3 ambient;
  float sky_brightness;
  vec3 edge_glow;
  float ripple_count;
  vec4 lights[32];  // position and range, then colour and strength
  vec4 ripples[6];  // centre and radius in pixels, and strength
};

// Leaves dark colours alone, rolls bright ones off, and lets the brightest burn towards white.
// Gamma is 2 throughout.
vec3 tone_map(vec3 light) {
  light += max(max(light.r, max(light.g, light.b)) - 1.8, 0.0) * 0.07;
  return sqrt(light * inversesqrt(1.0 + light * light));
}

vec3 to_target(vec3 light) { return hdr > 0.5 ? light : tone_map(light); }

float dither(vec2 pixel) { return fract(52.98292 * fract(dot(pixel, vec2(0.06711056, 0.00583715)))) - 0.5; }
