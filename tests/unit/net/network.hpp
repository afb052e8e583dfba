// A match on a simulated network, in simulated time. The unit tests play a toy on it, and the soak the game.
#pragma once

#include <algorithm>
#include <functional>
#include <map>
#include <memory>
#include <set>
#include <vector>

#include "engine/core/random.hpp"
#include "engine/net/peer.hpp"
#include "room.hpp"

namespace shardwake::net::testing {

struct Weather {
  float round_trip = 0.05F;  // Seconds.
  float jitter = 0;          // Each way, a packet takes up to this much more or less, and so may overtake.
  float loss = 0;
  float duplicates = 0;
};

inline constexpr Weather poor_weather{
    .round_trip = 0.15F, .jitter = 0.03F, .loss = 0.05F, .duplicates = 0.01F};

using Send = std::function<void(int peer, std::span<const uint8_t> packet)>;

/// A `Player` is a game with a `Peer& peer()`, and a `frame(now, hidden)` that returns the ticks rolled back.
/// If it can end, it has a `result()`. Around each, a machine does what the page does: it stores the match,
/// and carries the room's note.
template <class Player>
class Network {
 public:
  /// What outlasts a reload.
  struct Stored {
    Memory memory;
    std::vector<Inputs> inputs;
    std::optional<uint64_t> result;
    double at = 0;
  };

  struct Machine {
    Stored stored;
    std::unique_ptr<Player> player;
    double frame_seconds = 1 / tick_rate;
    double clock_rate = 1;
    bool hidden = false;
    bool frozen = false;     // Runs no code, and packets to it are lost.
    bool unplugged = false;  // Runs, but nothing gets in or out.
    bool deaf = false;       // Runs and sends, but nothing gets in.
    double next_frame = 0, next_visit = 0;
    uint64_t frames = 0, waiting_frames = 0, rolled_back = 0, rollbacks = 0;
    std::array<uint64_t, max_peers> bytes_to{}, packets_to{};
    std::array<bool, max_peers> deaf_to{};
  };
  using Maker = std::function<std::unique_ptr<Player>(const Setup&, Send)>;

  Network(int seat_count, Weather sky, uint32_t seed, Maker maker)
      : seats(seat_count), weather(sky), room(seat_count), dice_(seed, 77), maker_(std::move(maker)) {
    for (int seat = 0; seat < seats; ++seat) boot(seat, false);
  }
  Network(const Network&) = delete;
  Network& operator=(const Network&) = delete;

  /// Starts a machine from what it has stored, as a page does that loads.
  void boot(int self, bool late = true) {
    Machine& machine = machines[self];
    machine.next_frame = now + dice_.range(0, 0.016F);
    machine.frozen = false;
    machine.player = maker_({.seats = seats, .self = self, .match = 7, .life = dice_.next(), .late = late},
                            [this, self](int to, std::span<const uint8_t> bytes) { post(self, to, bytes); });
    if (self >= seats) return;
    room.hang_up(self);
    if (late) peer(self).recall(machine.stored.memory, machine.stored.inputs);
  }

  /// A page that closes in good order stores the match first.
  void reload(int self) {
    store(self);
    boot(self);
  }

  void run(double seconds) {
    for (const double end = now + seconds; now < end;) step();
  }

  /// False if it does not come true in that time.
  bool run_until(const std::function<bool()>& done, double seconds) {
    for (const double end = now + seconds; !done(); step())
      if (now > end) return false;
    return true;
  }

  /// Everyone is playing with everyone.
  [[nodiscard]] bool whole() {
    for (int seat = 0; seat < seats; ++seat)
      if (peer(seat).standing() != Standing::Playing || peer(seat).members() != Seats::first(seats))
        return false;
    return true;
  }

  /// One machine has trouble of some kind for a while, and then it is over.
  void mishap() {
    const auto victim = static_cast<int>(dice_.below(static_cast<uint32_t>(seats)));
    Machine& machine = machines[victim];
    const float seconds = dice_.range(0.1F, 3);
    const uint32_t kind = dice_.below(7);
    machine.frozen = kind <= 1;
    machine.deaf = kind == 2;
    machine.hidden = kind == 3;
    if (kind == 4) machine.frame_seconds = dice_.range(0.05F, 0.4F);
    if (kind == 5) machine.deaf_to[dice_.below(static_cast<uint32_t>(seats))] = true;
    if (kind == 6) machine.unplugged = true;
    run(seconds);
    machine.frozen = machine.unplugged = machine.deaf = machine.hidden = false;
    machine.frame_seconds = 1 / tick_rate;
    machine.deaf_to = {};
    if (kind == 0) boot(victim);
  }

  /// For that long, troubles of every kind come and go at random and on top of each other, the server's too.
  void turmoil(double seconds) {
    for (const double end = now + seconds; now < end; run(dice_.range(0, dice_.chance(0.5F) ? 0.3F : 3))) {
      const auto victim = static_cast<int>(dice_.below(static_cast<uint32_t>(seats)));
      Machine& machine = machines[victim];
      const uint32_t kind = dice_.below(16);
      if (kind == 0) machine.frozen = true;
      if (kind == 1) machine.unplugged = true;
      if (kind == 2) machine.deaf = true;
      if (kind == 3) machine.hidden = true;
      if (kind == 4) machine.deaf_to[dice_.below(static_cast<uint32_t>(seats))] = true;
      if (kind == 5) reload(victim);
      if (kind == 6) boot(victim);
      if (kind == 7) room.restart(now + dice_.range(0, 2));
      for (int seat = 0; kind == 8 && seat < seats; ++seat) dice_.chance(0.5F) ? reload(seat) : boot(seat);
      if (kind > 8) mend(victim);
    }
  }

  void mend(int self) {
    Machine& machine = machines[self];
    machine.frozen = machine.unplugged = machine.deaf = machine.hidden = false;
    machine.deaf_to = {};
  }

  /// Every seat has seen a result, or been told one.
  [[nodiscard]] bool all_know_the_result() const {
    for (int seat = 0; seat < seats; ++seat)
      if (!machines[seat].stored.result && !room.note_seen_by(seat).result) return false;
    return true;
  }

  Player& player(int self) { return *machines[self].player; }
  Peer& peer(int self) { return player(self).peer(); }
  Random& dice() { return dice_; }

  int seats;
  Weather weather;
  Room room;
  bool relayed = false;  // Packets go through the server, so they stop while it restarts.
  /// Every result that any machine has ever claimed.
  std::set<uint64_t> results;
  double now = 0;
  std::array<Machine, max_peers> machines{};
  /// May change a packet on its way.
  std::function<void(int from, int to, std::vector<uint8_t>& bytes)> tamper;

 private:
  struct Flight {
    int from, to;
    std::vector<uint8_t> bytes;
  };

  void store(int seat) {
    Stored& stored = machines[seat].stored;
    const InputLog& log = peer(seat).log();
    stored.memory = peer(seat).memory();
    stored.at = now;
    stored.inputs.clear();
    for (Tick tick = 0; tick < log.confirmed(); ++tick) stored.inputs.push_back(log.at(tick));
  }

  void tend(int seat) {
    Machine& machine = machines[seat];
    const double delay = weather.round_trip / 4;  // The server is half way.
    room.carry(seat, now, delay, !machine.unplugged, !machine.unplugged && !machine.frozen && !machine.deaf);
    if (machine.frozen || peer(seat).alone()) return;
    Stored& stored = machine.stored;
    if constexpr (requires { player(seat).result(); }) {
      if (const std::optional<uint64_t> result = player(seat).result()) {
        results.insert(*result);
        if (!std::exchange(stored.result, result)) store(seat);
      }
    }
    if (stored.memory != peer(seat).memory() || now > stored.at + 5) store(seat);
    if (now < machine.next_visit) return;

    machine.next_visit = now + 0.1;
    Room::Note note = room.note_seen_by(seat);
    if (const std::optional<Entry> proposal = peer(seat).consult(room.view(seat, now))) {
      store(seat);
      note.entry = *proposal;
    }
    if (!note.result) note.result = stored.result;
    room.write(seat, peer(seat).memory().entry, note, now + delay);
  }

  void post(int from, int to, std::span<const uint8_t> bytes) {
    machines[from].bytes_to[to] += bytes.size();
    ++machines[from].packets_to[to];
    if (machines[from].unplugged || (relayed && !room.up(now)) || dice_.chance(weather.loss)) return;
    Flight flight{from, to, {bytes.begin(), bytes.end()}};
    if (tamper) tamper(from, to, flight.bytes);
    for (int copies = dice_.chance(weather.duplicates) ? 2 : 1; copies > 0; --copies)
      flights_.emplace(now + std::max(weather.round_trip / 2 + dice_.spread(weather.jitter), 0.0F), flight);
  }

  void step() {
    now += 0.001;
    while (!flights_.empty() && flights_.begin()->first <= now) {
      const auto node = flights_.extract(flights_.begin());
      const auto& [from, to, bytes] = node.mapped();
      const Machine& machine = machines[to];
      if (machine.player && !machine.frozen && !machine.unplugged && !machine.deaf && !machine.deaf_to[from])
        peer(to).receive(from, bytes, now * machine.clock_rate);
    }
    for (Machine& machine : machines) {
      if (!machine.player || machine.frozen || now < machine.next_frame) continue;
      machine.next_frame = std::max(machine.next_frame + machine.frame_seconds, now);
      const Tick depth = machine.player->frame(now * machine.clock_rate, machine.hidden);
      machine.rolled_back += depth;
      machine.rollbacks += depth > 0 ? 1 : 0;
      machine.waiting_frames += machine.player->peer().standing() == Standing::Waiting ? 1 : 0;
      ++machine.frames;
    }
    for (int seat = 0; seat < seats; ++seat) tend(seat);
  }

  Random dice_;
  Maker maker_;
  std::multimap<double, Flight> flights_;
};

}  // namespace shardwake::net::testing
