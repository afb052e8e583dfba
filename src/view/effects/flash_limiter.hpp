// Keeps the picture safe for players who are sensitive to flashing. Large flashes are spaced so that no
// second holds more than three, and small ones share a ration, so that a swarm of them cannot act as a large
// one.
#pragma once

#include <algorithm>

namespace shardwake::view {

class FlashLimiter {
 public:
  static constexpr float large = 0.02F;  // of the picture's area

  void advance(float seconds) {
    since_large_ += seconds;
    ration_ = std::min(ration_ + seconds * ration_per_second, 2 * large);
  }

  // Whether a flash that covers this share of the picture may be shown now. If so, it is counted.
  bool allow(float area) {
    if (area >= large) {
      if (since_large_ < gap) return false;
      since_large_ = 0;
      return true;
    }
    if (area > ration_) return false;
    ration_ -= area;
    return true;
  }

 private:
  static constexpr float gap = 0.36F, ration_per_second = 0.1F;

  float since_large_ = gap;
  float ration_ = 2 * large;
};

}  // namespace shardwake::view
