// What the pick-ups' rule remembers.
#pragma once

#include "ecs/types/reflect.hpp"

namespace shardwake::game {

/// A resource: the ticks until another pick-up may drop.
struct PickupWait {
  int ticks = 0;
};
ECS_REFLECT(PickupWait, ticks);

}  // namespace shardwake::game
