#include "ecs/events.hpp"

#include <algorithm>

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

void EventQueue::restore(const Memory& memory) {
  events_.assign(memory.events);
  for (uint32_t& cursor : cursors_) cursor = events_.size();
  overdue_ = events_.size() - memory.recent;
  settled_ = overdue_in_pause_ = events_.size();
}

void EventQueue::drop_read() {
  uint32_t read = events_.size();
  for (const uint32_t cursor : cursors_) read = std::min(read, cursor);
  drop(0, read);
}

void EventQueue::drop(uint32_t first, uint32_t last) {
  if (first >= last) return;
  events_.erase(first, last);
  const auto pull_back = [first, last](uint32_t& mark) { mark -= std::clamp(mark, first, last) - first; };
  for (uint32_t& cursor : cursors_) pull_back(cursor);
  for (uint32_t* mark : {&overdue_, &settled_, &overdue_in_pause_}) pull_back(*mark);
}

}  // namespace shardwake::ecs
