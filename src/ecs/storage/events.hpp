// Each event type has one queue, and each reader a cursor into it. An event is kept until every reader has
// passed it, so a reader gets it exactly once whether it runs each tick or each frame.
#pragma once

#include <algorithm>

#include "ecs/storage/column.hpp"

namespace shardwake::ecs {

class EventQueue {
 public:
  /// An unread event is kept for at least this many ticks or frames, and at most twice as many. Frames only
  /// expire events sent since the last tick, so a pause cannot change a result.
  static constexpr uint32_t retention = 256;

  EventQueue(const TypeInfo& type, Allocator allocator) : events_(type, allocator) {}

  void send(void* event) { events_.push(event); }
  Column& events() { return events_; }

  /// Returns the reader's number. It starts at the oldest event held.
  uint32_t add_reader() {
    cursors_.push_back(0);
    return cursors_.size() - 1;
  }

  /// How many events, at the end of `events()`, the reader has yet to see.
  uint32_t unread(uint32_t reader) const { return events_.size() - cursors_[reader]; }
  void set_unread(uint32_t reader, uint32_t count) {
    cursors_[reader] = count < events_.size() ? events_.size() - count : 0;
  }

  /// This and `end_frame` drop what is read or has expired. `ticks` and `frames` count those run so far.
  void end_tick(uint64_t ticks) {
    drop_read();
    if (ticks % retention == 0) expire(0, expiring_);
    at_last_tick_ = events_.size();
  }

  void end_frame(uint64_t frames) {
    drop_read();
    if (frames % retention == 0) expire(at_last_tick_, expiring_by_frames_);
  }

  /// How many of the oldest events will be the next that ticks expire.
  uint32_t expiring() const { return expiring_; }

  /// After `events()` has been filled from a snapshot. Marks them as read by all.
  void resume(uint32_t expiring) {
    for (uint32_t& cursor : cursors_) cursor = events_.size();
    expiring_ = expiring;
    at_last_tick_ = expiring_by_frames_ = events_.size();
  }

  void clear() { drop(0, events_.size()); }

 private:
  void drop_read() {
    uint32_t read = events_.size();
    for (const uint32_t cursor : cursors_) read = std::min(read, cursor);
    drop(0, read);
  }

  void expire(uint32_t first, uint32_t& last) {
    drop(first, last);
    last = events_.size();
  }

  void drop(uint32_t first, uint32_t last) {
    if (first >= last) return;
    const uint32_t size = events_.size();
    events_.erase(first, last);
    last = first + size - events_.size();  // More go if a move throws.
    const auto pull_back = [first, last](uint32_t& mark) { mark -= std::clamp(mark, first, last) - first; };
    for (uint32_t& cursor : cursors_) pull_back(cursor);
    for (uint32_t* mark : {&expiring_, &at_last_tick_, &expiring_by_frames_}) pull_back(*mark);
  }

  Column events_;
  detail::Array<uint32_t> cursors_;

  // Like the cursors, these count events from the front: those that were there when...
  uint32_t expiring_ = 0;            // ...ticks last expired any,
  uint32_t expiring_by_frames_ = 0;  // ...frames did,
  uint32_t at_last_tick_ = 0;        // ...and the last tick ended.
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
