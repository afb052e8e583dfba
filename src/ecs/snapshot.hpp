// A snapshot is a copy of a world's state, or of an app's, held in memory. It never changes, so copies of it
// share their storage. It can be restored any number of times, into any world or any app of the same systems.
#pragma once

#include <cstddef>
#include <memory>

namespace shardwake::ecs {

class Snapshot {
 public:
  struct State;

  /// The state of an empty world.
  Snapshot() = default;

  /// The memory held, not counting what components themselves allocate.
  size_t bytes() const;

 private:
  friend class App;
  friend class World;

  explicit Snapshot(std::shared_ptr<const State> state) : state_(std::move(state)) {}
  const State& state() const;

  std::shared_ptr<const State> state_;
};

}  // namespace shardwake::ecs
