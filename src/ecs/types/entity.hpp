// An entity is a slot's index and that slot's generation. Despawning raises the generation, so an old id
// never reaches the next entity in its slot.
#pragma once

#include <compare>
#include <cstdint>
#include <string>

namespace shardwake::ecs {

struct Entity {
  uint32_t index = 0;
  uint32_t generation = 0;  // Starts at 1, so `Entity{}` is never alive.

  explicit operator bool() const { return generation != 0; }
  friend auto operator<=>(Entity, Entity) = default;
};

/// "3v1" is index 3, generation 1.
inline std::string to_string(Entity entity) {
  return std::to_string(entity.index) + 'v' + std::to_string(entity.generation);
}

}  // namespace shardwake::ecs
