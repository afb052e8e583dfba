// One machine's part in a match. It has no sockets and no clock: packets and the time go in, packets come
// out, and it asks the game to save, load and advance. Packets may be lost, repeated, reordered or hostile.
//
// Call `pump` and then `simulate` once a frame. Pumping costs almost nothing, and is all that the others wait
// for, so call it more often when frames are slow or have stopped.
#pragma once

#include <span>

#include "engine/net/history.hpp"
#include "engine/net/match_clock.hpp"
#include "engine/net/membership.hpp"
#include "engine/net/rollback.hpp"

namespace shardwake::net {

/// The player, and the way to the other peers.
class Terminal {
 public:
  virtual ~Terminal() = default;

  /// Called once for each tick that this peer plays.
  virtual Input sample() = 0;
  virtual void send(int peer, std::span<const uint8_t> packet) = 0;
};

struct Setup {
  int seats = 2;
  int self = 0;        // A seat, or a later number for a watcher.
  uint16_t match = 0;  // Packets of other matches are ignored.
  uint32_t life = 0;   // Random.
  bool late = false;   // The match is under way, so it has to be caught up with.
};

enum class Standing : uint8_t {
  Starting,  // Has yet to hear from everyone.
  Playing,
  Waiting,     // Has guessed as far ahead as it may.
  CatchingUp,  // Is replaying the match.
  Watching,
  Stranded,  // Is outside the roster, and hears nobody who is in it.
  Desynced,  // Two games differed after the same inputs. It is for good.
};

class Peer {
 public:
  Peer(const Setup& setup, Simulation& simulation, Terminal& terminal);
  Peer(const Peer&) = delete;
  Peer& operator=(const Peer&) = delete;

  /// The transport must vouch for `from`. `now` is in seconds, from any start.
  void receive(int from, std::span<const uint8_t> bytes, double now);
  /// Moves the clock, takes the player's inputs, and sends what is due.
  void pump(double now);
  /// Brings the game up to the clock. Returns how many ticks were rolled back.
  Tick simulate();

  /// The transport knows that a peer has gone, so there is no need to wait for it.
  void lose(int peer);
  /// While set, the others are asked to go on without this peer. Afterwards it gets its seat back.
  bool away = false;
  /// The transport doubts its own connection. Then silence is no reason to go on alone, for a while.
  bool cut_off = false;

  [[nodiscard]] Standing standing() const;
  [[nodiscard]] Seats members() const { return membership_.roster().members; }
  [[nodiscard]] Tick tick() const { return rollback_.tick(); }
  [[nodiscard]] Tick settled() const { return rollback_.settled(); }
  /// The newest tick that this peer has heard of.
  [[nodiscard]] Tick horizon() const;
  [[nodiscard]] float alpha() const { return clock_.alpha(); }
  [[nodiscard]] Tick input_delay() const { return input_delay_; }
  [[nodiscard]] const Link& link(int peer) const { return links_[peer]; }

 private:
  void receive_as_member(int from, double now);
  void receive_as_outsider(int from);
  void compare_hashes(Link& link);
  void follow_roster();

  void play(double seconds, double awake);
  void choose_input_delay();
  void look_on(double seconds, double awake);
  [[nodiscard]] bool has_source() const;
  [[nodiscard]] bool ready() const;
  [[nodiscard]] bool heard_everyone() const;

  [[nodiscard]] Status status() const;
  [[nodiscard]] double send_interval(int peer) const;
  void send_to(int peer, double now);

  Setup setup_;
  Terminal& terminal_;
  Links links_{};
  InputLog log_;
  Membership membership_;
  Rollback rollback_;
  MatchClock clock_;
  std::array<HistorySender, max_peers> pupils_{};
  HistoryReceiver lessons_;
  Packet packet_;
  ByteWriter bytes_;

  std::optional<double> began_;
  double now_ = 0;
  bool was_away_ = false;
  bool was_cut_off_ = false;
  bool was_member_;
  double waited_ = 0;
  double stranded_ = 0;
  int source_ = -1;  // The member whose history an outsider follows.
  Tick source_confirmed_ = 0;
  bool proven_ = false;  // The log is known to be the source's.
  Tick input_delay_ = 1;
  Tick next_delay_choice_ = 60;
  Tick urgent_until_ = 0;  // A changed input goes out on every tick until then.
  bool news_ = true;       // There is something that should not wait for the next routine packet.
  bool desynced_ = false;
};

}  // namespace shardwake::net
