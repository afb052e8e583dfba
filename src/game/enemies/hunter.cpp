// The hunter circles a ship and leads its shots. It slows down to aim, which is the moment to shoot it.
#include <algorithm>

#include "game/enemies/enemies.hpp"

namespace shardwake::game {
namespace {

void prowl(Query<const Prowl&, const Quarry&, const Warning&, Pose&, Velocity&, Without<Arriving>> prowlers) {
  constexpr float agility = 0.05F;
  for (auto [path, quarry, warning, pose, velocity] : prowlers) {
    Vec2 wanted = direction(pose.heading) * (path.speed / 2);
    if (warning.progress > 0) {
      wanted = {};
    } else if (quarry.found) {
      const Vec2 inward = unit(quarry.offset);
      const float too_far = std::clamp((length(quarry.offset) - path.distance) / 8, -2.0F, 2.0F);
      wanted = unit(inward * too_far + left_of(inward) * path.side) * path.speed;
    }
    velocity = {velocity.linear + (wanted - velocity.linear) * agility};
    pose.heading =
        turn_towards(pose.heading, warning.progress > 0 ? warning.heading : angle_of(wanted), 0.15F);
  }
}

}  // namespace

void spawn_hunter(Launch& launch) {
  const EnemyTuning& kind = launch.tuning.enemies.hunter;
  const Prowl path{kind.speed, kind.weapon.range * 0.42F, launch.random.sign()};
  launch.commands.spawn(
      enemy(launch, kind, "hunter", {"hunter", "hunter_warning", "hunter_shot", "enemy_death"}), path);
}

void hunter_plugin(App& app) { app.add_systems<prowl>(Stage::Input); }

}  // namespace shardwake::game
