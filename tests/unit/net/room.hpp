// The room server as the pages use it: a note for the match, which holds the keepers and perhaps the result,
// and what each page says that it knows. A page's line to it keeps its order, and holds messages up rather
// than lose them.
#pragma once

#include <deque>
#include <utility>

#include "engine/net/keepers.hpp"

namespace shardwake::net::testing {

class Room {
 public:
  struct Note {
    Entry entry;
    std::optional<uint64_t> result;

    bool operator==(const Note&) const = default;
  };

  explicit Room(int seats) : note_{{1, Seats::first(seats)}} {}

  /// It forgets everything, and every line breaks.
  void restart(double back_at) {
    note_ = {};
    for (int seat = 0; seat < max_seats; ++seat) hang_up(seat);
    back_at_ = back_at;
  }
  void hang_up(int seat) { lines_[seat] = {}; }
  [[nodiscard]] bool up(double now) const { return now >= back_at_; }

  /// Carries what is due on one line, in each direction that is open.
  void carry(int seat, double now, double delay, bool upwards, bool downwards) {
    Line& line = lines_[seat];
    for (; upwards && !line.up.empty() && line.up.front().first <= now; line.up.pop_front()) {
      const Request& request = line.up.front().second;
      line.known = request.known;
      if (request.was == note_) note_ = request.note;
      View view{note_};
      for (int other = 0; other < max_seats; ++other) view.known[other] = lines_[other].known;
      line.down.emplace_back(now + delay, view);
    }
    for (; downwards && !line.down.empty() && line.down.front().first <= now; line.down.pop_front()) {
      line.view = line.down.front().second;
      line.heard_at = now;
    }
  }

  [[nodiscard]] RoomView view(int seat, double now) const {
    const auto& [note, known] = lines_[seat].view;
    return {now - lines_[seat].heard_at < 0.7, note.result.has_value(), note.entry, known};
  }
  [[nodiscard]] const Note& note_seen_by(int seat) const { return lines_[seat].view.note; }

  void write(int seat, Entry known, const Note& note, double arrives_at) {
    if (up(arrives_at)) lines_[seat].up.emplace_back(arrives_at, Request{known, note_seen_by(seat), note});
  }

 private:
  struct Request {
    Entry known;
    Note was, note;
  };
  struct View {
    Note note;
    std::array<Entry, max_seats> known{};
  };
  struct Line {
    std::deque<std::pair<double, Request>> up;
    std::deque<std::pair<double, View>> down;
    Entry known;
    View view;
    double heard_at = -1;
  };

  Note note_;
  std::array<Line, max_seats> lines_{};
  double back_at_ = 0;
};

}  // namespace shardwake::net::testing
