#include "frame.glsl"
#include "placement.glsl"
#include "sun.glsl"

void main() {
  // What is faint collapses to a point, and casts nothing.
  vec3 local = local_position(fetch_vertex()) * step(0.6, rim_opacity.w);
  gl_Position = vec4(shadow_clip(to_world(local)), 1.0);
}
