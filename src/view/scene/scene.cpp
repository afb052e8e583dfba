#include "view/scene/scene.hpp"

#include <algorithm>

namespace shardwake::view {

float Scene::cycle(float rate, float offset) const {
  const double turns = time * rate + offset;
  return static_cast<float>(turns - std::floor(turns));
}

float Scene::pulse(float rate, float offset) const {
  return settings.reduced_motion ? 0.5F : 0.5F + 0.5F * sine(tau * cycle(rate, offset));
}

int Scene::due(float per_second) { return static_cast<int>(per_second * frame.seconds + dice.unit()); }

float Scene::hurt_flash(const game::Health& health) const {
  constexpr uint64_t flash_ticks = 7;
  const uint64_t since = hud.tick - health.hurt_at;
  if (health.hurt_at == 0 || since >= flash_ticks || settings.reduced_motion ||
      hud.phase == game::Phase::Over)
    return 0;
  return square(1 - static_cast<float>(since) / flash_ticks);
}

void Scene::light(vec2 place, float range, vec3 colour, float strength) {
  // A little above the field, so that it reaches the tops of things.
  Light candidate{{place, 1.5F + range * 0.16F}, range, colour, strength};
  for (Light& kept : lights)
    if (candidate.strength * candidate.range > kept.strength * kept.range) std::swap(kept, candidate);
}

// A model without a file still shows where it is.
void Scene::add_model(std::string_view name, const MeshInstance& instance) {
  if (const auto model = assets.find_model(name))
    assets.add_model(list, *model, instance);
  else
    list.above.add(ring(instance.position, instance.scale, 0.3F, 0, palette::violet));
}

}  // namespace shardwake::view
