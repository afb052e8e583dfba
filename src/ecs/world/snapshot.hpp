// A snapshot is a copy of a world's state, or of an app's, held in memory. It can be restored any number of
// times, into any world or any app of the same systems. Copies of it share their storage, and taking a new
// snapshot into one of them leaves the others as they were.
#pragma once

#include "ecs/storage/column.hpp"
#include "ecs/storage/entities.hpp"
#include "ecs/world/relations.hpp"

namespace shardwake::ecs {
namespace detail {

/// One buffer of plain data, read back in the order that it was written, and beside it a pool for each type
/// that is not trivially copyable. However the tables change, the same memory holds the next snapshot.
struct SnapshotData {
  struct Pool {
    explicit Pool(const TypeInfo& type) : values(type) {}

    Column values;  // Those past `used` are the last snapshot's, and wait to be overwritten.
    uint32_t used = 0;
  };

  void write_bytes(const void* data, size_t size);
  void write(uint64_t number) { buffer.push_back(number); }
  void write(const void* address) { write(reinterpret_cast<uintptr_t>(address)); }
  void write(const Column& column);
  void end_list() { write(uint64_t{0}); }

  template <class T>
  void write(std::span<const T> items) {
    write(items.size());
    write_bytes(static_cast<const void*>(items.data()), items.size_bytes());
  }

  Array<uint64_t> buffer;
  StableList<Pool> pools;
  NameIndex names;
  NameIndex groups;
  Entities::Counters counters;
  uint32_t app_start = 0;  // Where the world's part of the buffer ends.
};

/// Past the buffer's end everything is zero or empty, as in an empty world.
struct SnapshotReader {
  uint64_t number();
  const void* bytes(size_t size);
  void read(Column& column);

  template <class T>
  const T* address() {
    return reinterpret_cast<const T*>(static_cast<uintptr_t>(number()));
  }

  template <class T>
  std::span<const T> items() {
    const auto count = static_cast<size_t>(number());
    return {static_cast<const T*>(bytes(count * sizeof(T))), count};
  }

  const SnapshotData* data;
  uint32_t at = 0;
};

}  // namespace detail

class Snapshot {
 public:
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

  const detail::SnapshotData& data() const;

  /// Leaves this empty, as it stays if the writing throws. Gives its storage if no copy shares that.
  std::shared_ptr<detail::SnapshotData> begin_writing();

  /// Also destroys what is left of the last snapshot.
  void end_writing(std::shared_ptr<detail::SnapshotData> data);

  std::shared_ptr<detail::SnapshotData> data_;
};

}  // namespace shardwake::ecs
