// The resources that say how a run stands. In co-op the players share them.
#pragma once

#include <algorithm>
#include <array>

#include "engine/core/random.hpp"
#include "game/model/id.hpp"
#include "game/model/input.hpp"
#include "game/model/loot.hpp"

namespace shardwake::game {

/// The ECS state State<Phase>.
enum class Phase : uint8_t { Fighting, Cleared, Shopping, Ending, Over };

struct Run {
  uint64_t tick = 0;
  Phase phase = Phase::Fighting;  // The one that `phase_ticks` counts: the state's, as the tick began.
  int phase_ticks = 0;
  int wave = 0;
  bool won = false;
  uint64_t ended_at = 0;
  Id last_wrecked_by;
};
ECS_REFLECT(Run, tick, phase, phase_ticks, wave, won, ended_at, last_wrecked_by);

/// The rules' only source of chance, apart from layouts that are drawn straight from the seed.
struct Dice : Random {
  using Random::Random;
};
ECS_REFLECT(Dice, state);

enum class Control : uint8_t { Turn, Thrust, Fire, Ability };

struct Seat {
  ecs::Entity ship;
  int wait = 0;  // Until a new ship is due. Below zero, how long it has been waiting for a clear spot.
  Input last;    // Kept here so that a button held through a wreck is not a press for the next ship.
  std::array<uint64_t, 4> first_used{};  // By Control: the tick, or 0.
  int damage = 0;                        // That its ship had taken when its pilot went away.
  int absent_for = 0;
  bool withdrawn = false;  // Its ship was, and the next has not been fitted out yet.
};
ECS_REFLECT(Seat, ship, wait, last, first_used, damage, absent_for, withdrawn);

struct Fleet {
  static constexpr int most_lives = 99;

  int lives = 0;  // With those in flight.
  std::array<Seat, max_players> seats{};
  Vec2 home{};             // New ships appear side by side here,
  float heading = pi / 2;  // facing this way.

  void add_life() { lives = std::min(lives + 1, most_lives); }
};
ECS_REFLECT(Fleet, lives, seats, home, heading);

/// Feats raise the multiplier: rocks broken by a cascade, or near misses. Without them it falls again.
struct Score {
  uint64_t points = 0;
  int multiplier = 1;
  int feats = 0;  // Towards the next step.
  int hold = 0;   // Ticks until it drops a step.
};
ECS_REFLECT(Score, points, multiplier, feats, hold);

struct Tally {
  uint64_t shots_fired = 0;
  uint64_t shots_hit = 0;
  uint64_t rocks_destroyed = 0;
  uint32_t best_cascade = 0;
  uint64_t best_cascade_at = 0;                               // The tick when it began.
  uint64_t distance = 0;                                      // Dodge's.
  uint64_t first_lance_at = 0, first_recharged_lance_at = 0;  // The second is the first that a pilot charged.
  uint32_t achievements = 0;                                  // A bit for each of the rules version's.
  uint32_t perfect_shots = 0;
  std::array<uint64_t, 4> points{};  // By Source.
};
ECS_REFLECT(Tally, shots_fired, shots_hit, rocks_destroyed, best_cascade, best_cascade_at, distance,
            first_lance_at, first_recharged_lance_at, achievements, perfect_shots, points);

/// The wave of a Voyage that is being fought, or was last. Dodge's stages have one too.
struct Wave {
  static constexpr int per_sector = 4;

  Id id;  // Its name, its modifier or its boss.
  bool boss = false;
  int sector = 1;    // 1 to 3.
  int clusters = 0;  // Sent so far,
  int planned = 0;   // of this many,
  int cluster_rocks = 0;
  int enemies = 0;       // Sent so far.
  int quiet = 0;         // Ticks since anything was sent.
  Gate gate;             // By which it was entered.
  bool overdue = false;  // It has been stalled: squalls strike, and rocks earn nothing.

  /// An endless Voyage goes round the sectors again.
  static int sector_of(int wave) { return (wave - 1) / per_sector % 3 + 1; }
};
ECS_REFLECT(Wave, id, boss, sector, clusters, planned, cluster_rocks, enemies, quiet, gate, overdue);

/// The id of each wave of a Voyage so far. An endless one keeps the first four rounds.
struct Route {
  std::array<Id, 48> waves{};

  void add(int wave, Id id) {
    if (wave <= static_cast<int>(waves.size())) waves[wave - 1] = id;
  }
};
ECS_REFLECT(Route, waves);

struct Duel {
  std::array<int, max_players> wins{};
  int last_winner = -1;  // Of the last round, and so at the end of the match. -1 for a draw.
  float ring = 0;        // The radius outside which a ship is wrecked.
};
ECS_REFLECT(Duel, wins, last_winner, ring);

/// Dodge's ship stays near the foot of the viewport, and the rocks move down past it.
struct Belt {
  static constexpr float ship_y = -27;
  static constexpr float edge = 56;  // Rocks come and go this far above and below the centre, out of sight.

  double flown = 0;
  double laid = 0;  // There are rocks up to this distance.
  float speed = 0;
  Vec2 lane_phases{};
};
ECS_REFLECT(Belt, flown, laid, speed, lane_phases);

}  // namespace shardwake::game
