// The players' seats, and the ships that they share.
#pragma once

#include <array>

#include "game/plugin.hpp"
#include "game/ships/ship.hpp"

namespace shardwake::game {

struct Destroyed;
struct Tuning;

struct Seat {
  Entity ship;
  int wait = 0;  // Until a new ship is due. Below zero, how long it has been waiting for a clear spot.
  Input last;    // Kept here so that a button held through a wreck is not a press for the next ship.
};
ECS_REFLECT(Seat, ship, wait, last);

struct Fleet {
  static constexpr int most_lives = 99;

  int lives = 0;  // With those in flight.
  std::array<Seat, max_players> seats{};
  Vec2 home{};             // New ships appear side by side here,
  float heading = pi / 2;  // facing this way.

  void add_life() { lives = lives < most_lives ? lives + 1 : lives; }
};
ECS_REFLECT(Fleet, lives, seats, home, heading);

/// A system for the modes that scroll, where a wreck must make room for the next ship.
void clear_around_wrecks(EventReader<Destroyed> deaths, Res<Tuning> tuning, Commands& commands);

}  // namespace shardwake::game
