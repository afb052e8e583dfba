// What one player asks of their ship in one tick. Keyboard, mouse, gamepad, touch, the bot and replays all
// come down to this, and it is already quantised, so it is everything that a replay has to store.
#pragma once

#include <array>
#include <cstdint>

#include "ecs/types/reflect.hpp"
#include "engine/core/math.hpp"

namespace shardwake::game {

inline constexpr int max_players = 4;
inline constexpr int ticks_per_second = 60;
inline constexpr float tick_seconds = 1.0F / ticks_per_second;

/// A duration in ticks.
constexpr int seconds(double count) { return static_cast<int>(count * ticks_per_second); }

struct Input {
  int8_t turn = 0;      // +1 left, -1 right.
  bool aiming = false;  // Turn towards `aim` instead: mouse, stick and touch.
  uint8_t aim = 0;      // A heading in 256ths of a turn.
  // Buttons say whether they are held. The game finds the presses.
  bool thrust = false;
  bool fire = false;
  bool ability = false;
  bool absent = false;  // The player has dropped out of an online match. From rules version 2.

  bool operator==(const Input&) const = default;
};
ECS_REFLECT(Input, turn, aiming, aim, thrust, fire, ability, absent);

using Inputs = std::array<Input, max_players>;

inline uint8_t heading_to_aim(float radians) {
  return static_cast<uint8_t>(static_cast<int>(std::floor(wrap_angle(radians) * (256 / tau) + 0.5F)));
}

inline float aim_to_heading(uint8_t aim) {
  return static_cast<float>(static_cast<int8_t>(aim)) * (tau / 256);
}

}  // namespace shardwake::game
