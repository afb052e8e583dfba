#include "ecs/events.hpp"

#include <algorithm>

namespace shardwake::ecs {

uint32_t EventQueue::add_reader() {
  cursors_.push_back(0);
  return static_cast<uint32_t>(cursors_.size() - 1);
}

void EventQueue::trim() {
  if (events_.size() == 0) return;
  uint32_t dropped = events_.size();
  for (const uint32_t cursor : cursors_) dropped = std::min(dropped, cursor);
  if (++waited_ == patience) {
    dropped = std::max(dropped, overdue_);
    overdue_ = events_.size();
    waited_ = 0;
  }
  events_.remove_first(dropped);
  overdue_ -= std::min(overdue_, dropped);
  for (uint32_t& cursor : cursors_) cursor -= std::min(cursor, dropped);
}

void EventQueue::assign(const Column& events) {
  events_.assign(events);
  for (uint32_t& cursor : cursors_) cursor = events_.size();
  overdue_ = waited_ = 0;
}

}  // namespace shardwake::ecs
