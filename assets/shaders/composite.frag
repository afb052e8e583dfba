// Bends the scene through the ripples, adds the bloom, and maps the light to the display.
#include "frame.glsl"

in vec2 uv;
uniform mediump sampler2D scene;
uniform mediump sampler2D glow;
out vec4 result;

void main() {
  vec2 bent = gl_FragCoord.xy;
  for (int i = 0; i < int(ripple_count); ++i) {
    vec2 offset = (gl_FragCoord.xy - ripples[i].xy) / ripples[i].z;
    float crest = max(1.0 - abs(length(offset) - 1.0) * 3.0, 0.0);
    bent -= offset * (crest * crest * (3.0 - 2.0 * crest) * ripples[i].w);
  }
  vec3 light = texture(scene, bent / viewport).rgb, halo = texture(glow, uv).rgb * bloom;
  vec3 shown = hdr > 0.5 ? tone_map(light + halo * 0.42) : light + halo * 1.2 * (1.0 - light);
  result = vec4(shown + dither(gl_FragCoord.xy) / 255.0, 1.0);
}
