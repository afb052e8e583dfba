#include "frame.glsl"

layout(location = 0) in vec4 box;
layout(location = 1) in vec4 atlas_box;
layout(location = 2) in vec4 colour_opacity;
out vec2 uv;
out vec4 colour;
out float pixels_in_field;

void main() {
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
  uv = atlas_box.xy + corner * atlas_box.zw;
  colour = vec4(sqrt(colour_opacity.rgb), colour_opacity.a);
  pixels_in_field = 16.0 * box.z / atlas_box.z;
  gl_Position = vec4(((box.xy + corner * box.zw) / viewport * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
