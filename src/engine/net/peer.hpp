// One machine's part in a match. It has no sockets and no clock: packets and the time go in, packets come
// out, and it asks the game to save, load and advance. Packets may be lost, repeated, reordered or hostile.
//
// Call `pump` and then `simulate` once a frame. Pumping costs almost nothing, and is all that the others wait
// for, so call it more often when frames are slow or have stopped.
#pragma once

#include <span>

#include "engine/net/history.hpp"
#include "engine/net/keepers.hpp"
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

/// What a peer must know after a reload, besides the confirmed inputs. Store both before passing on a
/// proposal, and whenever this changes.
struct Memory {
  uint32_t epoch = 0;  // These two are of its roster.
  Seats members;
  Entry entry;

  bool operator==(const Memory&) const = default;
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
  /// Takes in the room as it is now. Returns what to write over its entry, until that has been done.
  [[nodiscard]] std::optional<Entry> consult(const RoomView& room);
  /// Leaves the others for good, and goes on from the confirmed tick. That is no longer the match's story.
  void go_alone();

  /// For a late peer, before anything else: what it had stored.
  void recall(const Memory& memory, std::span<const Inputs> confirmed);
  [[nodiscard]] Memory memory() const { return {membership_.roster().epoch, members(), keepers_.known()}; }
  [[nodiscard]] const InputLog& log() const { return log_; }

  [[nodiscard]] Standing standing() const;
  [[nodiscard]] bool alone() const { return alone_; }
  /// The game has many confirmed ticks still to play, so it is worth simulating more often than each frame.
  [[nodiscard]] bool behind() const;
  /// The seats without which this peer cannot go on just now.
  [[nodiscard]] Seats awaited() const;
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
  void step_back();
  void compare_hashes(Link& link);
  void follow_roster();

  void play(double seconds, double awake);
  void choose_input_delay();
  void look_on(double seconds, double awake);
  [[nodiscard]] bool has_source() const;
  [[nodiscard]] bool may_take_over() const;
  [[nodiscard]] int heir() const;
  void take_over();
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
  Keepers keepers_;
  Rollback rollback_;
  MatchClock clock_;
  std::array<HistorySender, max_peers> pupils_{};
  HistoryReceiver lessons_;
  Packet packet_;
  ByteWriter bytes_;

  std::optional<double> began_;
  double now_ = 0;
  bool was_away_ = false;
  bool was_member_;
  double waited_ = 0;
  double stranded_ = 0;
  int source_ = -1;  // The member whose history an outsider follows.
  Tick source_confirmed_ = 0;
  Tick step_back_ = 0;   // How much of the log the last fork undid.
  bool proven_ = false;  // The log is known to be the source's.
  Tick input_delay_ = 1;
  Tick next_delay_choice_ = 60;
  Tick urgent_until_ = 0;  // A changed input goes out on every tick until then.
  bool news_ = true;       // There is something that should not wait for the next routine packet.
  bool desynced_ = false;
  bool ended_elsewhere_ = false;
  bool recalled_ = false;
  bool alone_ = false;
};

}  // namespace shardwake::net
