#include "engine/net/peer.hpp"

#include <algorithm>
#include <utility>

namespace shardwake::net {
namespace {

constexpr double longest_blame = 0.1;    // Of a pump's seconds, the most that count as others' silence.
constexpr double take_over_time = 0.5;   // Seconds, in which to hear the others.
constexpr uint32_t unseen_changes = 16;  // More than a roster can be ahead of what its keeper has stored.
constexpr Tick caught_up = 60;           // Ticks behind the source.

// A vote for a join waits until the joiner has all that the furthest voter has confirmed.
bool better_source(const Status& other, const Status& source) {
  if (other.roster != source.roster) return outranks(other.roster, source.roster);
  return !source.vote.empty() && other.confirmed > source.confirmed;
}

}  // namespace

Peer::Peer(const Setup& setup, Simulation& simulation, Terminal& terminal)
    : setup_(setup),
      terminal_(terminal),
      log_(setup.late || setup.self >= setup.seats ? Seats{} : Seats::first(setup.seats)),
      membership_(setup.self, setup.seats, !setup.late && setup.self < setup.seats, links_, log_),
      keepers_(setup.self, {1, Seats::first(setup.seats)}),
      rollback_(simulation),
      was_member_(membership_.member()) {
  bytes_.reserve(max_packet_bytes);
}

void Peer::recall(const Memory& memory, std::span<const Inputs> confirmed) {
  membership_.follow({.epoch = memory.epoch, .members = memory.members & Seats::first(setup_.seats)});
  recalled_ = memory.entry.serial > 0;
  if (recalled_) keepers_ = Keepers(setup_.self, memory.entry);
  for (const Inputs& inputs : confirmed.first(std::min<size_t>(confirmed.size(), last_tick))) {
    for (int seat = 0; seat < max_seats; ++seat) log_.add(seat, inputs[seat]);
    log_.confirm(log_.confirmed() + 1);
  }
  clock_.set(log_.confirmed());
}

std::optional<Entry> Peer::consult(const RoomView& room) {
  if (alone_) return {};
  keepers_.learn(room.entry);
  ended_elsewhere_ = ended_elsewhere_ || room.ended;
  const Seats keepers = keepers_.known().keepers;
  if (membership_.member()) return keepers_.propose(room, membership_.wanted_keepers(keepers));
  return keepers_.propose(room, may_take_over() ? Seats::only(heir()) : keepers);
}

void Peer::go_alone() {
  if (setup_.self >= setup_.seats || desynced_ || std::exchange(alone_, true)) return;
  links_ = {};
  keepers_ = Keepers(setup_.self, {1, Seats::only(setup_.self)});
  take_over();
  follow_roster();
  clock_.set(log_.confirmed());
  waited_ = 0;
}

void Peer::receive(int from, std::span<const uint8_t> bytes, double now) {
  if (from < 0 || from >= max_peers || from == setup_.self || desynced_ || alone_) return;
  if (!read_packet(bytes, packet_)) return;
  const Status& status = packet_.status;
  if (status.match != setup_.match) return;
  if (status.member && !(status.roster.members & Seats::first(setup_.seats)).has(from)) return;

  if (!began_) began_ = now;
  now = std::max(now - *began_, now_);
  if (!links_[from].take(status, now)) {
    // Blocks of history do not repeat each other, so an overtaken one is still worth having.
    if (from == source_) lessons_.keep(packet_.history, log_);
    return;
  }
  // Whoever finds that the games differ may be outside the roster by then, or never have been in it.
  desynced_ = status.desynced && from < setup_.seats;
  membership_.adopt(status, ready());
  follow_roster();
  if (membership_.member()) {
    receive_as_member(from, now);
  } else if (status.member && status.roster.epoch >= membership_.roster().epoch) {
    receive_as_outsider(from);
  }
}

void Peer::receive_as_member(int from, double now) {
  const Status& status = packet_.status;
  Link& link = links_[from];
  if (!membership_.is_fellow(from, status)) {
    link.unchecked = {};  // It may be of a story that the peer has since given up.
    return;
  }
  link.estranged = 0;
  clock_.observe(from, status.clock, link.round_trip / 2 - (now - now_));

  const OwnInputs& own = packet_.own;
  if (membership_.takes_inputs_of(from) && own.first <= log_.held(from))
    for (Tick index = log_.held(from) - own.first; index < own.count; ++index)
      if (!log_.add(from, own.inputs[index])) break;
  compare_hashes(link);
}

void Peer::receive_as_outsider(int from) {
  const Status& status = packet_.status;
  if (from != source_) {
    if (has_source() && !better_source(status, links_[source_].last)) return;
    source_ = from;
    proven_ = proven_ && status.roster == membership_.roster();
    links_[from].unchecked = {};
    news_ = true;
  }
  membership_.follow(status.roster);
  source_confirmed_ = status.confirmed;

  const HistoryReceiver::Result result = lessons_.take(packet_, log_);
  if (result == HistoryReceiver::Result::Forked) {
    step_back();
    links_[from].unchecked = {};
  } else if (result == HistoryReceiver::Result::Fits) {
    proven_ = true;
    compare_hashes(links_[from]);
  }
}

// The match went on from a keeper's stored inputs, which were a little fewer than this peer's.
void Peer::step_back() {
  step_back_ = std::min(std::max<Tick>(4 * step_back_, 1000), log_.confirmed());
  log_.truncate(log_.confirmed() - step_back_);
  lessons_.forget();
  if (rollback_.settled() > log_.confirmed()) rollback_.restart();
  clock_.set(log_.confirmed());
  proven_ = false;
}

void Peer::compare_hashes(Link& link) {
  // Holding on to one hash until this game gets there keeps a peer that is always behind from checking none.
  if (link.unchecked.tick <= rollback_.settled()) {
    desynced_ = desynced_ || rollback_.agrees(link.unchecked) == false;
    link.unchecked = link.last.check;
  }
}

void Peer::follow_roster() {
  if (was_member_ == membership_.member()) return;
  was_member_ = membership_.member();
  for (Link& link : links_) {
    link.estranged = 0;
    link.unchecked = {};
  }
  clock_.set(was_member_ ? std::max(clock_.tick(), log_.confirmed()) : log_.confirmed());
  source_ = -1;
  source_confirmed_ = log_.confirmed();
  step_back_ = 0;
  proven_ = false;
  waited_ = stranded_ = 0;
  lessons_.forget();
  news_ = true;
}

void Peer::lose(int peer) {
  if (peer >= 0 && peer < max_peers) links_[peer].lost = true;
}

void Peer::pump(double now) {
  if (!began_) began_ = now;
  const double seconds = std::max(now - *began_ - now_, 0.0);
  now_ += seconds;
  const double awake = std::min(seconds, longest_blame);
  for (Link& link : links_) {
    link.silence += awake;
    link.estranged += awake;
  }

  if (!desynced_) {
    const double moved = away || was_away_ ? 0 : seconds;
    if (membership_.member()) {
      play(moved, awake);
    } else {
      look_on(moved, awake);
    }
    follow_roster();
  }
  news_ = news_ || away != was_away_;
  was_away_ = away;
  for (int peer = 0; peer < max_peers && !alone_; ++peer) send_to(peer, now_);
  news_ = false;
}

void Peer::play(double seconds, double awake) {
  if (!away && heard_everyone()) {
    const Tick limit = std::min(log_.confirmed() + max_prediction, last_tick - max_input_delay);
    waited_ = clock_.keep_pace(seconds, membership_.others(), limit) ? 0 : waited_ + awake;
    choose_input_delay();
    for (Tick tick = log_.held(setup_.self); tick < clock_.tick() + input_delay_; ++tick) {
      const Input input = terminal_.sample();
      if (input != log_.at(tick, setup_.self)) urgent_until_ = tick + 2;
      news_ = news_ || tick < urgent_until_;
      log_.add(setup_.self, input);
    }
  }
  const auto before = std::pair(membership_.roster(), membership_.vote());
  membership_.update(
      awake, {.clock = clock_.tick(), .away = away, .keepers = keepers_.known().keepers, .waited = waited_});
  news_ = news_ || before != std::pair(membership_.roster(), membership_.vote());
}

// A tick of delay hides 17 ms of the way. Near peers need none, and for far ones more would be felt.
void Peer::choose_input_delay() {
  if (clock_.tick() < next_delay_choice_) return;
  next_delay_choice_ = clock_.tick() + 300;
  double longest = 0;
  for (const int peer : membership_.others()) longest = std::max(longest, links_[peer].round_trip);
  input_delay_ = std::min(static_cast<Tick>(longest / 0.045), max_input_delay);
}

void Peer::look_on(double seconds, double awake) {
  clock_.trail(seconds, log_.confirmed());
  stranded_ = has_source() || away ? 0 : stranded_ + awake;
  if (may_take_over() && heir() == setup_.self && keepers_.known().keepers == Seats::only(setup_.self))
    take_over();
}

// What was stored may lack the last inputs, and with them the match's end. So everyone who may have seen more
// has to be here, and whoever knows the most goes on.
bool Peer::may_take_over() const {
  if (setup_.self >= setup_.seats || stranded_ < take_over_time || ended_elsewhere_) return false;
  return (log_.confirmed() > 0 || recalled_) && !behind() && awaited().empty();
}

int Peer::heir() const {
  std::pair best(log_.confirmed(), setup_.self);
  for (const int seat : Seats::first(setup_.seats)) {
    const Link& link = links_[seat];
    const bool current =
        link.live() && !link.last.member && link.last.roster.epoch >= membership_.roster().epoch;
    if (current && link.last.confirmed > best.first) best = {link.last.confirmed, seat};
  }
  return best.second;
}

void Peer::take_over() {
  uint32_t epoch = membership_.roster().epoch;
  for (const int seat : Seats::first(setup_.seats)) epoch = std::max(epoch, links_[seat].last.roster.epoch);
  membership_.take_over(epoch + unseen_changes);
}

Seats Peer::awaited() const {
  const Seats keepers = keepers_.known().keepers;
  const Tick known = log_.confirmed();
  Seats awaited;
  for (const int seat : Seats::first(setup_.seats) - Seats::only(setup_.self)) {
    const Link& link = links_[seat];
    bool missing = keepers.has(seat) && (!link.live() || link.last.away || !link.last.member);
    if (!membership_.member()) {
      const bool flew = known == 0 || members().has(seat) || log_.at(known - 1, seat) != absent;
      const bool first =
          !keepers.has(setup_.self) || std::pair(link.last.confirmed, -seat) > std::pair(known, -setup_.self);
      missing =
          (keepers.has(seat) && first) || ((keepers.has(seat) || flew) && (!link.live() || link.last.member));
    }
    if (missing) awaited = awaited | Seats::only(seat);
  }
  return awaited;
}

Tick Peer::simulate() {
  if (desynced_) return rollback_.run_to(rollback_.settled(), log_);
  return rollback_.run_to(clock_.tick(), log_);
}

bool Peer::has_source() const {
  return source_ >= 0 && links_[source_].live() && links_[source_].last.member;
}

bool Peer::ready() const {
  return !membership_.member() && setup_.self < setup_.seats && !away && proven_ &&
         log_.confirmed() <= source_confirmed_ && rollback_.tick() + caught_up >= source_confirmed_;
}

bool Peer::heard_everyone() const {
  if (membership_.roster().epoch > 0) return true;
  for (const int peer : membership_.others())
    if (!links_[peer].heard) return false;
  return true;
}

Tick Peer::horizon() const {
  return membership_.member() ? clock_.tick() : std::max(source_confirmed_, log_.confirmed());
}

bool Peer::behind() const { return !desynced_ && rollback_.settled() + caught_up < log_.confirmed(); }

Standing Peer::standing() const {
  if (desynced_) return Standing::Desynced;
  if (behind() && rollback_.tick() == rollback_.settled()) return Standing::CatchingUp;
  if (membership_.member()) {
    if (!heard_everyone()) return Standing::Starting;
    return waited_ > 0 ? Standing::Waiting : Standing::Playing;
  }
  if (!has_source()) return source_ < 0 && now_ < 3 * patience ? Standing::Starting : Standing::Stranded;
  const bool current = rollback_.tick() + caught_up >= source_confirmed_;
  return current && setup_.self >= setup_.seats ? Standing::Watching : Standing::CatchingUp;
}

}  // namespace shardwake::net
