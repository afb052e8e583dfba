// Finds the shots for a level, and plays them as a person would with keys.
#pragma once

#include "bot/levels/rehearsal.hpp"

namespace shardwake::bot {

enum class Way : uint8_t {
  Best,     // The fewest lances, with a margin if there is one to be had.
  Greedy,   // Each lance breaks as many rocks as one can.
  Nearest,  // Each goes straight at the nearest rock.
};

struct Solution {
  std::vector<TrickShot> shots;
  float margin = 0;  // Degrees by which any one shot can be off, either way, and still win. 0 if it loses.
};

/// If the search for the best runs out of `budget`, in shots tried, it gives what it has or the greedy way.
Solution solve(const game::SharedLevel& level, Way way, uint64_t budget = 400'000);

/// The chance that random shots do as well as a winning plan: for each, the share of a sweep that could take
/// its place. It is the measure of how hard a level is.
double odds_of(const game::SharedLevel& level, std::span<const TrickShot> plan);

/// This tick's keys. With no shot left to fire it fires on, so that the try ends.
game::Input keys_for(const game::Game& game, std::span<const TrickShot> plan);

}  // namespace shardwake::bot
