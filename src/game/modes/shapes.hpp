// The shapes of formations. In each, the keystone's blast breaks the rocks around it, and their shards the
// rest.
#pragma once

#include "game/mechanics/enemies.hpp"

namespace shardwake::game {

enum class Shape : uint8_t { Wedge, Line, Spiral, Arc, Ring };
inline constexpr uint32_t shape_count = 5;

struct FormationPlan {
  Shape shape = Shape::Wedge;
  int rocks = 0;  // Up to 24.
  float heading = 0, spin = 0;
  Vec2 velocity{};
  RockMix mix{};
  bool at_once = false;  // Is there from the start, and does not have to arrive.
};

/// Centres it on the launch's position.
Entity spawn_formation(Launch& launch, const FormationPlan& plan);

}  // namespace shardwake::game
