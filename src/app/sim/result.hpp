// The line of JSON that shardwake-sim prints for a run. Fields may be added, and never change.
#pragma once

#include <string>

#include "game/game.hpp"

namespace shardwake::app {

std::string result_line(const game::Game& game, bool practice);

/// The ids of a version's content, likewise.
std::string content_line(const game::Rules& rules);

}  // namespace shardwake::app
