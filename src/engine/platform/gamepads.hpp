// The gamepads whose layouts SDL knows, as the W3C's standard gamepad.
#pragma once

#include <bitset>
#include <glm/vec2.hpp>
#include <vector>

namespace shardwake::platform {

struct Gamepad {
  glm::vec2 stick{0};  // The left one; y down, before any dead zone.
  std::bitset<16> buttons;
};

/// In the order that they came. There are none unless SDL's game controller subsystem is on.
std::vector<Gamepad> read_gamepads();

}  // namespace shardwake::platform
