// Paints the nebula, the faintest stars and a planet into a texture, once for each sky and window size.
#include "frame.glsl"

in vec2 uv;
uniform vec4 sky[5];  // a Sky (src/engine/render/draw_list.hpp)
out vec4 result;

vec3 hash(vec2 cell) {
  uvec2 bits = uvec2(ivec2(cell) + 9000) * uvec2(1597334673u, 3812015801u);
  uint mixed = bits.x ^ bits.y;
  return vec3((mixed ^ mixed >> 15) * uvec3(1597334673u, 3812015801u, 2798796415u) >> 8) / 16777216.0;
}

float corner(vec2 cell, vec2 within, vec2 which) { return dot(hash(cell + which).xy - 0.5, within - which); }

// About -1 to 1.
float clouds(vec2 at, int octaves) {
  float sum = 0.0, weight = 2.0;
  for (int i = 0; i < octaves; ++i) {
    vec2 cell = floor(at), f = at - cell, s = f * f * (3.0 - 2.0 * f);
    sum += weight * mix(mix(corner(cell, f, vec2(0, 0)), corner(cell, f, vec2(1, 0)), s.x),
                        mix(corner(cell, f, vec2(0, 1)), corner(cell, f, vec2(1, 1)), s.x), s.y);
    at = mat2(1.6, 1.2, -1.2, 1.6) * at + 3.7;
    weight *= 0.6;
  }
  return sum;
}

vec3 nebula(vec2 at) {
  vec2 p = at * 1.5 + sky[0].w;
  vec2 warp = vec2(clouds(p, 3), clouds(p + 17.0, 3));
  float gas = clouds(p * 1.5 + warp * 0.3, 7), dust = clouds(p * 2.6 + warp * 0.35 + 40.0, 6);
  float across = dot(at, vec2(sin(sky[0].w), cos(sky[0].w))) + warp.x * 0.22;
  float band = exp(-across * across * 7.0);
  float density = max(band * 0.74 + gas * 0.5 + 0.14, 0.0), clear = 1.0 - smoothstep(-0.25, 0.5, dust);
  vec3 light = mix(sky[0].rgb, sky[1].rgb, smoothstep(-0.1, 0.75, warp.y + gas * 0.4)) * density * density;
  light += (sky[1].rgb + 0.02) * pow(density, 5.0) * 0.5;
  light *= 0.22 + 0.78 * clear;

  vec2 grid = at * 110.0;
  vec3 star = hash(floor(grid));
  float away = length(fract(grid) - 0.25 - star.xy * 0.5) / max(0.11, fwidth(grid.x) * 0.75);
  float shine = pow(star.z, 26.0 - 19.0 * band * clear) * exp(-away * away * 1.6) * min(0.02 / pow(fwidth(grid.x), 2.0), 1.0);
  return vec3(0.0004, 0.0008, 0.0032) + light + vec3(0.1, 0.12, 0.16) * shine;
}

vec3 with_planet(vec3 behind, vec2 p) {
  vec3 sun = normalize(vec3(sky[4].zw, -0.1)), air = sky[3].rgb;
  float radius = length(p), inside = clamp((1.0 - radius) / fwidth(radius), 0.0, 1.0);
  vec3 normal = vec3(p, sqrt(max(1.0 - radius * radius, 0.0)));
  vec2 tilted = mat2(0.93, -0.37, 0.37, 0.93) * p;

  int octaves = radius < 1.01 ? 6 : 0;
  vec2 map = tilted / (0.7 + 0.5 * normal.z) + sky[0].w;
  float swirl = clouds(map * 4.0, octaves);
  float bands = clouds(vec2(map.x * 0.4, (tilted.y + normal.z * 0.22) * 8.0 + swirl * 0.35), octaves);
  float relief = (swirl - clouds(map * 4.0 + sun.xy * 0.03, octaves)) * (1.0 - sky[2].w);
  vec3 ground = mix(sky[2].rgb, air, smoothstep(0.0, 0.7, bands) * 0.5) * (0.8 + 0.7 * mix(swirl, bands, sky[2].w));
  float day = max(dot(normal, sun) + relief * 0.5 + 0.06, 0.0);
  float dawn = smoothstep(-0.55, 0.9, dot(p / max(radius, 0.001), sun.xy));
  vec3 planet = max(ground, 0.0) * (day * sqrt(day) * 1.6 + 0.035) + air * pow(1.0 - normal.z, 4.0) * (dawn * 1.3 + 0.02);
  vec3 light = mix(behind + air * (dawn + 0.02) * (exp((1.0 - max(radius, 1.0)) * 70.0) + 0.1 * exp((1.0 - radius) * 9.0)), planet, inside);

  float orbit = length(tilted * vec2(1.0, 4.2));
  float ring = smoothstep(1.3, 1.36, orbit) * (1.0 - smoothstep(1.95, 2.15, orbit)) * sky[1].w;
  ring *= clamp(0.55 + 0.7 * clouds(vec2(orbit * 9.0, 0.5), ring > 0.0 ? 4 : 0), 0.0, 1.0);
  ring *= tilted.y < 0.0 ? 1.0 : 1.0 - inside;
  float shade = max(smoothstep(-0.35, 0.35, dot(p, sun.xy)), smoothstep(0.85, 1.05, abs(p.x * sun.y - p.y * sun.x)));
  return mix(light, (sky[2].rgb + air) * 0.2 * (0.2 + shade), ring * 0.85);
}

void main() {
  vec2 extent = viewport / min(viewport.x, viewport.y), at = (uv - 0.5) * extent;
  vec3 light = with_planet(nebula(at), (at - sky[4].xy * 0.5 * extent) / sky[3].w);
  float from_sun = length(at - sky[4].zw * vec2(0.72, 1.0) * extent);
  light += (sky[0].rgb + sky[3].rgb * 0.5 + 0.3 * exp(-from_sun * 6.0)) * exp(-from_sun * 5.0);
  light *= 0.8 - 0.75 * dot(uv - 0.5, uv - 0.5);
  result = vec4(sqrt(light) + dither(gl_FragCoord.xy) / 255.0, 1.0);
}
