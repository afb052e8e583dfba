// The light of lasers, engines and explosions on a surface.
vec3 lamp_light(vec3 world, vec3 normal) {
  vec3 sum = vec3(0.0);
  for (int i = 0; i < int(light_count); ++i) {
    vec3 offset = lights[2 * i].xyz - world;
    float away = length(offset) + 0.001;
    float reach = max(1.0 - away / lights[2 * i].w, 0.0);
    float facing = max(dot(normal, offset) / away * 0.8 + 0.2, 0.0);
    sum += lights[2 * i + 1].rgb * (lights[2 * i + 1].w * reach * reach * facing);
  }
  return sum;
}
