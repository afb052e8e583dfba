// One run of the game: a pure function of its Config and of the Inputs given to each tick.
// It sees no window, clock or file. game.cpp lists the plugins that each mode is made of.
#pragma once

#include <cstdint>

#include "ecs/ecs.hpp"
#include "game/config.hpp"
#include "game/input.hpp"
#include "game/status.hpp"
#include "game/tuning/rulebook.hpp"

namespace shardwake::game {

class Game {
 public:
  /// `config` must have no config_error, and its rules version must be in the rulebook.
  /// The number of threads never changes a result.
  explicit Game(const Config& config, int threads = 1, Rulebook rulebook = shipped_rules());

  /// After the run is over, things drift on and the result stands still.
  void tick(const Inputs& inputs);

  [[nodiscard]] const Config& config() const { return config_; }
  [[nodiscard]] Status status() const;

  /// Of every field of the rules' components and resources. What a view adds to the world is left out.
  [[nodiscard]] uint64_t hash() const;

  [[nodiscard]] ecs::Snapshot snapshot() const;
  void restore(const ecs::Snapshot& snapshot);

  [[nodiscard]] ecs::App& app() { return app_; }
  [[nodiscard]] const ecs::World& world() const;

 private:
  Config config_;
  ecs::App app_;
};

}  // namespace shardwake::game
