// One run of the game: a pure function of its Config and of the Inputs given to each tick.
// It sees no window, clock or file. game/rules lists the plugins that each mode is made of.
#pragma once

#include <cstdint>

#include "ecs/ecs.hpp"
#include "engine/core/bump_memory.hpp"
#include "game/journal.hpp"
#include "game/model/config.hpp"
#include "game/model/input.hpp"
#include "game/model/status.hpp"
#include "game/rulebook.hpp"

namespace shardwake::game {

class Game {
 public:
  /// `config` must have no config_error, and its rules version must be in the rulebook.
  /// The number of threads never changes a result.
  explicit Game(const Config& config, int threads = 1, Rulebook rulebook = shipped_rules());

  /// After the run is over, things drift on and the result stands still.
  void tick(const Inputs& inputs);

  /// The same, with inputs that may prove wrong. The journal leaves the run's end for a tick that is certain.
  void guess(const Inputs& inputs);

  [[nodiscard]] const Config& config() const { return config_; }
  [[nodiscard]] Status status() const;

  [[nodiscard]] bool over() const;
  /// The ids of the upgrades owned, and of each wave's modifier or boss. Empty outside a Voyage.
  [[nodiscard]] std::vector<Id> build() const;
  [[nodiscard]] std::vector<Id> route() const;

  /// Of the dice, the status, and every body's place, motion and health. Any difference between two runs soon
  /// reaches those, and unlike world().hash() it stays the same when a component is renamed or gains a field.
  [[nodiscard]] uint64_t hash() const;

  [[nodiscard]] ecs::Snapshot snapshot() const { return app_.snapshot(); }
  /// Reuses the memory of `into`.
  void snapshot(ecs::Snapshot& into) const { app_.snapshot(into); }
  /// Jumps to another time, from which every event is news.
  void restore(const ecs::Snapshot& snapshot);
  /// Goes back a few ticks in order to play them again. The journal does not repeat itself.
  void roll_back(const ecs::Snapshot& snapshot);

  [[nodiscard]] const Journal& journal() const { return journal_; }
  [[nodiscard]] const Rules& rules() const { return *rules_; }
  [[nodiscard]] const Features& has() const { return rules_->mode(config_.mode).features; }

  [[nodiscard]] ecs::App& app() { return app_; }
  [[nodiscard]] const ecs::World& world() const { return app_.world(); }

 private:
  Config config_;
  const Rules* rules_;
  Journal journal_;
  BumpMemory memory_{size_t{4} << 20U};  // What the world grows into, so that no tick needs the heap.
  ecs::App app_;
};

}  // namespace shardwake::game
