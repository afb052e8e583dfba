// The events of recent ticks, for those who watch a game from outside. The journal is no part of the state,
// so it knows what it has told already: a tick that is rolled back and played again adds only what it did not
// have before.
#pragma once

#include <algorithm>
#include <cstdint>
#include <variant>
#include <vector>

#include "game/model/events.hpp"

namespace shardwake::game {

/// Within a tick they come in this order.
using Event = std::variant<Damaged, Bounced, Blast, Destroyed, Fired, Warned, Scored, Notice>;

class Journal {
 public:
  /// A reader that falls further behind than this misses the oldest.
  static constexpr uint64_t capacity = 2048;

  struct Entry {
    uint64_t tick;
    Event event;
    bool undone;  // By a rollback, and it has not happened again.
  };

  /// A reader's place.
  using Cursor = uint64_t;

  Journal() { entries_.reserve(capacity); }

  /// Calls `visit(Entry)` for each entry after `cursor`, and moves that to the end.
  void read(Cursor& cursor, const auto& visit) const {
    for (cursor = std::max(cursor, begin_); cursor < end_; ++cursor) visit(entries_[cursor % capacity]);
  }
  [[nodiscard]] Cursor end() const { return end_; }

  void write(uint64_t tick, const Event& event);
  /// The ticks after this one are about to be played again.
  void roll_back(uint64_t tick);
  /// The game has jumped to another time, where everything is news.
  void clear() { begin_ = first_undone_ = end_; }

  /// While set, a victory or a game over is not written.
  bool guessing = false;

 private:
  Entry* find_echo(uint64_t tick, const Event& event);

  std::vector<Entry> entries_;  // A ring.
  Cursor begin_ = 0, end_ = 0;
  Cursor first_undone_ = 0;  // None before this may happen again.
};

}  // namespace shardwake::game
