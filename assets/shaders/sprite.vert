// A quad just large enough for a Sprite (src/engine/render/draw_list.hpp) and its blur.
layout(location = 0) in vec4 centre_axis;
layout(location = 1) in vec4 size_corner_blur;
layout(location = 2) in vec4 colour_opacity;
layout(location = 3) in vec4 stroke_blur_cover_arc;
layout(location = 4) in vec4 tail_cloud_offset;
uniform vec4 space[2];  // a 2 x 2 matrix; then its origin, a pixel's size, and 1 for the HUD

out vec2 local;
out vec4 shape;
out vec4 colour;
out vec4 fill;
out vec4 wear;
out vec4 extra;  // a pixel's size, 1 for the HUD, and the direction of the arc's end

void main() {
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0, axis = centre_axis.zw;
  shape = size_corner_blur;
  shape.z = min(shape.z, min(shape.x, shape.y));
  colour = colour_opacity;
  fill = stroke_blur_cover_arc;
  wear = tail_cloud_offset;
  extra = vec4(space[1].zw, cos(fill.w * 3.14159), sin(fill.w * 3.14159));
  local = corner * (shape.xy + shape.w + extra.x);
  vec2 position = centre_axis.xy + axis * local.x + vec2(-axis.y, axis.x) * local.y;
  gl_Position = vec4(mat2(space[0]) * position + space[1].xy, 0.0, 1.0);
}
