// Plays sounds from their recipes: see engine/audio/tone.hpp. A browser allows none before the first key or
// tap.
#pragma once

#include <memory>
#include <vector>

#include "engine/audio/output.hpp"

namespace shardwake::engine {

class Speaker {
 public:
  /// A patch is synthesised when it is first played, and kept. There may be 256 different ones, so vary a
  /// sound by its placement.
  void play(const audio::Patch& patch, const audio::Placement& placement = {});

 private:
  friend class Shell;

  void open();

  std::unique_ptr<audio::Output> output_ = audio::make_device_output();
  std::vector<audio::Patch> clips_;
  bool open_ = false;
};

}  // namespace shardwake::engine
