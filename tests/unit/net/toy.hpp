// A game whose state is a hash of its inputs, with a player who changes input a few times a second.
#pragma once

#include <doctest/doctest.h>

#include "engine/core/hasher.hpp"
#include "network.hpp"

namespace shardwake::net::testing {

class Toy : Simulation, Terminal {
 public:
  Toy(const Setup& setup, Send send)
      : self_(setup.self), send_(std::move(send)), dice_(setup.life), peer_(setup, *this, *this) {}

  Peer& peer() { return peer_; }

  Tick frame(double now, bool hidden) {
    peer_.away = hidden || result_.has_value();
    peer_.pump(now);
    return hidden ? 0 : peer_.simulate();
  }

  [[nodiscard]] std::optional<uint64_t> result() const { return result_; }

  /// The ticks in which a seat was absent, by the confirmed inputs.
  [[nodiscard]] size_t absences(int seat) const {
    return std::ranges::count_if(confirmed, [seat](const Inputs& inputs) { return inputs[seat] == absent; });
  }

  std::vector<Inputs> confirmed;
  Inputs newest{};
  int restarts = 0;
  float restlessness = 0.1F;
  std::optional<Input> forced;
  Tick bug_at = 0;  // The game goes wrong at this tick.
  Tick ends_at = 0;

 private:
  struct State {
    Tick tick = 0;
    Hasher hasher;
  };

  void save() override { saved_ = state_; }
  void load() override { state_ = saved_; }
  [[nodiscard]] uint64_t state_hash() const override { return state_.hasher.value(); }

  void advance(const Inputs& inputs, bool is_confirmed) override {
    if (is_confirmed) {
      if (state_.tick != confirmed.size()) FAIL("A confirmed tick came out of turn.");
      confirmed.push_back(inputs);
    }
    newest = inputs;
    for (const Input input : inputs) state_.hasher.add(input);
    if (++state_.tick == bug_at) state_.hasher.add(1);
    if (is_confirmed && state_.tick == ends_at && !result_) result_ = state_hash();
  }

  void restart() override {
    state_ = {};
    confirmed.clear();
    ++restarts;
  }

  /// Bits 8 and 9 tell whose input it is.
  Input sample() override {
    if (dice_.chance(restlessness)) held_ = static_cast<Input>(dice_.below(255) + 1 + (self_ << 8));
    return forced.value_or(held_);
  }

  void send(int peer, std::span<const uint8_t> packet) override { send_(peer, packet); }

  int self_;
  Send send_;
  Random dice_;
  Input held_ = 0;
  State state_, saved_;
  std::optional<uint64_t> result_;
  Peer peer_;
};

struct ToyMatch : Network<Toy> {
  explicit ToyMatch(int seat_count, Weather sky = {}, uint32_t seed = 1, Tick ends_at = 0)
      : Network(seat_count, sky, seed, [ends_at](const Setup& setup, Send send) {
          auto toy = std::make_unique<Toy>(setup, std::move(send));
          toy->ends_at = ends_at;
          return toy;
        }) {}

  /// Both have confirmed the same inputs, as far as both have got, and that is at least `ticks`.
  bool agree(int a, int b, size_t ticks) {
    const auto &first = player(a).confirmed, &second = player(b).confirmed;
    const size_t common = std::min(first.size(), second.size());
    return common >= ticks && std::equal(first.begin(), first.begin() + common, second.begin());
  }

  bool become_whole(double seconds) {
    return run_until([this] { return whole(); }, seconds);
  }
};

}  // namespace shardwake::net::testing
