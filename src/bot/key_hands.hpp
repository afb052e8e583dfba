// Turns a ship as a person does with two keys: in presses that are judged beforehand, and never exactly.
#pragma once

#include "engine/core/random.hpp"
#include "game/model/tuning.hpp"

namespace shardwake::bot {

class KeyHands {
 public:
  static constexpr float fires_within = 5 * pi / 180;

  explicit KeyHands(Random random) : random_(random) {}

  /// This tick's Input::turn, for a ship that should turn by `wanted`.
  int8_t turn(float wanted, const game::FlightTuning& flight) {
    if (left_ <= -rest && std::abs(wanted) > near_enough) {
      way_ = wanted > 0 ? 1 : -1;
      const float ticks = ticks_to_turn(std::abs(wanted), flight) + random_.spread(timing_error);
      left_ = std::max(static_cast<int>(std::round(ticks)), shortest_press);
    }
    const bool pressed = left_ > 0;
    left_ = std::max(left_ - 1, -rest);
    return pressed ? way_ : int8_t{0};
  }

 private:
  static constexpr int shortest_press = 3, rest = 4;
  static constexpr float timing_error = 1.5F, near_enough = 3.5F * pi / 180;

  static float ticks_to_turn(float angle, const game::FlightTuning& flight) {
    for (int ticks = 0;; ++ticks) {
      const float step = flight.key_share(ticks) * flight.turn_rate * game::tick_seconds;
      if (angle <= step) return static_cast<float>(ticks) + angle / step;
      angle -= step;
    }
  }

  Random random_;
  int left_ = -rest;  // Of the press. Below zero, the ticks of rest since.
  int8_t way_ = 0;
};

}  // namespace shardwake::bot
