// The Orrery turns two rings against each other: ice within, and without a ring in which iron blocks the way.
// Its three moons shoot. From the second phase the rings breathe, and in the last they race.
#include "game/content/content.hpp"
#include "game/mechanics/bosses.hpp"
#include "game/mechanics/retinue.hpp"

namespace shardwake::game {
namespace {

struct Rings {
  float angle = 0;
};
ECS_REFLECT(Rings, angle);

constexpr int inner_rocks = 9, outer_rocks = 13;
constexpr float inner_radius = 20, outer_radius = 29, ring_whirl = 0.26F, ring_breath = 5;

void spawn_orrery(Launch& launch, const Species& species) {
  BossBuilder boss(launch, species);
  for (const float angle : {0.0F, tau / 3, -tau / 3}) boss.add(boss.core(), "orrery_moon", angle, 11.5F);
  launch.commands.insert(boss.core().entity, Rings{}, Retinue{.regrowth = 14});
  boss.finish();
}

void turn_rings(Query<Rings&, Retinue&, const Boss&> orreries, Res<Tuning> tuning) {
  const float inner = inner_radius + tuning->boss_growth(15), outer = outer_radius + tuning->boss_growth(15);
  for (auto [rings, retinue, boss] : orreries) {
    rings.angle = wrap_angle(rings.angle + ring_whirl * (boss.phase == 2 ? 2 : 1) * tick_seconds);
    const float swell = boss.phase > 0 ? ring_breath * (1 + sine(3 * rings.angle)) / 2 : 0;
    retinue.count = inner_rocks + outer_rocks;
    for (int slot = 0; slot < inner_rocks; ++slot)
      retinue.places[slot] = {direction(tau * share(slot, inner_rocks) - rings.angle) * (inner + swell / 2),
                              Material::Ice};
    for (int slot = 0; slot < outer_rocks; ++slot)
      retinue.places[inner_rocks + slot] = {
          direction(tau * share(slot, outer_rocks) + rings.angle) * (outer + swell),
          slot % 2 == 0 ? Material::Iron : Material::Stone};
  }
}

}  // namespace

constexpr Behaviour orrery{
    spawn_orrery, [](App& app) { app.add_plugin(retinue_plugin).add_systems<turn_rings>(Stage::Behaviour); }};

}  // namespace shardwake::game
