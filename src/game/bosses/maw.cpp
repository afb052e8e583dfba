// The last boss is a gravity well inside a ring of six plates. Three spires snipe, and the core fires
// spirals.
#include "game/bosses/boss.hpp"

namespace shardwake::game {

void spawn_maw(Launch& launch) {
  BossBuilder boss(launch, launch.tuning.enemies.maw, "maw", 0.6F, "boss_burst");
  for (int i = 0; i < 6; ++i) {
    const auto plate = boss.add_armour(boss.core(), "plate", wrap_angle(tau * share(i, 6)), 10.8F);
    if (i % 2 == 0) boss.add_gun(plate, "spire", 0, 4.8F, "spire_shot");
  }
  launch.commands.insert(boss.core().entity, launch.tuning.enemies.maw_well);
  boss.name("THE MAW");
}

}  // namespace shardwake::game
