// The inspector's hold on a shell, which exists only while the inspector is open.
#pragma once

#include <deque>
#include <string>

#include "engine/inspector/listings.hpp"
#include "engine/shell/shell.hpp"

namespace shardwake::engine {

class Inspection {
 public:
  /// It pauses the game.
  Inspection(Shell& shell, ecs::SystemSchedule::Clock clock);
  Inspection(const Inspection&) = delete;
  Inspection& operator=(const Inspection&) = delete;
  /// The game runs on, with every system switched on.
  ~Inspection();

  [[nodiscard]] std::string list(const inspector::Request& request);
  void step(bool forwards);
  [[nodiscard]] inspector::Profiler& profiler() { return profiler_; }

 private:
  static constexpr size_t most_steps_back = size_t{10} * ticks_per_second;

  Shell& shell_;
  inspector::Profiler profiler_;
  std::deque<ecs::Snapshot> history_;  // From before each of the last ticks.
};

}  // namespace shardwake::engine
