// Finding what touches what. Other plugins decide what comes of it.
//
// The Grid resource holds the solid bodies as they were after this tick's movement. It is scratch space and
// no part of the state, so it is valid only from Stage::Collision to the end of the same tick.
#pragma once

#include "game/collision/grid.hpp"
#include "game/plugin.hpp"

namespace shardwake::game {

/// An event: two solid bodies overlap, and are `closing` at this speed if it is positive.
struct Contact {
  Entity a;
  Entity b;
  Vec2 position{};
  Vec2 normal{};  // From a to b.
  float depth = 0;
  float closing = 0;
  bool hostile = false;  // They are of different sides.
};

/// An event: a ship is on something Touchable.
struct Touched {
  Entity ship;
  Entity thing;
  Vec2 position{};  // The thing's.
};

}  // namespace shardwake::game
