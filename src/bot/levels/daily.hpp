// The Daily shot. What it makes of a date is a part of the rules: it must never change for a released
// version.
#pragma once

#include "bot/levels/solver.hpp"
#include "engine/core/random.hpp"

namespace shardwake::bot {

struct DailyShot {
  game::SharedLevel level;
  Solution solution;
  int effort = 0;  // The sweeps that it took to make.
};

/// `date` is YYYYMMDD.
DailyShot daily_shot(uint32_t date);

/// A figure of rocks, with none marked. Days that are near each other have different kinds.
std::vector<game::Piece> draw_figure(uint32_t day, Random& random);

}  // namespace shardwake::bot
