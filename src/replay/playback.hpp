// Plays a replay on a Game of its own, checking each hash on the way. It leaves snapshots behind as it goes,
// so a seek replays only from the nearest one. Long jobs are done in slices, to keep a page responsive:
//
//   playback.verify();                      // or seek(tick)
//   while (playback.seeking()) playback.work();
//   if (playback.error()) ...
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "game/game.hpp"
#include "replay/input_codec.hpp"
#include "replay/replay.hpp"

namespace shardwake::replay {

// Something to mark on a replay's bar.
struct Moment {
  uint32_t tick = 0;
  uint32_t rocks = 0;  // Of a cascade that is the best so far. With none, a wave begins.
};

class Playback {
 public:
  static constexpr size_t default_snapshot_budget = size_t{16} << 20U;

  explicit Playback(Replay replay, int threads = 1, game::Rulebook rulebook = game::shipped_rules(),
                    size_t snapshot_budget = default_snapshot_budget);

  [[nodiscard]] const Replay& replay() const { return replay_; }
  // The same object for the playback's whole life, so a view attaches to it once.
  [[nodiscard]] game::Game& game() { return *game_; }
  [[nodiscard]] const game::Game& game() const { return *game_; }
  [[nodiscard]] uint32_t tick() const { return tick_; }

  // Plays one tick. Returns false, having done nothing, once finished().
  bool step();
  // At the end of the replay, or at its first fault.
  [[nodiscard]] bool finished() const { return tick_ >= end_; }

  // Starts towards `tick`, clamped to the replay. work() does the rest.
  void seek(uint32_t tick);
  // Starts towards the end, where outcome() or error() gives the verdict.
  void verify() { seek(replay_.ticks()); }
  [[nodiscard]] bool seeking() const { return tick_ < target_ && !finished(); }
  // One slice of a seek: about a millisecond, and at least one tick. Call it as often as a frame allows.
  void work();
  // How much of the current seek is done, from 0 to 1.
  [[nodiscard]] float progress() const;

  // The true result of the run, once it has been played to its end with every hash matching.
  [[nodiscard]] const std::optional<game::Status>& outcome() const { return outcome_; }
  [[nodiscard]] const std::optional<ReplayError>& error() const { return error_; }
  [[nodiscard]] uint32_t absences() const { return count_absences(replay_); }
  // In as much of the run as work() has passed over. A wave's is late by up to a slice.
  [[nodiscard]] const std::vector<Moment>& moments() const { return moments_; }
  [[nodiscard]] size_t snapshot_bytes() const { return snapshot_bytes_; }

  // Hands the game over as it stands, to be flown on with Recorder(replay(), tick()). Afterwards only those
  // two may be called.
  [[nodiscard]] std::unique_ptr<game::Game> release_game();

 private:
  struct Bookmark {
    uint32_t tick;
    InputReader reader;
    ecs::Snapshot world;
    size_t bytes;
  };

  void check();
  [[nodiscard]] std::optional<ReplayError> find_fault() const;
  void leave_bookmark();
  void note_moments();

  Replay replay_;
  std::unique_ptr<game::Game> game_;
  InputReader reader_;
  uint32_t tick_ = 0;
  uint32_t end_;
  std::vector<Moment> moments_;
  game::Status furthest_;  // When moments were last looked for.
  uint32_t origin_ = 0;
  uint32_t target_ = 0;
  std::vector<Bookmark> bookmarks_;  // one every spacing_ ticks, from tick 0
  uint32_t spacing_ = ticks_per_checkpoint;
  size_t snapshot_budget_;
  size_t snapshot_bytes_ = 0;
  std::string_view unrecordable_;  // The first cause found.
  std::optional<game::Status> outcome_;
  std::optional<ReplayError> error_;
};

}  // namespace shardwake::replay
