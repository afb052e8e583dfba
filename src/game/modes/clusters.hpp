// Loose groups of rocks, as a Duel has. Nothing holds them together.
#pragma once

#include "game/mechanics/enemies.hpp"

namespace shardwake::game {

enum class Pattern : uint8_t {
  Wedge,  // Like bowling pins: hit the tip.
  Chain,  // A line: hit an end.
  Ring,   // Round a single rock, which is volatile if the wave has any.
  Clump,
};

struct Cluster {
  Pattern pattern = Pattern::Clump;
  int rocks = 0;
  float heading = 0;  // From the tip of a wedge or chain to its back.
  Vec2 velocity{};
  RockMix mix{};
  bool at_once = false;  // Is there from the start, and does not have to arrive.
  bool even = false;     // All but a wedge's tip are of the middle size.
};

/// Centres it on the launch's position.
void spawn_cluster(Launch& launch, const Cluster& cluster);

}  // namespace shardwake::game
