// Runs the game ahead on guesses, and runs it again when a guess was wrong.
//
// There is one saved state, at a confirmed tick. A rollback loads it, plays the ticks confirmed since, saves,
// and guesses on to the present. So the game passes through every confirmed tick exactly once, in order.
#pragma once

#include <optional>

#include "engine/net/input_log.hpp"

namespace shardwake::net {

/// All that this layer asks of a game.
class Simulation {
 public:
  virtual ~Simulation() = default;

  virtual void save() = 0;
  /// Goes back to the last save.
  virtual void load() = 0;
  /// What must never be taken back belongs to the ticks that are `confirmed`.
  virtual void advance(const Inputs& inputs, bool confirmed) = 0;
  [[nodiscard]] virtual uint64_t state_hash() const = 0;
  /// Goes back to before the first tick: the match went on another way, from before this peer's last ticks.
  virtual void restart() = 0;
};

class Rollback {
 public:
  static constexpr Tick ticks_per_check = 30;
  /// Bounds a frame's work while catching up.
  static constexpr Tick most_ticks_at_once = 600;

  explicit Rollback(Simulation& simulation) : simulation_(simulation) {}

  /// Brings the game to `target`, which is at most max_prediction past the log's confirmed tick.
  /// Returns how many ticks were played again.
  Tick run_to(Tick target, const InputLog& log);
  void restart();

  [[nodiscard]] Tick tick() const { return tick_; }
  /// How far the game has been given confirmed ticks.
  [[nodiscard]] Tick settled() const { return settled_; }

  [[nodiscard]] Check newest_check() const { return checks_[settled_ / ticks_per_check % checks_.size()]; }
  /// Whether this game had that hash at that tick. Nothing if it has not got there, or no longer knows.
  [[nodiscard]] std::optional<bool> agrees(Check check) const;

 private:
  /// Right guesses need no rollback, but their ticks must be settled some time.
  static constexpr Tick most_unsettled = 12;

  [[nodiscard]] bool guessed_wrong(const InputLog& log) const;
  void settle(Tick up_to, const InputLog& log);

  Simulation& simulation_;
  Tick tick_ = 0;
  Tick settled_ = 0;
  bool saved_ = false;  // The save is of the settled tick.
  std::array<Inputs, 128> guesses_{};
  static_assert(max_prediction + most_unsettled <= 128);
  std::array<Check, 32> checks_{};
};

}  // namespace shardwake::net
