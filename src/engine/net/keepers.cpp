#include "engine/net/keepers.hpp"

namespace shardwake::net {

void Keepers::learn(const Entry& entry) {
  if (entry.serial > known_.serial) known_ = entry;
}

std::optional<Entry> Keepers::propose(const RoomView& room, Seats wanted) {
  if (!room.answers || self_ >= max_seats) return {};
  if (room.entry.serial < known_.serial) return restored(room);
  if (!known_.keepers.has(self_) || !room.entry.keepers.has(self_)) return {};
  if (wanted == known_.keepers && wanted == room.entry.keepers) return {};
  known_.keepers = known_.keepers | wanted;
  return Entry{known_.serial + 1, wanted};
}

std::optional<Entry> Keepers::restored(const RoomView& room) const {
  Entry newest = known_;
  for (const Entry& entry : room.known) {
    if (entry.serial > newest.serial) newest = entry;
    if (entry.serial == newest.serial) newest.keepers = newest.keepers | entry.keepers;
  }
  for (const int seat : newest.keepers - Seats::only(self_))
    if (room.known[seat].serial == 0) return {};
  return Entry{newest.serial + 1, newest.keepers};
}

}  // namespace shardwake::net
