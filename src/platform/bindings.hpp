// Which keys and gamepad buttons do what. Keys are SDL scancodes, which name a position on any layout.
#pragma once

#include <array>
#include <cstdint>

#include "game/model/input.hpp"

namespace shardwake::platform {

enum Action : uint8_t { Left, Right, Thrust, Fire, Ability, Pause, action_count };

inline constexpr uint8_t unbound = 0xff;

/// Two keys or buttons for each action.
using ActionMap = std::array<std::array<uint8_t, 2>, action_count>;

/// The page writes these bytes directly: see web/src/engine/bindings.ts.
struct Bindings {
  ActionMap solo;
  std::array<ActionMap, game::max_players> split;
  ActionMap pad;  // Buttons of the W3C standard gamepad.
};

Bindings default_bindings();

}  // namespace shardwake::platform
