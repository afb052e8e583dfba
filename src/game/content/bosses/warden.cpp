// The Warden is plated against all but shards, and guards itself with a ring of the very rocks that make
// them. Its ring turns back with each phase, and gains volatile rocks.
#include "game/content/content.hpp"
#include "game/mechanics/bosses.hpp"
#include "game/mechanics/retinue.hpp"

namespace shardwake::game {
namespace {

struct Guard {
  float angle = 0;
};
ECS_REFLECT(Guard, angle);

constexpr int guard_rocks = 14;
constexpr float guard_radius = 21.5F, guard_whirl = 0.3F;

void spawn_warden(Launch& launch, const Species& species) {
  BossBuilder boss(launch, species);
  for (const float angle : {0.0F, pi / 2, pi, -pi / 2}) {
    const auto plate = boss.add(boss.core(), "warden_plate", angle, 9.6F);
    if (angle == 0 || angle == pi) boss.add(plate, "warden_turret", 0, 4.4F);
  }
  launch.commands.insert(boss.core().entity, Guard{}, Retinue{.regrowth = 16});
  boss.finish();
}

void whirl_guard(Query<Guard&, Retinue&, const Boss&> wardens, Res<Tuning> tuning) {
  const float radius = guard_radius + tuning->boss_growth(16);
  for (auto [guard, ring, boss] : wardens) {
    guard.angle = wrap_angle(guard.angle + guard_whirl * (boss.phase == 1 ? -1.5F : 1) * tick_seconds);
    ring.count = guard_rocks;
    for (int slot = 0; slot < guard_rocks; ++slot)
      ring.places[slot] = {direction(guard.angle + tau * share(slot, guard_rocks)) * radius,
                           slot % 5 < boss.phase ? Material::Volatile : Material::Stone};
  }
}

}  // namespace

constexpr Behaviour warden{spawn_warden, [](App& app) {
                             app.add_plugin(retinue_plugin).add_systems<whirl_guard>(Stage::Behaviour);
                           }};

}  // namespace shardwake::game
