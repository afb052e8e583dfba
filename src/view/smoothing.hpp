// Online, a rollback can find another player's ship somewhere else. It is drawn gliding there, not jumping.
#pragma once

#include <array>
#include <cmath>

#include "game/model/space.hpp"
#include "game/model/status.hpp"

namespace shardwake::view {

class Smoothing {
 public:
  // Both are of the same tick, as it was guessed and as it was played again.
  void correct(const game::Status& guessed, const game::Status& corrected, const game::Field& field) {
    for (int index = 0; index < corrected.ship_count; ++index) {
      const game::ShipStatus& now = corrected.ships[index];
      Slip& slip = slips_[now.player];
      for (int other = 0; other < guessed.ship_count; ++other) {
        const game::ShipStatus& was = guessed.ships[other];
        if (was.player != now.player) continue;
        slip.offset += field.offset({now.x, now.y}, {was.x, was.y});
        slip.turn += game::Field::wrap(was.heading - now.heading, tau);
      }
      if (length(slip.offset) > longest_glide) slip = {};
    }
  }

  // Once a frame, when the game stands where it will be drawn.
  void follow(const game::Status& status, float seconds) {
    const float left = std::exp(-seconds / fade_seconds);
    std::array<Slip, game::max_players> flying{};
    for (int index = 0; index < status.ship_count; ++index) {
      const game::ShipStatus& ship = status.ships[index];
      flying[ship.player] = {
          {ship.x, ship.y}, slips_[ship.player].offset * left, slips_[ship.player].turn * left};
    }
    slips_ = flying;
  }

  // A ship is known by its exact place, so that all that is drawn from its pose moves with it.
  [[nodiscard]] game::Pose apply(const game::Pose& actual, game::Pose drawn) const {
    for (const Slip& slip : slips_)
      if (slip.place == actual.position) return {drawn.position + slip.offset, drawn.heading + slip.turn};
    return drawn;
  }

 private:
  static constexpr float fade_seconds = 0.08F;
  static constexpr float longest_glide = 15;  // More is a jump through hyperspace, and should look like one.

  struct Slip {
    Vec2 place{};
    Vec2 offset{};
    float turn = 0;
  };

  std::array<Slip, game::max_players> slips_{};
};

}  // namespace shardwake::view
