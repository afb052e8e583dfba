#include "engine/net/link.hpp"

#include <algorithm>

namespace shardwake::net {
namespace {

uint32_t milliseconds(double seconds) { return static_cast<uint32_t>(static_cast<uint64_t>(seconds * 1000)); }

}  // namespace

bool Link::take(const Status& status, double now) {
  if (heard && status.life == last.life && status.sent_at <= last.sent_at) return false;
  // Which of two lives is the earlier is only a guess, so the one that goes on talking wins.
  if (status.life == earlier_life_ && live()) return false;
  if (heard && status.life != last.life) {
    earlier_life_ = last.life;
    unchecked = {};  // It may be of ticks that the peer has since forgotten.
  }

  if (status.echo) {
    const double sample = static_cast<uint16_t>(milliseconds(now) - *status.echo) / 1000.0;
    // A longer one has sat out a stall, or echoes an earlier life.
    if (sample < 2 * patience) round_trip += (sample - round_trip) * (round_trip == 0 ? 1 : 0.05);
  }
  last = status;
  heard = true;
  lost = false;
  silence = 0;
  heard_at_ = now;
  return true;
}

void Link::stamp_packet(Status& status, double now) {
  sent_at = now;
  status.sent_at = stamp_ = std::max(milliseconds(now), stamp_ + 1);
  status.echo.reset();
  if (heard) status.echo = static_cast<uint16_t>(last.sent_at + milliseconds(std::max(now - heard_at_, 0.0)));
}

}  // namespace shardwake::net
