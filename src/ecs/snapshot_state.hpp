// What is inside a snapshot: one tape of plain data, read back in the order that it was written, and beside
// it a pool for each type of object. However the tables change, the same memory holds the next snapshot. Only
// the library includes this.
#pragma once

#include <vector>

#include "ecs/world.hpp"

namespace shardwake::ecs {

struct Snapshot::State {
  struct Pool {
    Column objects;  // Those past `used` are the last snapshot's, and wait to be overwritten.
    uint32_t used = 0;
  };

  void put_bytes(const void* data, size_t size);
  void put(uint64_t number) { *tape.extend(1) = number; }
  void put(const void* address) { put(reinterpret_cast<uintptr_t>(address)); }
  void put(const Column& column);

  template <class T>
  void put(std::span<const T> items) {
    put(items.size());
    put_bytes(static_cast<const void*>(items.data()), items.size_bytes());
  }

  /// Destroys what is left of the last snapshot.
  void trim();

  detail::Array<uint64_t> tape;
  std::vector<Pool> pools;
  detail::Directory names;
  detail::Directory groups;
  Entities::Counters counters;
  uint32_t app_start = 0;  // Where the world's part of the tape ends.
};

namespace detail {

/// Past the tape's end everything is zero or empty, as in an empty world.
class SnapshotReader {
 public:
  SnapshotReader(const Snapshot::State& state, uint32_t at) : state_(&state), at_(at) {}

  uint64_t number();

  template <class T>
  const T* address() {
    return reinterpret_cast<const T*>(static_cast<uintptr_t>(number()));
  }

  template <class T>
  std::span<const T> items() {
    const auto count = static_cast<size_t>(number());
    return {static_cast<const T*>(bytes(count * sizeof(T))), count};
  }

  void read(Column& column);

 private:
  const void* bytes(size_t size);

  const Snapshot::State* state_;
  uint32_t at_;
};

}  // namespace detail
}  // namespace shardwake::ecs
