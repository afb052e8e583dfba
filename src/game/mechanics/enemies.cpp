// The ways of flying that several kinds of enemy share.
#include "game/mechanics/enemies.hpp"

namespace shardwake::game {
namespace {

void zigzag(Query<Zigzag&, Velocity&> craft, Res<Tuning> tuning, ResMut<Dice> dice) {
  const EnemyTuning& rules = tuning->enemies;
  for (auto [course, velocity] : craft) {
    velocity.linear.x = approach(velocity.linear.x, course.speed, rules.zigzag_recovery);
    if (--course.timer > 0) continue;
    course.timer =
        dice->between(static_cast<int>(rules.zigzag_leg.least), static_cast<int>(rules.zigzag_leg.most));
    velocity.linear.y = course.speed * rules.zigzag_slant * static_cast<float>(dice->between(-1, 1));
  }
}

/// A prowler stops to aim, which is the moment to shoot it.
void prowl(Query<const Prowl&, const Target&, const Warning&, Pose&, Velocity&, Without<Arriving>> craft,
           Res<Tuning> tuning) {
  const EnemyTuning& rules = tuning->enemies;
  for (auto [path, target, warning, pose, velocity] : craft) {
    Vec2 wanted = direction(pose.heading) * (path.speed / 2);
    if (warning.progress > 0) {
      wanted = {};
    } else if (target.found) {
      const Vec2 inward = unit(target.offset);
      const float too_far =
          std::clamp((length(target.offset) - path.distance) / rules.prowl_slack, -2.0F, 2.0F);
      wanted = unit(inward * too_far + left_of(inward) * path.side) * path.speed;
    }
    velocity = {velocity.linear + (wanted - velocity.linear) * rules.grip};
    pose.heading =
        turn_towards(pose.heading, warning.progress > 0 ? warning.heading : angle_of(wanted), rules.turn);
  }
}

}  // namespace

void enemies_plugin(App& app) {
  app.add_plugin(attacks_plugin);
  app.add_systems<zigzag, prowl>(Stage::Behaviour);
  for (const Species& species : app.world().resource<Tuning>().enemies.species)
    if (species.behaviour && species.behaviour->plugin) app.add_plugin(species.behaviour->plugin);
}

}  // namespace shardwake::game
