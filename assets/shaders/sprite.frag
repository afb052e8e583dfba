// Every sprite is one formula: the distance to a rounded box, faded outwards and inwards.
#include "frame.glsl"

in vec2 local;
in vec4 shape;  // half size, corner, blur
in vec4 colour;
in vec4 fill;  // stroke, inner blur, cover, arc
in vec4 wear;  // tail, cloud, cloud offset
in vec4 extra;
uniform mediump sampler2D clouds;
out vec4 result;

// 1 inside an edge and 0 beyond its blur. A sharp edge is still one pixel wide.
float fade(float beyond, float blur) {
  float share = clamp(1.0 - (beyond + 0.5 * extra.x) / (blur + extra.x), 0.0, 1.0);
  return blur > 0.0 ? share * share * share : share;
}

void main() {
  vec2 q = abs(local) - shape.xy + shape.z, reach = shape.xy + shape.w + extra.x;
  float beyond = length(max(q, 0.0)) + min(max(q.x, q.y), 0.0) - shape.z;
  float amount = fade(beyond, shape.w) * fade(-beyond - fill.x, fill.y);
  float along = 1.0 - wear.x * (0.5 - 0.5 * local.x / reach.x);
  amount *= along * along;
  if (fill.w < 0.9999) amount *= fade(abs(local.y) * extra.z - local.x * extra.w, shape.w);
  vec3 tint = colour.rgb;
  if (wear.y > 0.0) {
    float cloud = textureLod(clouds, local / reach * 0.25 + wear.zw, 0.0).r;
    amount = mix(amount, min(amount * cloud * cloud * 4.0, 1.0), wear.y);
    // Fire is redder where it is thin.
    tint *= mix(vec3(1.0), vec3(0.8, 0.2, 0.05), clamp(tint.r - tint.b, 0.0, 1.0) * (1.0 - amount * amount) * sign(fill.z));
  }
  amount *= colour.a;
  // Light is scaled before it is encoded, and paint after.
  float paint = sign(fill.z);
  vec3 light = tint * mix(amount, 1.0, paint);
  vec3 shown = (extra.y > 0.5 ? sqrt(light) : to_target(light)) * mix(1.0, amount, paint);
  // Encoded light would add up too fast, so there it also hides a little of what is behind.
  float screening = (1.0 - hdr) * 0.6 * max(shown.r, max(shown.g, shown.b));
  result = vec4(shown, mix(screening, amount * fill.z, paint));
}
