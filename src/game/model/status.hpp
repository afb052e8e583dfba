// How a run stands, for whoever hosts the game: the page, the command line, a score table.
#pragma once

#include <array>
#include <cstdint>

#include "game/model/id.hpp"
#include "game/model/input.hpp"

namespace shardwake::game {

/// What points were earned for.
enum class Source : uint8_t { Rocks, Enemies, PerfectShots, Other };

struct ShipStatus {
  int player = 0;
  float x = 0;
  float y = 0;
  float heading = 0;
};

struct Status {
  uint64_t tick = 0;
  uint64_t score = 0;
  int lives = 0;  // Counts the ships in flight. In co-op the players share them.
  int wave = 0;
  uint32_t entities = 0;
  bool over = false;
  bool won = false;  // An endless Voyage is won before it is over.
  uint32_t best_cascade = 0;
  uint64_t best_cascade_at = 0;         // The tick when it began.
  uint32_t achievements = 0;            // A bit for each of Catalogue::achievements that the run has earned.
  Id wrecked_by;                        // What cost the last ship.
  std::array<int, max_players> wins{};  // Rounds of a Duel.
  int winner = -1;                      // The seat that has won a Duel.
  uint64_t shots_fired = 0;
  uint64_t shots_hit = 0;
  uint64_t rocks_destroyed = 0;
  uint32_t perfect_shots = 0;
  int stars = 0, targets = 0, targets_left = 0;                    // Of a level.
  uint64_t rock_points = 0, enemy_points = 0, perfect_points = 0;  // The rest of the score is bonuses.
  int ship_count = 0;
  std::array<ShipStatus, max_players> ships{};  // The first `ship_count`, in player order.
};

}  // namespace shardwake::game
