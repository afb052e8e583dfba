// Who may carry a match on. Two peers that cannot hear each other cannot tell which of them is cut off, so
// the room decides: it holds one entry, which is replaced only by a writer who names the entry that is there.
//
// The invariant: no roster leaves out a keeper, and only a keeper changes the keepers. So to drop a seat, a
// peer first has it struck from the entry, and of two that would drop each other only one succeeds. One that
// reaches nobody waits. Thus a match has one story.
//
// A room that restarts forgets its entry. Every peer tells the room the newest that it knows, and that is put
// back once all of its keepers are there, since any later one would be known to one of them.
#pragma once

#include <optional>

#include "engine/net/model.hpp"

namespace shardwake::net {

struct Entry {
  uint32_t serial = 0;  // Rises with each. 0 is no entry.
  Seats keepers;

  bool operator==(const Entry&) const = default;
};

/// The room as it last showed itself.
struct RoomView {
  bool answers = false;  // It has just been heard from, so what is written may also be read back.
  bool ended = false;    // Someone has seen the match's end.
  Entry entry;
  std::array<Entry, max_seats> known{};  // To each seat that is in the room now.
};

class Keepers {
 public:
  Keepers(int self, Entry known) : self_(self), known_(known) {}

  /// It also counts the seats that this peer has asked to add, since the room may have added them.
  [[nodiscard]] const Entry& known() const { return known_; }
  void learn(const Entry& entry);
  /// What to write over the room's entry in order to have `wanted` as the keepers, if anything.
  [[nodiscard]] std::optional<Entry> propose(const RoomView& room, Seats wanted);

 private:
  [[nodiscard]] std::optional<Entry> restored(const RoomView& room) const;

  int self_;
  Entry known_;
};

}  // namespace shardwake::net
