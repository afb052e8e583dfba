// The recent past of a game, to step back into. It is a series of snapshots, each with the inputs of the
// ticks that followed, so going back one tick means restoring the last snapshot and playing all but one of
// those.
#pragma once

#include <optional>
#include <vector>

#include "game/game.hpp"
#include "replay/playback.hpp"

namespace shardwake::app {

class History {
 public:
  static constexpr size_t ticks_per_snapshot = 20;
  static constexpr size_t most_snapshots = 180;  // A minute.
  static constexpr size_t most_bytes = size_t{10} << 20;

  /// Forgets everything, and starts from the game as it is. With the replay that led there, it reaches back
  /// through that too.
  void restart(game::Game& game, std::optional<replay::Replay> so_far = {});

  /// Call after each tick. Those that follow the end of the run are not kept.
  void record(game::Game& game);

  /// Call after any change that a tick did not make, as playing the inputs again would not repeat it.
  void checkpoint(game::Game& game);

  /// How many ticks back it reaches.
  [[nodiscard]] uint32_t reach() const;

  /// Does a slice of the work that the next step back needs, and returns how much of it is done, from 0 to 1.
  /// Needs a `reach` of at least one.
  float prepare();

  /// Needs `prepare` to have returned 1. It undoes the edits made since that tick, but leaves systems
  /// switched as they are.
  void step_back(game::Game& game);

  /// The inputs that the next tick had before it was stepped back over, until a tick is played with others.
  [[nodiscard]] std::optional<game::Inputs> ahead() const;

 private:
  struct Stretch {
    ecs::Snapshot start;
    std::vector<uint8_t> switches;  // Which systems were on.
    std::vector<game::Inputs> inputs;
  };

  std::vector<Stretch> stretches_;
  std::vector<game::Inputs> undone_;  // The next tick's is last.
  bool ended_ = false;

  // What came before the first stretch, which is played again only if it is stepped back into.
  uint32_t earlier_ticks_ = 0;
  std::optional<replay::Replay> earlier_;
  std::optional<replay::Playback> playback_;
};

}  // namespace shardwake::app
