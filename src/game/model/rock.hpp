// A rock is a solid body of some material and size. Its Pose's heading is its spin so far.
#pragma once

#include <cstdint>

#include "ecs/types/entity.hpp"
#include "engine/core/math.hpp"
#include "game/model/id.hpp"

namespace shardwake::game {

enum class Material : uint8_t { Stone, Ice, Iron, Volatile, Ore, Keystone };
inline constexpr int material_count = 6;

/// What events call a rock of this material.
constexpr Id id_of(Material material) {
  constexpr std::array<Id, material_count> ids{"stone", "ice", "iron", "volatile", "ore", "keystone"};
  return ids[static_cast<size_t>(material) % ids.size()];
}

enum class RockSize : uint8_t { Small, Medium, Large };

struct Rock {
  Material material = Material::Stone;
  RockSize size = RockSize::Large;
  uint16_t variety = 0;  // A random number for the view to pick a shape and a tumble by.
  uint64_t born_at = 0;  // The tick when it split off another, or 0.
};
ECS_REFLECT(Rock, material, size, variety, born_at);

/// Rocks that drift and turn as one shape, about a keystone. It is an entity of its own, with no body.
struct Formation {
  Vec2 centre{};
  float radius = 0, heading = 0, spin = 0;
  float speed = 0;  // That it keeps up.
  int rocks = 0;    // At the start.
  ecs::Entity keystone;

  ecs::Entity cascade;       // The last that struck it,
  int found = 0, taken = 0;  // how many rocks that found, and how many it has broken.
  int left = rocks;
  int broken_for = 0;  // Ticks since it lost its keystone, or half of its rocks.
};
ECS_REFLECT(Formation, centre, radius, heading, spin, speed, rocks, keystone, cascade, found, taken, left,
            broken_for);

struct InFormation {
  ecs::Entity formation;
  Vec2 place{};       // From the centre, at a heading of 0.
  ecs::Entity inner;  // The next rock towards the keystone.
};
ECS_REFLECT(InFormation, formation, place, inner);

/// What is left of a broken shape or a split rock. It crumbles as its Lifetime ends.
struct Rubble {};

}  // namespace shardwake::game
