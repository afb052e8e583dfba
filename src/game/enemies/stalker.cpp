// The stalker prowls unseen. It shows from its warning until just after it fires, and flickers when it is
// hit.
#include "game/enemies/enemies.hpp"
#include "game/run/run.hpp"

namespace shardwake::game {
namespace {

/// What cannot be seen does not ram.
void veil_stalkers(Query<Veil&, Solid&, const Warning&, const Health&, With<Enemy>> stalkers, Res<Run> run,
                   Res<Tuning> tuning) {
  for (auto [veil, solid, warning, health] : stalkers) {
    const bool shows = warning.progress > 0 || (health.hurt_at > 0 && run->tick < health.hurt_at + 8);
    veil.visibility = shows ? approach(veil.visibility, 1, 0.08F) : approach(veil.visibility, 0, 0.02F);
    solid.ram = veil.visibility > 0.5F ? tuning->enemies.ram : Damage{0};
  }
}

}  // namespace

void spawn_stalker(Launch& launch) {
  const EnemyTuning& kind = launch.tuning.enemies.stalker;
  const Prowl path{kind.speed, kind.weapon.range * 0.45F, launch.random.sign()};
  launch.commands.spawn(
      enemy(launch, kind, "stalker", {"", "stalker_warning", "stalker_shot", "enemy_death"}), path, Veil{});
}

void stalker_plugin(App& app) { app.add_systems<veil_stalkers>(Stage::Input); }

}  // namespace shardwake::game
