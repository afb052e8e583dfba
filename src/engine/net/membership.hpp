// Agrees who is in the match, and from which tick. No peer is special, so the host may drop like any other.
//
// The invariant: a tick is confirmed only when every member holds all of its inputs. So when a seat drops,
// the members cut its inputs where the shortest copy ends. Nobody has confirmed past there, and nobody has to
// pass on another's inputs.
//
// To change the roster, the members vote. A voter confirms nothing more and takes no more inputs from those
// that its vote leaves out, and its vote can only shrink. When all in a vote agree, the lowest of them works
// out the ticks and the rest adopt them. The game runs on throughout.
//
// No vote leaves out a keeper (see keepers.hpp), so of peers that cannot hear each other only one side goes
// on. The others wait with the old roster. When they hear of the new one they step out, and come back in.
#pragma once

#include "engine/net/input_log.hpp"
#include "engine/net/link.hpp"

namespace shardwake::net {

/// Whether `a` is the one to follow.
[[nodiscard]] bool outranks(const Roster& a, const Roster& b);

class Membership {
 public:
  /// What the peer knows that the links do not say.
  struct Outlook {
    Tick clock = 0;
    bool away = false;
    Seats keepers;
    double waited = 0;  // Seconds for which the clock has stood at its limit.
  };

  Membership(int self, int seats, bool member, const Links& links, InputLog& log);

  [[nodiscard]] bool member() const { return member_; }
  [[nodiscard]] const Roster& roster() const { return roster_; }
  [[nodiscard]] const Change& change() const { return change_; }
  [[nodiscard]] Seats vote() const { return vote_; }
  [[nodiscard]] Seats others() const { return roster_.members - Seats::only(self_); }
  /// The keepers as they would have to be for this peer's votes, as of the last update.
  [[nodiscard]] Seats wanted_keepers(Seats keepers) const;

  /// Whether a packet comes from a member of this roster, who may not have heard of the last change yet.
  [[nodiscard]] bool is_fellow(int peer, const Status& status) const;
  [[nodiscard]] bool takes_inputs_of(int seat) const { return vote_.empty() || vote_.has(seat); }

  /// Takes the roster in a packet, if it is the next one and this peer has agreed to be in it.
  void adopt(const Status& status, bool ready);
  /// For a member: confirms ticks, votes, and steps out if the match has gone on without it.
  void update(double seconds, const Outlook& outlook);

  /// For an outsider.
  void follow(const Roster& roster) { roster_ = roster; }
  /// Goes on alone from the confirmed tick, with a roster that outranks any of `epoch`.
  void take_over(uint32_t epoch);

 private:
  void confirm();
  [[nodiscard]] bool outvoted(Seats keepers) const;
  [[nodiscard]] Seats suspects(const Outlook& outlook) const;
  [[nodiscard]] Seats applicants() const;
  [[nodiscard]] Seats voters() const;
  void revise_vote(Seats suspects, Seats keepers);
  [[nodiscard]] Seats dissenters() const;
  void decide(Tick clock);
  void install(const Roster& roster, const Change& change);

  int self_;
  Seats seats_;
  const Links& links_;
  InputLog& log_;
  bool member_;
  Roster roster_;
  Change change_;
  Seats vote_;
  Seats unwanted_;       // The members that this peer would go on without.
  double vote_age_ = 0;  // Seconds since the vote last changed, and since the roster did.
  double roster_age_ = 0;
};

}  // namespace shardwake::net
