// The Kraken's arms are rows of rocks, each a fuse that leads to its body: lance one from the tip. It grows
// another arm with each phase, and from the second it flings them off whole.
#include "game/content/content.hpp"
#include "game/mechanics/bosses.hpp"
#include "game/mechanics/retinue.hpp"

namespace shardwake::game {
namespace {

struct Arms {
  float angle = 0;
};
ECS_REFLECT(Arms, angle);

constexpr int arm_rocks = 4, first_arms = 3, flinging_period = seconds(11);
constexpr float arm_root = 14.5F, arm_spacing = 6.6F, arm_sweep = 0.22F, arm_curl = 0.09F, fling_speed = 16;

void spawn_kraken(Launch& launch, const Species& species) {
  BossBuilder boss(launch, species);
  for (const float angle : {pi / 3, pi, -pi / 3}) boss.add(boss.core(), "kraken_eye", angle, 8.2F);
  launch.commands.insert(boss.core().entity, Arms{}, Retinue{.regrowth = 15});
  boss.finish();
}

void wave_arms(Query<Entity, Arms&, Retinue&, const Boss&, const Pose&> krakens, HeldRocks rocks,
               Res<Field> field, Res<Tuning> tuning, EventWriter<Warned> warned, Commands& commands) {
  const float root = arm_root + tuning->boss_growth(11);
  for (auto [kraken, arms, retinue, boss, pose] : krakens) {
    const int count = first_arms + boss.phase;
    arms.angle = wrap_angle(arms.angle + arm_sweep * tick_seconds);
    retinue.count = count * arm_rocks;
    for (int slot = 0; slot < retinue.count; ++slot) {
      const auto joint = static_cast<float>(slot % arm_rocks);
      const float angle =
          arms.angle + tau * share(slot / arm_rocks, count) + joint * arm_curl * sine(4 * arms.angle);
      retinue.places[slot] = {direction(angle) * (root + joint * arm_spacing)};
    }
    if (boss.phase > 0 && boss.phase_ticks % flinging_period == flinging_period - seconds(1))
      warned.send({pose.position, "kraken_fling"});
    if (boss.phase > 0 && boss.phase_ticks % flinging_period == flinging_period - 1)
      release(kraken, rocks, commands, [&, centre = pose.position](Vec2 from) {
        return unit(field->offset(centre, from)) * fling_speed;
      });
  }
}

}  // namespace

constexpr Behaviour kraken{
    spawn_kraken, [](App& app) { app.add_plugin(retinue_plugin).add_systems<wave_arms>(Stage::Behaviour); }};

}  // namespace shardwake::game
