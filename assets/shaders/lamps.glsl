// The light of lasers, engines and explosions on a surface.
vec3 lamp_light(vec3 world, vec3 normal) {
  vec3 sum = vec3(0.0);
  float total = 0.0;
  for (int i = 0; i < int(light_count); ++i) {
    vec3 offset = lights[2 * i].xyz - world;
    float away = length(offset) + 0.001;
    float reach = max(1.0 - away / lights[2 * i].w, 0.0);
    float facing = max(dot(normal, offset) / away * 0.92 + 0.08, 0.0);
    float strength = lights[2 * i + 1].w * reach * reach;
    sum += lights[2 * i + 1].rgb * (strength * facing);
    total += strength;
  }
  // However many shine on it, a rock keeps its shading.
  return sum / (1.0 + 0.3 * total);
}
