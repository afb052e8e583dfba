// A match on a simulated network, in simulated time. The unit tests play a toy on it, and the soak the game.
#pragma once

#include <algorithm>
#include <functional>
#include <map>
#include <memory>
#include <vector>

#include "engine/core/random.hpp"
#include "engine/net/peer.hpp"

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
template <class Player>
class Network {
 public:
  struct Machine {
    std::unique_ptr<Player> player;
    double frame_seconds = 1 / tick_rate;
    double clock_rate = 1;
    bool hidden = false;
    bool frozen = false;     // Runs no code, and packets to it are lost.
    bool unplugged = false;  // Runs, but nothing gets in or out.
    double next_frame = 0;
    uint64_t frames = 0, waiting_frames = 0, rolled_back = 0, rollbacks = 0;
    std::array<uint64_t, max_peers> bytes_to{}, packets_to{};
    std::array<bool, max_peers> deaf_to{};
  };
  using Maker = std::function<std::unique_ptr<Player>(const Setup&, Send)>;

  Network(int seat_count, Weather sky, uint32_t seed, Maker maker)
      : seats(seat_count), weather(sky), dice_(seed, 77), maker_(std::move(maker)) {
    for (int seat = 0; seat < seats; ++seat) boot(seat, false);
  }
  Network(const Network&) = delete;
  Network& operator=(const Network&) = delete;

  /// Starts a machine from nothing, as a page does that loads.
  void boot(int self, bool late = true) {
    Machine& machine = machines[self];
    machine.next_frame = now + dice_.range(0, 0.016F);
    machine.frozen = false;
    machine.player = maker_({.seats = seats, .self = self, .match = 7, .life = dice_.next(), .late = late},
                            [this, self](int to, std::span<const uint8_t> bytes) { post(self, to, bytes); });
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
    machine.unplugged = peer(victim).cut_off = kind == 2;
    machine.hidden = kind == 3;
    if (kind == 4) machine.frame_seconds = dice_.range(0.05F, 0.4F);
    if (kind == 5) machine.deaf_to[dice_.below(static_cast<uint32_t>(seats))] = true;
    if (kind == 6) machine.unplugged = true;
    run(seconds);
    machine.frozen = machine.unplugged = peer(victim).cut_off = machine.hidden = false;
    machine.frame_seconds = 1 / tick_rate;
    machine.deaf_to = {};
    if (kind == 0 && knows_match_besides(victim)) boot(victim);
  }

  Player& player(int self) { return *machines[self].player; }
  Peer& peer(int self) { return player(self).peer(); }
  Random& dice() { return dice_; }

  int seats;
  Weather weather;
  double now = 0;
  std::array<Machine, max_peers> machines{};
  /// May change a packet on its way.
  std::function<void(int from, int to, std::vector<uint8_t>& bytes)> tamper;

 private:
  struct Flight {
    int from, to;
    std::vector<uint8_t> bytes;
  };

  // A match that everyone reloads at once is gone.
  bool knows_match_besides(int victim) {
    for (int seat = 0; seat < seats; ++seat)
      if (seat != victim && peer(seat).standing() == Standing::Playing) return true;
    return false;
  }

  void post(int from, int to, std::span<const uint8_t> bytes) {
    machines[from].bytes_to[to] += bytes.size();
    ++machines[from].packets_to[to];
    if (machines[from].unplugged || dice_.chance(weather.loss)) return;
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
      if (machine.player && !machine.frozen && !machine.unplugged && !machine.deaf_to[from])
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
  }

  Random dice_;
  Maker maker_;
  std::multimap<double, Flight> flights_;
};

}  // namespace shardwake::net::testing
