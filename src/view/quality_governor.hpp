// Chooses the quality for "auto" from measured frame times. A display caps the frame rate, so spare time
// cannot be seen: the governor tries the next level up once, and never returns to a level that failed twice.
#pragma once

#include <array>

#include "view/settings.hpp"

namespace shardwake::view {

class QualityGovernor {
 public:
  // Takes the time from one drawn frame to the next, and gives the quality to draw with.
  Quality observe(double frame_seconds);

 private:
  void change_to(int level);

  int level_ = static_cast<int>(Quality::Medium);
  std::array<int, 3> failures_{};
  double strain_ = 0;  // seconds by which recent frames were late
  double calm_ = 0;    // seconds since the last sign of strain
};

}  // namespace shardwake::view
