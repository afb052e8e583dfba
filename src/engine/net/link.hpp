// What this peer knows of another.
#pragma once

#include <optional>

#include "engine/net/packet.hpp"

namespace shardwake::net {

/// Seconds without a word, after which a peer counts as gone.
inline constexpr double patience = 1;

struct Link {
  Status last;  // From its newest packet.
  bool heard = false;
  /// Both count only the time in which this peer was running, so that its own stall blames nobody.
  double silence = 0;
  double estranged = 0;  // Since it last spoke as a member of this peer's roster.
  bool lost = false;     // The transport says that it has gone.

  double round_trip = 0;  // Seconds.
  Check unchecked;        // Its hash of a tick that this peer has yet to reach.

  double sent_at = -1;
  bool told_away = false;

  [[nodiscard]] bool live() const { return heard && !lost && silence < patience; }
  [[nodiscard]] bool in(const Roster& roster) const { return heard && last.member && last.roster == roster; }

  /// False for a duplicate, or a packet that a newer one has overtaken.
  bool take(const Status& status, double now);
  /// Fills in the times of a packet to it.
  void stamp_packet(Status& status, double now);

 private:
  uint32_t stamp_ = 0;  // The `sent_at` of the last packet to it.
  double heard_at_ = 0;
  std::optional<uint32_t> earlier_life_;
};

using Links = std::array<Link, max_peers>;

}  // namespace shardwake::net
