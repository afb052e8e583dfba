// The first boss: a turning fortress with four plates, and a turret on each. Its core fires rings of shots.
#include "game/bosses/boss.hpp"

namespace shardwake::game {

void spawn_warden(Launch& launch) {
  BossBuilder boss(launch, launch.tuning.enemies.warden, "warden", 0.4F, "boss_burst");
  for (const float angle : {0.0F, pi / 2, pi, -pi / 2}) {
    const auto plate = boss.add_armour(boss.core(), "plate", angle, 9.6F);
    boss.add_gun(plate, "turret", 0, 4.4F, "turret_shot");
  }
  boss.name("THE WARDEN");
}

}  // namespace shardwake::game
