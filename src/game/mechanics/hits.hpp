// The three ways to deal a Hit: ram something, shoot it, or catch it in a blast.
#pragma once

#include <tuple>

#include "game/mechanics/motion.hpp"

namespace shardwake::game {

/// What events call a solid thing.
inline Id id_of(const Rock* rock, const Kind* kind) {
  if (rock) return id_of(rock->material);
  return kind ? kind->id : Id{};
}

inline auto charge(const Blast& blast, int fuse) { return std::tuple{Charge{blast}, Lifetime{fuse + 1}}; }

inline auto projectile(const Projectile& what, Pose pose, float speed, float radius, int ticks) {
  return std::tuple{what, moving(pose, {direction(pose.heading) * speed}, {radius}), Lifetime{ticks}};
}

using EnemyShots = Query<Entity, const Pose&, With<EnemyShot>>;

/// Wipes out the enemy shots within a circle, and says how many there were.
int clear_shots(EnemyShots shots, Vec2 centre, float radius, const Field& field, Commands& commands);

}  // namespace shardwake::game
