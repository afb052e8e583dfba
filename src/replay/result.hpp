// A run's result as one line of JSON, the same from shardwake-sim, the page and the server. Fields may be
// added, and never change.
#pragma once

#include <string>

#include "game/game.hpp"

namespace shardwake::replay {

/// What a game does not know of its own run.
struct Circumstances {
  bool practice = false;
  bool bot = false;
  uint32_t absences = 0;
  std::string level;            // Its name.
  std::optional<float> margin;  // A solution's, in degrees.
  // How it ended, if the game has drifted on since.
  std::optional<game::Status> status;
  std::optional<uint64_t> hash;
};

std::string result_line(const game::Game& game, const Circumstances& circumstances);
/// The ids of a version's content, likewise.
std::string content_line(const game::Rules& rules, const std::vector<game::Id>& levels);

/// The name of a level that is neither built in nor a Daily shot.
std::string custom_name(const game::Level& level);
/// Sixteen digits.
std::string hex(uint64_t number);

}  // namespace shardwake::replay
