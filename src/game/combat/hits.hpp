// The three ways to deal a Hit: ram something, shoot it, or catch it in a blast.
#pragma once

#include <tuple>

#include "ecs/reflect.hpp"
#include "game/events.hpp"
#include "game/space/motion.hpp"

namespace shardwake::game {

/// An event.
struct Hit {
  Entity target;
  Entity projectile;  // Nobody for a ram or a blast.
  Damage damage;
  Credit credit;
  Vec2 position{};
  Vec2 direction{};
  bool good_shot = false;  // The first hit of a laser from a ship's own gun.
};

/// Goes off as its Lifetime ends.
struct Charge {
  Blast blast;
};
ECS_REFLECT(Charge, blast);

/// Turns a projectile towards the nearest target ahead.
struct Homing {
  float turn_rate = 0;
};
ECS_REFLECT(Homing, turn_rate);

/// Sends a projectile on from what it hit to the next target.
struct Ricochet {
  int left = 0;
};
ECS_REFLECT(Ricochet, left);

inline auto charge(const Blast& blast, int fuse) { return std::tuple{Charge{blast}, Lifetime{fuse + 1}}; }

inline auto projectile(const Projectile& what, Pose pose, float speed, float radius, int ticks) {
  return std::tuple{what, moving(pose, {direction(pose.heading) * speed}, {radius}), Lifetime{ticks}};
}

}  // namespace shardwake::game
