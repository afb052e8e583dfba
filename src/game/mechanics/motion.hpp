// Bundles for things that have a place, and the search for a place to put one.
#pragma once

#include <tuple>

#include "game/mechanics/mechanics.hpp"

namespace shardwake::game {

inline auto moving(Pose pose, Velocity velocity, Body body) {
  return std::tuple{pose, PreviousPose{pose.position, pose.heading}, velocity, body};
}

Pose place_child(const Pose& parent, const LocalPose& local);

/// A child that rides on its parent. The parent needs a LocalPose too, even if it is a root.
inline auto riding(Entity parent, const Pose& parent_pose, LocalPose local, float radius,
                   const Field& field) {
  Pose pose = place_child(parent_pose, local);
  pose.position = field.wrap(pose.position);
  return std::tuple{moving(pose, {}, {radius}), local, ecs::Parent{parent}};
}

using ShipPoses = Query<const Pose&, With<Ship>>;

/// The distance to the nearest ship, or a large one if there is none.
float distance_to_ships(Vec2 point, ShipPoses ships, const Field& field);

/// A random point well away from every ship, and from the edges.
Vec2 far_from_ships(ShipPoses ships, const Field& field, const VoyageTuning& rules, Random& random);

}  // namespace shardwake::game
