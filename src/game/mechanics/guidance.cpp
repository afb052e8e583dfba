#include "game/mechanics/guidance.hpp"

namespace shardwake::game {

std::optional<Found> find_target(const Search& search, Targets targets, const Grid& grid, const Field& field,
                                 const GuidanceTuning& rules) {
  std::optional<Found> nearest;
  grid.near(search.from, rules.reach, [&](const Grid::Circle& circle) {
    const Entity entity = circle.entity;
    const Vec2 offset = field.offset(search.from, circle.position);
    if (entity == search.except || (nearest && length_squared(offset) >= length_squared(nearest->offset)))
      return;
    if (search.facing != Vec2{} && dot(search.facing, offset) < length(offset) / 2) return;
    const auto target = targets.get(entity);
    if (!target) return;
    const auto [solid, veil] = *target;
    if (search.enemies_only && solid.side != Side::Enemies) return;
    if (solid.side != Side::Players && (!veil || veil->visibility > rules.least_visibility))
      nearest = Found{entity, offset};
  });
  return nearest;
}

namespace {

void aim_shot(Pose& pose, Velocity& velocity, float heading) {
  pose.heading = heading;
  velocity.linear = direction(heading) * length(velocity.linear);
}

void steer_homing_shots(Query<const Homing&, const Projectile&, Pose&, Velocity&> shots, Targets targets,
                        Res<Grid> grid, Res<Field> field, Res<Tuning> tuning) {
  for (auto [homing, shot, pose, velocity] : shots) {
    const Search search{pose.position, unit(velocity.linear), shot.last_hit};
    if (const auto target = find_target(search, targets, *grid, *field, tuning->guidance))
      aim_shot(pose, velocity,
               turn_towards(pose.heading, angle_of(target->offset), homing.turn_rate * tick_seconds));
  }
}

/// A laser's ricochets are a part of its `pierce`, and come after the rest of it.
void ricochet_shots(EventReader<Hit> hits,
                    Query<Ricochet&, const Projectile&, Pose&, Velocity&, Lifetime&> shots, Targets targets,
                    Res<Grid> grid, Res<Field> field, Res<Tuning> tuning) {
  for (const Hit& hit : hits) {
    const auto row = shots.get(hit.projectile);
    if (!row) continue;
    auto [ricochet, shot, pose, velocity, lifetime] = *row;
    if (shot.pierce >= ricochet.left) continue;
    --ricochet.left;
    lifetime.ticks = std::max(lifetime.ticks, lifetime.total / 2);
    const Search search{pose.position, {}, hit.target};
    const auto target = find_target(search, targets, *grid, *field, tuning->guidance);
    aim_shot(pose, velocity, angle_of(target ? target->offset : -velocity.linear));
  }
}

}  // namespace

void guidance_plugin(App& app) { app.add_systems<ricochet_shots, steer_homing_shots>(Stage::Reactions); }

}  // namespace shardwake::game
