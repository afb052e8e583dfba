// Each event type has one queue, and each reader a cursor into it. An event is kept until every reader has
// passed it, so a reader gets it exactly once whether it runs each tick or each frame.
#pragma once

#include <span>
#include <vector>

#include "ecs/column.hpp"
#include "ecs/snapshot.hpp"

namespace shardwake::ecs {
namespace detail {
class SnapshotReader;
}

class EventQueue {
 public:
  /// A reader that is not being run is waited for during at least this many ticks or frames, and at most
  /// twice as many. Frames only wear out events sent since the last tick, so a pause cannot change a result.
  static constexpr uint32_t patience = 256;

  EventQueue(const TypeInfo& type, Allocator allocator) : events_(type, allocator) {}

  /// Returns the reader's number. It starts at the oldest event held.
  uint32_t add_reader();

  void send(void* event) { events_.push(event); }
  const Column& events() const { return events_; }

  /// How many events, at the end of `events()`, the reader has yet to see.
  uint32_t unread(uint32_t reader) const { return events_.size() - cursors_[reader]; }
  void set_unread(uint32_t reader, uint32_t count) {
    cursors_[reader] = count < events_.size() ? events_.size() - count : 0;
  }

  /// These drop what is read or too old. `ticks` and `frames` count those run so far.
  void end_tick(uint64_t ticks);
  void end_frame(uint64_t frames);

  /// How many of the oldest events the next sweep for age will drop.
  uint32_t overdue() const { return overdue_; }
  void save(Snapshot::State& saved) const;

  /// Marks the events as read by all. Without a reader, empties the queue.
  void restore(detail::SnapshotReader* reader);

  void shrink_to_fit() { events_.set_capacity(events_.size()); }

 private:
  void drop_read();
  void drop(uint32_t first, uint32_t last);

  Column events_;
  std::vector<uint32_t> cursors_;

  // Like the cursors, these count events from the front.
  uint32_t overdue_ = 0;           // Those that were there when ticks last dropped any for their age.
  uint32_t settled_ = 0;           // Those that were there when the last tick ended.
  uint32_t overdue_in_pause_ = 0;  // As `overdue_`, for frames.
};

template <class E>
class EventWriter {
 public:
  explicit EventWriter(EventQueue& queue) : queue_(&queue) {}

  void send(E event) const { queue_->send(&event); }

 private:
  EventQueue* queue_;
};

/// The events sent since the system's last turn, oldest first. They count as read whether or not it looks.
template <class E>
class EventReader {
 public:
  explicit EventReader(const void* first, uint32_t count)
      : first_(static_cast<const E*>(first)), count_(count) {}

  const E* begin() const { return first_; }
  const E* end() const { return first_ + count_; }
  size_t size() const { return count_; }
  bool empty() const { return count_ == 0; }

 private:
  const E* first_;
  uint32_t count_;
};

namespace detail {

/// An event without data still takes a byte, so that a reader can step over it.
template <class E>
inline constexpr TypeInfo event_info = [] {
  TypeInfo info = type_info<E>;
  info.size = sizeof(E);
  return info;
}();

}  // namespace detail
}  // namespace shardwake::ecs
