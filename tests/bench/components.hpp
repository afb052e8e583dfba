// The components that the ECS workloads share, and the plain loop that is their yardstick.
#pragma once

#include <cstddef>
#include <vector>

#include "ecs/types/reflect.hpp"

namespace shardwake::bench {

inline constexpr float step = 1.0F / 60;

struct Position {
  float x, y, z;
};
ECS_REFLECT(Position, x, y, z);

struct Velocity {
  float x, y, z;
};
ECS_REFLECT(Velocity, x, y, z);

struct Health {
  int points;
};
ECS_REFLECT(Health, points);

inline void advance(Position& position, const Velocity& velocity) {
  position.x += velocity.x * step;
  position.y += velocity.y * step;
  position.z += velocity.z * step;
}

inline Velocity velocity_of(size_t index) { return {static_cast<float>(index % 7), 1, -2}; }

struct Arrays {
  explicit Arrays(size_t count) : positions(count) {
    for (size_t i = 0; i < count; ++i) velocities.push_back(velocity_of(i));
  }

  [[gnu::noinline]] void move() {
    Position* position = positions.data();
    const Velocity* velocity = velocities.data();
    for (size_t i = 0, count = positions.size(); i < count; ++i) advance(position[i], velocity[i]);
  }

  std::vector<Position> positions;
  std::vector<Velocity> velocities;
};

}  // namespace shardwake::bench
