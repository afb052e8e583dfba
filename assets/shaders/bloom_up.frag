// Doubles a picture through a tent filter, to be blended over the next larger one.
in vec2 uv;
uniform mediump sampler2D source;
out vec4 result;

void main() {
  vec2 d = 0.75 / vec2(textureSize(source, 0));
  vec3 light = 0.25 * (texture(source, uv + d).rgb + texture(source, uv - d).rgb +
                       texture(source, uv + vec2(d.x, -d.y)).rgb + texture(source, uv + vec2(-d.x, d.y)).rgb);
  result = vec4(light, 1.0) * 0.62;
}
