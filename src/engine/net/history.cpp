#include "engine/net/history.hpp"

#include <algorithm>

namespace shardwake::net {
namespace {

/// The block must begin within the log. False if it does not follow from it.
bool append_block(const History& block, InputLog& log) {
  if (block.digest != log.digest(block.first)) return false;
  for (Tick index = 0; index < block.count; ++index) {
    const Tick tick = block.first + index;
    for (int seat = 0; seat < max_seats; ++seat) {
      if (tick == log.confirmed()) log.add(seat, block.seats[seat][index]);
      if (log.at(tick, seat) != block.seats[seat][index]) return false;
    }
    log.confirm(tick + 1);
  }
  return true;
}

}  // namespace

bool HistorySender::next(const InputLog& log, Tick known, History& block) {
  block.count = 0;
  if (known >= log.confirmed()) return false;
  const Tick following = (known / history_block + 1) * history_block;
  const Tick end = std::min(log.confirmed(), following + (history_window - 1) * history_block);
  if (cursor_ < following || cursor_ > end) cursor_ = following;

  // The block that the pupil is waiting for may have been lost, so every fourth is that one.
  const bool ahead = cursor_ + history_block <= end && ++turn_ % 4 != 0;
  block.first = ahead ? cursor_ : known;
  block.count = std::min(history_block, log.confirmed() - block.first);
  block.digest = log.digest(block.first);
  for (int seat = 0; seat < max_seats; ++seat)
    for (Tick index = 0; index < block.count; ++index)
      block.seats[seat][index] = log.at(block.first + index, seat);
  if (ahead) cursor_ += history_block;
  return cursor_ + history_block <= end;
}

void HistoryReceiver::keep(const History& block, const InputLog& log) {
  if (block.count == history_block && block.first % history_block == 0 &&
      block.first + block.count > log.confirmed())
    early_[block.first / history_block % history_window] = block;
}

HistoryReceiver::Result HistoryReceiver::take(const Packet& packet, InputLog& log) {
  const History& block = packet.history;
  if (block.count > 0 && block.first <= log.confirmed() && !append_block(block, log)) return Result::Forked;
  keep(block, log);
  for (;;) {
    History& next = early_[log.confirmed() / history_block % history_window];
    if (next.count == 0 || next.first > log.confirmed()) break;
    append_block(next, log);
    next.count = 0;
  }
  const Status& source = packet.status;
  if (source.confirmed > log.confirmed()) return Result::Unproven;
  return source.digest == log.digest(source.confirmed) ? Result::Fits : Result::Forked;
}

}  // namespace shardwake::net
