// The shadow map lies on the field itself: a point is slid along the sun's rays to z = 0, and its height
// is its depth. No texel is spent on what the camera cannot see.
vec3 shadow_clip(vec3 world) {
  vec2 ground = world.xy - sun_direction.xy * (world.z / sun_direction.z);
  return vec3(ground * shadow_scale, world.z / -40.0);
}
