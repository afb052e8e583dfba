// How a peer outside the roster learns the confirmed ticks: a watcher for good, a player until it has caught
// up. One member sends them in blocks, well ahead of what has been acknowledged.
#pragma once

#include "engine/net/input_log.hpp"
#include "engine/net/packet.hpp"

namespace shardwake::net {

inline constexpr Tick history_window = 32;  // Blocks.

class HistorySender {
 public:
  /// Fills in the next block for a pupil that has `known` ticks. Returns whether more are waiting.
  bool next(const InputLog& log, Tick known, History& block);

 private:
  Tick cursor_ = 0;
  unsigned turn_ = 0;
};

class HistoryReceiver {
 public:
  enum class Result : uint8_t { Unproven, Fits, Forked };

  /// Adds what a packet brings to the log, unless it shows that the log tells another story.
  Result take(const Packet& packet, InputLog& log);
  /// Puts a block by, if its turn has yet to come.
  void keep(const History& block, const InputLog& log);
  void forget() { early_ = {}; }

 private:
  std::array<History, history_window> early_{};  // Blocks that came before their turn.
};

}  // namespace shardwake::net
