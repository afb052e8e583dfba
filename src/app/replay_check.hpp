// Checks a replay by playing it, a slice at a time, and with it the ghost that its run was racing. The
// session sees neither until the check has passed.
#pragma once

#include <memory>
#include <span>
#include <string>

#include "replay/playback.hpp"

namespace shardwake::app {

struct ReplayCheck {
  /// A ghost that is bad, or is of another run, is left out: the run matters more than its race.
  explicit ReplayCheck(std::span<const uint8_t> bytes, std::span<const uint8_t> ghost_bytes = {});

  /// Checks for about a millisecond. Returns the progress, which is 1 only at the verdict.
  float work();

  std::string error;                        // For the player. Empty for as long as all is well.
  std::unique_ptr<replay::Playback> run;    // Ends at its last tick,
  std::unique_ptr<replay::Playback> ghost;  // and this at the same one.
};

}  // namespace shardwake::app
