// What a peer tells each of the others, and how often.
#include <algorithm>

#include "engine/net/peer.hpp"

namespace shardwake::net {
namespace {

// Seconds between packets. Each is a little under a whole number of frames.
constexpr double least_interval = 0.012;
constexpr double busy_interval = 0.03;
constexpr double idle_interval = 0.19;
constexpr int most_blocks_at_once = 3;

}  // namespace

Status Peer::status() const {
  Status status{.match = setup_.match,
                .life = setup_.life,
                .member = membership_.member(),
                .away = away,
                .ready = ready(),
                .desynced = desynced_,
                .roster = membership_.roster(),
                .vote = membership_.vote(),
                .clock = clock_.tick(),
                .confirmed = log_.confirmed(),
                .digest = log_.digest(log_.confirmed()),
                .check = rollback_.newest_check()};
  for (int seat = 0; seat < max_seats; ++seat) status.held[seat] = log_.held(seat);
  return status;
}

double Peer::send_interval(int peer) const {
  const Link& link = links_[peer];
  if (membership_.member() && membership_.others().has(peer)) {
    if (!news_) return away && link.last.away ? idle_interval : busy_interval;
    return away != link.told_away ? 0 : least_interval;
  }
  const bool teaching = membership_.member() && link.live() && link.last.pupil;
  const bool learning = !membership_.member() && !away && (peer == source_ || ready());
  if (teaching && link.last.confirmed + history_block < log_.confirmed()) return least_interval;
  return teaching || learning ? busy_interval : idle_interval;
}

void Peer::send_to(int peer, double now) {
  Link& link = links_[peer];
  const bool member = membership_.member();
  // Even a seat that has gone is called now and then: it may be flying on with a roster of its own.
  if (peer == setup_.self || (peer >= setup_.seats && !(member && link.live()))) return;
  if (link.sent_at >= 0 && now - link.sent_at < send_interval(peer)) return;

  auto& [status, own, history] = packet_;
  status = this->status();
  status.pupil = peer == source_ && !away;
  link.told_away = away;
  own.count = history.count = 0;
  const bool fellow = member && membership_.others().has(peer);
  if (fellow) {
    if (status.roster.epoch > 0 && !link.in(status.roster)) status.change = membership_.change();
    const Tick held = log_.held(setup_.self);
    own.first = std::clamp(link.last.held[setup_.self], log_.confirmed(), held);
    own.count = std::min(held - own.first, max_packet_inputs);
    for (Tick index = 0; index < own.count; ++index)
      own.inputs[index] = log_.at(own.first + index, setup_.self);
  }

  const bool teaching = member && !fellow && link.live() && link.last.pupil;
  bool more = true;
  for (int sent = 0; more && sent < most_blocks_at_once; ++sent) {
    more = teaching && pupils_[peer].next(log_, link.last.confirmed, history);
    link.stamp_packet(status, now);
    bytes_.clear();
    write_packet(packet_, bytes_);
    terminal_.send(peer, bytes_.written());
  }
}

}  // namespace shardwake::net
