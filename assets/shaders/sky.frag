// Shows the painted sky, dimmed beyond the field's edge.
#include "frame.glsl"

in vec2 uv;
uniform mediump sampler2D painting;
out vec4 result;

void main() {
  vec2 inset = min(gl_FragCoord.xy - window.xy, window.zw - gl_FragCoord.xy);
  vec3 shown = textureLod(painting, uv, 0.0).rgb * (min(inset.x, inset.y) > 0.0 ? sky_brightness : sky_brightness * 0.5);
  vec2 out_from_centre = (uv - 0.5) * (uv - 0.5) * 4.0;
  shown += edge_glow * dot(out_from_centre * out_from_centre, out_from_centre);
  result = vec4(hdr > 0.5 ? shown * shown : shown, 1.0);
}
