#include "engine/net/membership.hpp"

#include <algorithm>
#include <tuple>

#include "engine/core/hasher.hpp"

namespace shardwake::net {
namespace {

// All in seconds.
constexpr double patience_at_start = 8;  // A slow machine may still be setting the game up.
constexpr double dispute_time = 0.5;     // Before taking another's word that a third has gone.
constexpr double deadlock_time = 2;
constexpr double rest_between_joins = 0.5;

constexpr Tick join_notice = 20;  // Ticks for the news of a join to go round.

uint32_t roster_id(Seats members, const Change& change) {
  Hasher hasher;
  hasher.add(change.parent);
  hasher.add(members.bits);
  for (const Tick tick : change.ticks) hasher.add(tick);
  return static_cast<uint32_t>(hasher.value());
}

}  // namespace

bool outranks(const Roster& a, const Roster& b) {
  if (a.epoch != b.epoch) return a.epoch > b.epoch;
  // Votes only shrink, so of two that were both decided the smaller is the later.
  return a.members.count() < b.members.count();
}

Membership::Membership(int self, int seats, bool member, const Links& links, InputLog& log)
    : self_(self),
      seats_(Seats::first(seats)),
      links_(links),
      log_(log),
      member_(member),
      roster_{.members = member ? seats_ : Seats{}} {}

bool Membership::is_fellow(int peer, const Status& status) const {
  if (!member_ || !status.member || !roster_.members.has(peer)) return false;
  return status.roster == roster_ ||
         (roster_.epoch > 0 && status.roster.id == change_.parent && change_.before.has(peer));
}

void Membership::adopt(const Status& status, bool ready) {
  if (!status.member || !status.change) return;
  const Change& change = *status.change;
  const Seats next = status.roster.members;
  if (change.parent != roster_.id || change.before != roster_.members) return;
  if (status.roster.epoch != roster_.epoch + 1 || !next.has(self_) || !(next - seats_).empty()) return;
  if (member_ ? vote_.empty() : !ready || change.before.has(self_)) return;

  for (const int seat : change.before - next) {
    if (member_ && vote_.has(seat)) return;
    if (change.ticks[seat] < log_.confirmed() || change.ticks[seat] > log_.held(seat)) return;
  }
  for (const int seat : next - change.before) {
    const Tick tick = change.ticks[seat];
    if (tick < log_.held(seat) || tick >= log_.confirmed() + InputLog::max_lead) return;
  }
  install(status.roster, change);
}

void Membership::install(const Roster& roster, const Change& change) {
  for (const int seat : change.before - roster.members) log_.close(seat, change.ticks[seat]);
  for (const int seat : roster.members) log_.open(seat, change.before.has(seat) ? 0 : change.ticks[seat]);
  roster_ = roster;
  change_ = change;
  member_ = true;
  vote_ = unwanted_ = {};
  roster_age_ = 0;
}

void Membership::take_over(uint32_t epoch) {
  log_.truncate(log_.confirmed());
  Change change{.parent = roster_.id};
  change.ticks.fill(log_.confirmed());
  const Seats alone = Seats::only(self_);
  install({epoch + 1, roster_id(alone, change), alone}, change);
}

void Membership::update(double seconds, const Outlook& outlook) {
  vote_age_ += seconds;
  roster_age_ += seconds;
  if (outvoted(outlook.keepers)) {
    member_ = false;
    vote_ = {};
    log_.truncate(log_.confirmed());
    return;
  }
  revise_vote(suspects(outlook), outlook.keepers);
  if (!vote_.empty() && (vote_ & roster_.members).lowest() == self_ && dissenters().empty())
    decide(outlook.clock);
  if (vote_.empty()) confirm();
}

void Membership::confirm() {
  Tick everywhere = last_tick;
  for (const int seat : roster_.members) everywhere = std::min(everywhere, log_.held(seat));
  for (const int peer : others()) {
    if (!links_[peer].in(roster_)) return;
    for (const int seat : roster_.members) everywhere = std::min(everywhere, links_[peer].last.held[seat]);
  }
  log_.confirm(everywhere);
}

// One peer's word does not put another out while a third still plays with it.
bool Membership::outvoted(Seats keepers) const {
  const auto has_gone_on = [this](const Status& status) {
    return !status.roster.members.has(self_) && outranks(status.roster, roster_);
  };
  // Once every keeper has reloaded or gone on without this peer, this roster can never change again.
  Seats staying;
  for (const int peer : keepers) {
    const Link& link = links_[peer];
    if (!link.live() || (link.last.member && !has_gone_on(link.last))) staying = staying | Seats::only(peer);
  }
  if (staying.empty()) return true;

  int balance = 0;
  for (const int peer : seats_) {
    const Link& link = links_[peer];
    if (!link.live() || !link.last.member) continue;
    if (is_fellow(peer, link.last)) --balance;
    if (has_gone_on(link.last)) ++balance;
  }
  return balance > 0;
}

Seats Membership::suspects(const Outlook& outlook) const {
  const bool alone = std::ranges::none_of(links_, &Link::live);
  Seats gone;
  int laggard = -1;
  Tick least = last_tick;
  for (const int peer : others()) {
    const Link& link = links_[peer];
    const bool current = link.heard && link.last.roster == roster_;
    if (current && !link.last.member) gone = gone | Seats::only(peer);
    if (outlook.away) continue;
    const double unheard = change_.before.has(peer) ? link.estranged : std::min(link.estranged, roster_age_);
    if ((current && link.last.away) || link.lost || unheard > (link.heard ? patience : patience_at_start))
      gone = gone | Seats::only(peer);
    const Tick reached = link.in(roster_) ? std::min(log_.held(peer), link.last.held[self_]) : 0;
    if (reached < least) std::tie(least, laggard) = std::pair(reached, peer);
  }
  // A peer that talks but holds the match up is no better than a silent one.
  const bool stuck = outlook.waited > patience && roster_age_ > deadlock_time && vote_.empty() && !alone;
  return gone.empty() && stuck && laggard >= 0 ? Seats::only(laggard) : gone;
}

Seats Membership::applicants() const {
  Seats ready;
  for (const int seat : seats_ - roster_.members) {
    // An applicant knows only what is confirmed, so nothing else may be left of a seat that has gone.
    if (log_.held(seat) > log_.confirmed()) return {};
    const Link& link = links_[seat];
    if (link.live() && link.last.ready && link.last.roster == roster_) ready = ready | Seats::only(seat);
  }
  return ready;
}

Seats Membership::voters() const {
  Seats voting;
  for (const int peer : others())
    if (links_[peer].in(roster_) && !links_[peer].last.vote.empty()) voting = voting | Seats::only(peer);
  return voting;
}

Seats Membership::wanted_keepers(Seats keepers) const {
  if (vote_.empty())
    for (const int peer : others())
      if (links_[peer].silence < patience / 3 && links_[peer].in(roster_))
        keepers = keepers | Seats::only(peer);
  return keepers - unwanted_;
}

void Membership::revise_vote(Seats suspects, Seats keepers) {
  const Seats joining = applicants();
  unwanted_ = suspects;
  if (vote_.empty()) {
    const bool welcoming = !joining.empty() && roster_age_ >= rest_between_joins;
    if ((suspects - keepers).empty() && voters().empty() && !welcoming) return;
    vote_ = roster_.members | joining;
    vote_age_ = 0;
  }
  Seats next = (vote_ - suspects) & (roster_.members | joining);
  for (const int peer : voters() & next) {
    const Seats theirs = links_[peer].last.vote;
    if (!next.has(peer) || !theirs.has(self_)) continue;
    next = next & (vote_age_ > dispute_time ? theirs : theirs | roster_.members);
  }
  if (next == vote_ && vote_age_ > deadlock_time) {
    const Seats blocking = dissenters();
    next = next - (blocking.empty() ? Seats::only((vote_ & roster_.members).lowest()) : blocking);
  }
  next = next | Seats::only(self_);
  unwanted_ = roster_.members - next;
  // A keeper that is outside this vote already may be going on with a roster of its own.
  const Seats staying = vote_ & roster_.members;
  next = next | ((keepers - staying).empty() ? keepers : staying);
  // A joiner holds only what is confirmed here, which may be less than one who leaves has confirmed.
  if (!(roster_.members - next).empty()) next = next & roster_.members;
  if (next != vote_) vote_age_ = 0;
  vote_ = next;
}

Seats Membership::dissenters() const {
  Seats against;
  std::pair furthest(log_.confirmed(), log_.digest(log_.confirmed()));
  for (const int peer : vote_& others()) {
    const Status& theirs = links_[peer].last;
    if (!links_[peer].in(roster_) || theirs.vote != vote_) against = against | Seats::only(peer);
    furthest = std::max(furthest, {theirs.confirmed, theirs.digest});
  }
  if (!against.empty()) return against;
  // To keep the invariant, whoever joins must hold all that anyone has confirmed.
  for (const int peer : vote_ - roster_.members) {
    const Status& theirs = links_[peer].last;
    if (std::pair(theirs.confirmed, theirs.digest) != furthest) against = against | Seats::only(peer);
  }
  return against;
}

void Membership::decide(Tick clock) {
  Change change{.parent = roster_.id, .before = roster_.members};
  const Seats rest = vote_ - Seats::only(self_);
  for (const int seat : roster_.members - vote_) {
    Tick shortest = log_.held(seat);
    for (const int peer : rest) shortest = std::min(shortest, links_[peer].last.held[seat]);
    change.ticks[seat] = std::max(shortest, log_.confirmed());
  }
  const Tick soon = std::min(std::max(clock, log_.held(self_)) + join_notice, last_tick);
  for (const int seat : vote_ - roster_.members) change.ticks[seat] = soon;
  install({roster_.epoch + 1, roster_id(vote_, change), vote_}, change);
}

}  // namespace shardwake::net
