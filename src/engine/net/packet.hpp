// There is one kind of packet. It says all that the receiver may still lack, so the newest one makes up for
// any that were lost, and an older one can be thrown away.
#pragma once

#include <optional>
#include <span>

#include "engine/core/bytes.hpp"
#include "engine/net/model.hpp"

namespace shardwake::net {

inline constexpr size_t max_packet_bytes = 1100;  // With its headers, it fits any link's datagram.
inline constexpr Tick max_packet_inputs = 128;
inline constexpr Tick history_block = 80;

/// How the sender stands.
struct Status {
  uint16_t match = 0;
  uint32_t life = 0;             // Another number each time that the peer starts from nothing.
  uint32_t sent_at = 0;          // Milliseconds by the sender's clock. It rises with every packet.
  std::optional<uint16_t> echo;  // The receiver's last `sent_at`, plus the time that it was held.

  bool member = false;  // Of `roster`. Anyone else repeats the roster that it follows.
  bool away = false;
  bool ready = false;  // Has caught up, and asks for its seat.
  bool pupil = false;  // Asks the receiver for history.
  bool desynced = false;

  Roster roster;
  std::optional<Change> change;  // Until the receiver has shown that it knows the roster.
  Seats vote;                    // For the next roster. Empty if there is no vote.

  Tick clock = 0;
  Tick confirmed = 0;
  uint32_t digest = 0;                 // Of the confirmed inputs.
  std::array<Tick, max_seats> held{};  // How many of each seat's inputs the sender has: at least `confirmed`.
  Check check;

  bool operator==(const Status&) const = default;
};

/// The sender's own inputs. They name no seat, so nobody can give another's.
struct OwnInputs {
  Tick first = 0;
  Tick count = 0;
  std::array<Input, max_packet_inputs> inputs{};
};

/// Confirmed ticks, for a peer that is outside the roster.
struct History {
  Tick first = 0;
  Tick count = 0;
  uint32_t digest = 0;  // Of the ticks before `first`.
  std::array<std::array<Input, history_block>, max_seats> seats{};
};

/// At most one of `own` and `history` has a count.
struct Packet {
  Status status;
  OwnInputs own;
  History history;
};

void write_packet(const Packet& packet, ByteWriter& out);
/// Takes any bytes, and allocates nothing. After true, every count, tick and seat is within its limit.
[[nodiscard]] bool read_packet(std::span<const uint8_t> bytes, Packet& packet);

}  // namespace shardwake::net
