// A rock is a solid body of some material and size. Its Pose's heading is its spin so far.
#pragma once

#include <cstdint>

#include "game/model/id.hpp"

namespace shardwake::game {

enum class Material : uint8_t { Stone, Ice, Iron, Volatile, Ore };
inline constexpr int material_count = 5;

/// What events call a rock of this material.
constexpr Id id_of(Material material) {
  constexpr std::array<Id, material_count> ids{"stone", "ice", "iron", "volatile", "ore"};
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

}  // namespace shardwake::game
