// Halves a picture. The first halving also keeps only what is bright.
#include "frame.glsl"

in vec2 uv;
uniform mediump sampler2D source;
uniform float first;
out vec4 result;

void main() {
  vec2 d = 1.0 / vec2(textureSize(source, 0));
  vec3 light = 0.25 * (texture(source, uv + d).rgb + texture(source, uv - d).rgb +
                       texture(source, uv + vec2(d.x, -d.y)).rgb + texture(source, uv + vec2(-d.x, d.y)).rgb);
  if (first > 0.5) {
    float peak = max(light.r, max(light.g, light.b));
    light = hdr > 0.5 ? light * smoothstep(0.45, 1.8, peak) / max(1.0, peak / 6.0) : light * light * smoothstep(0.75, 1.0, peak);
  }
  result = vec4(light, 1.0);
}
