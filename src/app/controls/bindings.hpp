// Which keys and gamepad controls do what.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "engine/platform/key.hpp"
#include "game/model/input.hpp"

namespace shardwake::app {

enum Action : uint8_t { Left, Right, Thrust, Fire, Ability, Pause };
inline constexpr size_t action_count = Pause + 1;

template <class T>
struct ByAction : std::array<T, action_count> {};

using KeyMap = ByAction<std::vector<platform::Key>>;
using PadMap = ByAction<std::vector<uint16_t>>;  // Buttons of the W3C standard gamepad.

/// Each takes the codes of an action's keys, with spaces between them.
inline KeyMap key_map(std::string_view left, std::string_view right, std::string_view thrust,
                      std::string_view fire, std::string_view ability) {
  return {{{platform::keys_named(left), platform::keys_named(right), platform::keys_named(thrust),
            platform::keys_named(fire), platform::keys_named(ability), platform::keys_named("KeyP Escape")}}};
}

struct Bindings {
  KeyMap solo = key_map("ArrowLeft KeyA", "ArrowRight KeyD", "ArrowUp KeyW", "Space", "ArrowDown KeyS");
  std::array<KeyMap, game::max_players> split{
      key_map("KeyA", "KeyD", "KeyW", "Space", "KeyS"),
      key_map("ArrowLeft", "ArrowRight", "ArrowUp", "Enter Slash", "ArrowDown"),
      key_map("KeyJ", "KeyL", "KeyI", "KeyH", "KeyK"),
      key_map("Numpad4", "Numpad6", "Numpad8", "Numpad0", "Numpad5"),
  };
  PadMap pad{{{{14}, {15}, {7, 12}, {0}, {1}, {9}}}};
};

}  // namespace shardwake::app
