// A snapshot is a copy of a world's state, or of an app's, held in memory. It can be restored any number of
// times, into any world or any app of the same systems. Copies of it share their storage, and taking a new
// snapshot into one of them leaves the others as they were.
#pragma once

#include <cstddef>
#include <memory>

namespace shardwake::ecs {

class Snapshot {
 public:
  struct State;

  /// The state of an empty world.
  Snapshot() = default;

  /// An empty world too, with room for a state of about this many `bytes()`.
  static Snapshot with_room(size_t bytes);

  /// The memory held, not counting what components themselves allocate.
  size_t bytes() const;

 private:
  friend class App;
  friend class SaveFormat;
  friend class World;

  const State& state() const;

  /// Leaves this empty, and gives its storage to write on if no copy shares that.
  std::shared_ptr<State> recycle();

  std::shared_ptr<State> state_;
};

}  // namespace shardwake::ecs
