#include "engine/core/fixed_clock.hpp"

#include <algorithm>

namespace shardwake {

int FixedClock::advance(double seconds, double pace) {
  if (seconds * pace > 0) owed_ = std::min(owed_ + seconds * pace * rate_, catch_up_ * std::max(pace, 1.0));
  // Frames that add up to a whole tick may fall short of it by a rounding error.
  constexpr double rounding = 1e-6;
  const int due = static_cast<int>(owed_ + rounding);
  owed_ -= due;
  return due;
}

}  // namespace shardwake
