// A glyph from its distance field, over a dark halo that keeps it readable on an explosion.
in vec2 uv;
in vec4 colour;
in float pixels_in_field;
uniform mediump sampler2D atlas;
out vec4 result;

void main() {
  float field = texture(atlas, uv / vec2(textureSize(atlas, 0))).r;
  float ink = clamp((field - 0.5) * max(pixels_in_field, 2.0) + 0.5, 0.0, 1.0);
  result = vec4(colour.rgb * ink, max(ink, min(field * 1.7, 0.7))) * colour.a;
}
