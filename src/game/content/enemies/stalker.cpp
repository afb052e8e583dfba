// The stalker prowls unseen. It shows from its warning until just after it fires, and flickers when it is
// hit.
#include "game/content/content.hpp"
#include "game/mechanics/enemies.hpp"

namespace shardwake::game {
namespace {

void spawn_stalker(Launch& launch, const Species& species) {
  const Prowl path = prowling(launch, species);
  launch.commands.spawn(enemy(launch, species), path, Veil{});
}

/// What is mostly unseen does not ram.
void veil_stalkers(Query<Veil&, Solid&, const Warning&, const Health&, With<Enemy>> stalkers, Res<Run> run,
                   Res<Tuning> tuning) {
  const EnemyTuning& rules = tuning->enemies;
  for (auto [veil, solid, warning, health] : stalkers) {
    const bool shows =
        warning.progress > 0 || (health.hurt_at > 0 && run->tick < health.hurt_at + rules.veil_flicker);
    veil.visibility =
        approach(veil.visibility, shows ? 1 : 0, shows ? rules.veil_opening : rules.veil_closing);
    solid.ram = veil.visibility > 0.5F ? rules.ram : Damage{0};
  }
}

}  // namespace

constexpr Behaviour stalker{spawn_stalker,
                            [](App& app) { app.add_systems<veil_stalkers>(Stage::Behaviour); }};

}  // namespace shardwake::game
