// Points, the multiplier, and the figures for the results screen. In co-op the players share them.
#pragma once

#include "ecs/reflect.hpp"
#include "game/combat/combat.hpp"

namespace shardwake::game {

/// Feats raise the multiplier: rocks broken by a cascade, or near misses. Without them it falls again.
struct Score {
  uint64_t points = 0;
  int multiplier = 1;
  int feats = 0;  // Towards the next step.
  int hold = 0;   // Ticks until it drops a step.
};
ECS_REFLECT(Score, points, multiplier, feats, hold);

struct Tally {
  uint64_t shots_fired = 0;
  uint64_t shots_hit = 0;
  uint64_t rocks_destroyed = 0;
  uint32_t best_cascade = 0;
};
ECS_REFLECT(Tally, shots_fired, shots_hit, rocks_destroyed, best_cascade);

/// An event: points before the multiplier.
struct Earned {
  int points = 0;
  Vec2 position{};
  bool feat = false;
};

}  // namespace shardwake::game
