#include "view/scene/scene.hpp"

#include <algorithm>

namespace shardwake::view {

void Scene::begin(const game::Game& game, const Frame& next, const Settings& chosen) {
  constexpr float longest_frame = 0.25F;  // after a stall, effects go on from where they were
  frame = next;
  settings = chosen;
  real_seconds = std::clamp(next.seconds, 0.0F, longest_frame);
  frame.seconds = real_seconds * tempo.rate();
  tempo.advance(real_seconds, frame.steady_clock || settings.reduced_motion || !frame.hud);
  field = game.world().resource<game::Field>();
  viewport = game.world().resource<game::Viewport>();
  standing = standing_of(game, frame);
  kit = kit_of(game);
  layout = lay_out(frame, standing);
  space.begin(layout, frame);
  time += frame.seconds;
  flashes.advance(frame.seconds);
  edge_glow *= std::exp(-4.5F * frame.seconds);
  framing.follow(*this, game.world());
  gloom.advance(game.world(), *this);

  list.clear();
  list.width = std::max(frame.width, 1);
  list.height = std::max(frame.height, 1);
  list.quality = settings.quality;
  list.projection = camera.projection();
  list.visible = camera.visible();
  list.window = camera.window();
  lights = {};
  backdrop.draw(*this);
}

void Scene::finish() {
  for (const Light& kept : lights)
    if (kept.strength > 0) list.lights.add(kept);
  list.edge_glow = edge_glow;
  first_frame = false;
}

void Scene::reset() {
  particles.clear();
  wrecks = {};
  popups.clear();
  set_bonus = {};
  camera.settle();
  sights.forget();
  tempo = {};
  gloom = {};
  great_cascade = false;
  fling_at = 0;
  first_frame = true;
  edge_glow = {};
  ship_jolts = {};
}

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
  const uint64_t since = standing.tick - health.hurt_at;
  if (health.hurt_at == 0 || since >= flash_ticks || settings.reduced_motion ||
      standing.phase == game::Phase::Over)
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
