// Shows a smaller picture over the whole target.
in vec2 uv;
uniform lowp sampler2D scene;
out lowp vec4 result;

void main() { result = textureLod(scene, uv, 0.0); }
