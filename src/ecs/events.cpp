#include "ecs/events.hpp"

#include <algorithm>

#include "ecs/snapshot_state.hpp"

namespace shardwake::ecs {

uint32_t EventQueue::add_reader() {
  cursors_.push_back(0);
  return static_cast<uint32_t>(cursors_.size() - 1);
}

void EventQueue::end_tick(uint64_t ticks) {
  drop_read();
  if (ticks % patience == 0) {
    drop(0, overdue_);
    overdue_ = events_.size();
  }
  settled_ = events_.size();
}

void EventQueue::end_frame(uint64_t frames) {
  drop_read();
  if (frames % patience == 0) {
    drop(settled_, overdue_in_pause_);
    overdue_in_pause_ = events_.size();
  }
}

void EventQueue::save(Snapshot::State& saved) const {
  saved.put(events_);
  saved.put(overdue_);
}

void EventQueue::restore(detail::SnapshotReader* reader) {
  drop(0, events_.size());
  if (!reader) return;
  reader->read(events_);
  for (uint32_t& cursor : cursors_) cursor = events_.size();
  overdue_ = static_cast<uint32_t>(reader->number());
  settled_ = overdue_in_pause_ = events_.size();
}

void EventQueue::drop_read() {
  uint32_t read = events_.size();
  for (const uint32_t cursor : cursors_) read = std::min(read, cursor);
  drop(0, read);
}

void EventQueue::drop(uint32_t first, uint32_t last) {
  if (first >= last) return;
  const uint32_t size = events_.size();
  events_.erase(first, last);
  last = first + size - events_.size();  // More go if a move throws.
  const auto pull_back = [first, last](uint32_t& mark) { mark -= std::clamp(mark, first, last) - first; };
  for (uint32_t& cursor : cursors_) pull_back(cursor);
  for (uint32_t* mark : {&overdue_, &settled_, &overdue_in_pause_}) pull_back(*mark);
}

}  // namespace shardwake::ecs
