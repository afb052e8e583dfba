// A player's ship, and the abilities that it can carry. It has exactly one of those.
#pragma once

#include <cstdint>

#include "ecs/entity.hpp"
#include "game/input.hpp"

namespace shardwake::game {

struct Ship {
  int8_t player = 0;
  bool thrusting = false;
  float bank = 0;      // -1 to 1, positive in a left turn.
  int safe_ticks = 0;  // Nothing hurts it while this counts down: when new, and just after a hit.
};

/// The player's input for this tick, with the presses found.
struct Controls {
  Input held;
  bool fire_pressed = false;
  bool ability_pressed = false;
};

/// What the ability runs on.
struct Energy {
  float charge = 1;    // 0 to 1.
  float capacity = 1;  // Divides every cost.
  bool spent = false;  // It ran dry, and is of no use until it has partly recovered.
};

struct Shield {
  bool up = false;
  int auto_ticks = 0;  // How much longer the auto-shield holds it up.
};

/// While it is on, the ship's Veil closes and enemies lose it.
struct Cloak {
  bool on = false;
};

struct Tether {
  ecs::Entity rock;
  bool holding = false;
  float length = 0;
};

struct Hyperspace {
  bool jumping = false;
};

struct Dash {
  int ticks = 0;  // It is under way while this counts down.
};

}  // namespace shardwake::game
