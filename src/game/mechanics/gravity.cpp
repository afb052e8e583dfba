// A well's pull is strongest near its centre and fades to nothing at its reach. Enemies fly unmoved.
#include <algorithm>

#include "game/mechanics/mechanics.hpp"

namespace shardwake::game {
namespace {

using Wells = Query<const GravityWell&, const Pose&, const Body&, Without<Arriving>>;

Vec2 gravity_at(Vec2 point, Wells wells, const Field& field) {
  Vec2 total{};
  for (const auto [well, pose, core] : wells) {
    const Vec2 inward = field.offset(point, pose.position);
    const float distance = length(inward);
    // Within the core the pull eases off, or whatever settled there would shake.
    if (distance < well.reach)
      total += inward * (well.pull * (1 - distance / well.reach) / std::max(distance, core.radius));
  }
  return total;
}

bool any_wells(Wells wells) { return !wells.empty(); }

void pull_bodies(Wells wells, Query<const Pose&, Velocity&, With<Solid>, Without<Enemy>> bodies,
                 Res<Field> field) {
  for (auto [pose, velocity] : bodies)
    velocity.linear += gravity_at(pose.position, wells, *field) * tick_seconds;
}

/// A shot keeps its speed and follows the path that a slow body would. Truly pulled, a laser would show no
/// bend at all, and a slow shot would never climb out.
void bend_shots(Wells wells, Query<Pose&, Velocity&, With<Projectile>, Without<GravityWell>> shots,
                Res<Field> field, Res<Tuning> tuning) {
  for (auto [pose, velocity] : shots) {
    const float speed = length(velocity.linear);
    const float haste = square(speed / tuning->guidance.bend_speed);
    velocity.linear =
        unit(velocity.linear + gravity_at(pose.position, wells, *field) * (haste * tick_seconds)) * speed;
    pose.heading = angle_of(velocity.linear);
  }
}

}  // namespace

void gravity_plugin(App& app) { app.add_systems<pull_bodies, bend_shots>(Stage::Forces).run_if<any_wells>(); }

}  // namespace shardwake::game
