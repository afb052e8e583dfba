// Without FULL, lamps are lit at each vertex and there are no shadows.
#include "frame.glsl"
#include "placement.glsl"
#include "sun.glsl"
#include "lamps.glsl"

out vec3 smooth_normal;
out vec3 grain_position;
out vec3 colour;
out vec4 spin;
out vec4 emission_flash;
out vec4 rim;
out vec4 surface;
#ifdef FULL
out vec3 world_position;
#else
out vec3 lamps;
#endif

vec4 bytes(uint word) { return vec4(uvec4(word, word >> 8, word >> 16, word >> 24) & 255u) / 255.0; }

void main() {
  uvec4 vertex = fetch_vertex();
  vec3 local = local_position(vertex), world = to_world(local);
  vec4 normal_gloss = bytes(vertex.z), colour_metal = bytes(vertex.w);
  vec3 paint = (vertex.z & 0x1000000u) != 0u ? tint_first.rgb : vec3(1.0);
  vec3 emission = vec3(uvec3(vertex.y >> 27, vertex.y >> 21, vertex.y >> 16) & uvec3(31, 63, 31)) / vec3(31, 63, 31);

  smooth_normal = rotate(rotation, normal_gloss.xyz * 2.0 - 1.0);
  grain_position = local * sqrt(position_scale.w) / 32.0 + fract(tint_first.w * 0.0137);
  colour = colour_metal.rgb * colour_metal.rgb * paint;
  spin = rotation;
  emission_flash = vec4(finish.w > 0.0 ? vec3(1.0) : emission * emission * paint * 3.0, 1.0) * glow_flash;
  rim = rim_opacity;
  surface = finish + vec4(normal_gloss.w, colour_metal.w, 0.0, 0.0);
#ifdef FULL
  world_position = world;
#else
  lamps = lamp_light(world, smooth_normal);
#endif
  gl_Position = vec4(mat2(to_clip) * world.xy + clip_origin, world.z / -40.0, 1.0);
}
