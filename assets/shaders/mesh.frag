// A low sun, lamps, a little light from the sky, and a rim that keeps the dark side's outline readable.
// The camera looks straight down, so the eye is always along +z.
#include "frame.glsl"
#include "sun.glsl"
#include "lamps.glsl"

in vec3 smooth_normal;
in vec3 grain_position;
in vec3 colour;
in vec4 spin;
in vec4 emission_flash;
in vec4 rim;
in vec4 surface;  // gloss, metal, grain, veins
uniform mediump sampler3D noise;
out vec4 result;

#ifdef FULL
in vec3 world_position;
uniform highp sampler2DShadow shadows;

float sunlit(vec3 normal) {
  vec3 at = shadow_clip(world_position + normal * shadow_texel * 1.5 + sun_direction * 0.08) * 0.5 + 0.5;
  vec2 d = shadow_scale * shadow_texel * 0.5;
  return 0.25 * (texture(shadows, at + vec3(d * vec2(-0.3, 0.9), 0.0)) + texture(shadows, at + vec3(d * vec2(0.9, 0.3), 0.0)) +
                 texture(shadows, at + vec3(d * vec2(0.3, -0.9), 0.0)) + texture(shadows, at + vec3(d * vec2(-0.9, -0.3), 0.0)));
}
#else
in vec3 lamps;
#endif

void main() {
  vec3 outward = normalize(smooth_normal);
  vec4 coarse = textureLod(noise, grain_position * 1.3, 0.0) - 0.5;
  vec4 fine = textureLod(noise, grain_position.yzx * 10.0 + coarse.xyz * 0.01, 0.0) - 0.5;
  vec3 bump = fine.xyz * surface.z;
  vec3 normal = normalize(outward + bump + 2.0 * cross(spin.xyz, cross(spin.xyz, bump) + spin.w * bump));
  vec3 albedo = colour * (1.0 + (fine.w * 0.9 + coarse.x * 1.1) * surface.z);

#ifdef FULL
  vec3 sun = sun_colour * sunlit(outward), lamps = lamp_light(world_position, normal);
#else
  vec3 sun = sun_colour;
#endif
  float facing = max(dot(normal, sun_direction), 0.0);
  float highlight = max(dot(normal, normalize(sun_direction + vec3(0.0, 0.0, 1.0))), 0.0);
  highlight = pow(highlight, 6.0 + 50.0 * surface.x * surface.x) * surface.x * min(facing * 4.0, 1.0);
  vec3 light = albedo * ((sun * facing) * (1.0 - 0.5 * surface.y) + lamps + ambient * (0.55 + 0.45 * normal.z));
  light += sun * highlight * mix(vec3(0.35), albedo * 2.5, surface.y);

  // Metal mirrors the nebula as bands that slide over it.
  float band = abs(fract(dot(normal, vec3(0.9, 0.5, 1.2))) * 2.0 - 1.0);
  light += albedo * vec3(0.55, 0.7, 1.0) * (surface.y * surface.y * band * band * band * 1.3);

  float edge = 1.0 - clamp(mix(outward.z, normal.z, 0.6), 0.0, 1.0);
  light += rim.rgb * (edge * edge * edge * (0.75 - 0.5 * dot(outward.xy, sun_direction.xy)));

  float crack = clamp(1.0 - abs(coarse.w + fine.x * 0.09) / (surface.w * 0.25 + 0.0001), 0.0, 1.0);
  light += emission_flash.rgb * (surface.w > 0.0 ? crack * crack : 1.0);
  light = mix(light, vec3(1.6), emission_flash.w);
  result = vec4(to_target(light), 1.0) * rim.w;
}
