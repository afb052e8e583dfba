// Things move by their velocity and wrap at the edges, children follow their parents, and timers run down.
#include "game/mechanics/motion.hpp"

#include <algorithm>

#include "engine/core/simd.hpp"

namespace shardwake::game {

Pose place_child(const Pose& parent, const LocalPose& local) {
  return {parent.position + rotated(local.position, parent.heading),
          wrap_angle(parent.heading + local.heading)};
}

float distance_to_ships(Vec2 point, ShipPoses ships, const Field& field) {
  float nearest = field.size.x + field.size.y;
  for (const auto [ship] : ships) nearest = std::min(nearest, field.distance(point, ship.position));
  return nearest;
}

Vec2 far_from_ships(ShipPoses ships, const Field& field, const VoyageTuning& rules, Random& random) {
  Vec2 best{};
  float best_distance = -1;
  for (int attempt = 0; attempt < 12 && best_distance < rules.spawn_distance; ++attempt) {
    const Vec2 point = random.point_in(field.size * rules.spawn_area);
    const float distance = distance_to_ships(point, ships, field);
    if (distance > best_distance) {
      best = point;
      best_distance = distance;
    }
  }
  return best;
}

namespace {

static_assert(sizeof(Pose) == 3 * sizeof(float) && sizeof(Velocity) == sizeof(Pose) &&
              sizeof(PreviousPose) == sizeof(Pose));

void remember_poses(Query<const Pose&, PreviousPose&> things, ResMut<Viewport> viewport) {
  things.each_chunk([](std::span<const Pose> poses, std::span<PreviousPose> previous) {
    std::memcpy(static_cast<void*>(previous.data()), poses.data(), poses.size_bytes());
  });
  viewport->previous_centre = viewport->centre;
}

// x, y and heading all advance by a rate and wrap at a period, so four poses are simply three vectors.
void move_columns(std::span<Pose> poses, std::span<const Velocity> velocities, const Field& field) {
  const std::array periods{field.size.x, field.size.y, tau, field.size.x, field.size.y, tau};
  const auto advance = [](std::byte* values, const std::byte* rates, Float4 period) {
    const Float4 moved = load4(values) + load4(rates) * tick_seconds;
    store4(values, moved - where(moved >= period * 0.5F, period) + where(moved < period * -0.5F, period));
  };
  const std::array lanes{load4(&periods[0]), load4(&periods[1]), load4(&periods[2])};

  size_t row = 0;
  for (; row + 4 <= poses.size(); row += 4) {
    auto* values = reinterpret_cast<std::byte*>(&poses[row]);
    const auto* rates = reinterpret_cast<const std::byte*>(&velocities[row]);
    advance(values, rates, lanes[0]);
    advance(values + 16, rates + 16, lanes[1]);
    advance(values + 32, rates + 32, lanes[2]);
  }
  for (; row < poses.size(); ++row) {
    Pose& pose = poses[row];
    pose.position = field.wrap(pose.position + velocities[row].linear * tick_seconds);
    pose.heading = Field::wrap(pose.heading + velocities[row].spin * tick_seconds, tau);
  }
}

void move_bodies(Query<Pose&, const Velocity&> bodies, Res<Field> field) {
  bodies.par_each_chunk([field](std::span<Pose> poses, std::span<const Velocity> velocities) {
    move_columns(poses, velocities, *field);
  });
}

void anchor_roots(Query<const Pose&, LocalPose&, Without<ecs::Parent>> roots) {
  for (auto [pose, local] : roots) local = {pose.position, pose.heading};
}

/// Scratch space. As a Local it would be a part of every snapshot.
struct PendingParents {
  std::vector<Entity> stack;
};

void carry_children(Query<Entity, const LocalPose&, ecs::Mut<Pose>, const ecs::Parent*> placed,
                    Query<const ecs::Parent&> links, Query<const ecs::Children&> parents,
                    ResMut<PendingParents> pending) {
  ecs::propagate<LocalPose, Pose, place_child>(placed, links, parents,
                                               Local<std::vector<Entity>>(pending->stack));
}

/// A child's Velocity does not move it, but tells bounces and swept shots how it did move.
void settle_children(Query<Pose&, const PreviousPose&, Velocity&, With<ecs::Parent>> children,
                     Res<Field> field) {
  for (auto [pose, previous, velocity] : children) {
    pose.position = field->wrap(pose.position);
    velocity.linear = field->offset(previous.position, pose.position) / tick_seconds;
  }
}

void expire(Query<Entity, Lifetime&> things, Commands& commands) {
  for (auto [thing, lifetime] : things)
    if (--lifetime.ticks <= 0) commands.despawn(thing);
}

void finish_arriving(Query<Entity, Arriving&, const Pose&, const Body&, Without<Ship>> arrivals,
                     ShipPoses ships, Res<Field> field, Commands& commands) {
  for (auto [thing, arriving, pose, body] : arrivals) {
    if (arriving.ticks > 1) {
      --arriving.ticks;
    } else if (distance_to_ships(pose.position, ships, *field) > body.radius + Arriving::room) {
      commands.remove<Arriving>(thing);
    }
  }
}

}  // namespace

void motion_plugin(App& app) {
  app.insert_resource(Field{});
  app.insert_resource(Viewport{});
  app.insert_transient(PendingParents{}).stack.reserve(64);

  app.add_systems<remember_poses>(Stage::Prepare);
  app.add_systems<move_bodies, anchor_roots, carry_children, settle_children>(Stage::Move);
  app.add_systems<expire, finish_arriving>(Stage::Upkeep);
}

}  // namespace shardwake::game
