// What is being played or watched, and the clock that moves it on. A session has no window and no devices:
// it is given the time of each frame, and asks for the players' inputs once for each tick that is due.
//
//   Menu --start--> Playing <--> Paused          Replay --take_over, race_ghost--> Playing
//                      '--> Over
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>

#include "bot/crew.hpp"
#include "core/fixed_clock.hpp"
#include "game/game.hpp"
#include "replay/playback.hpp"
#include "replay/recorder.hpp"

namespace shardwake::app {

enum class Phase : uint8_t { Menu, Playing, Paused, Replay, Over };

class Session {
 public:
  using InputSource = std::function<game::Inputs()>;

  /// Opens on the title, behind which the bot flies.
  explicit Session(uint32_t demo_seed);

  void show_title();
  void start(const game::Config& config, std::optional<bot::Skill> pilot = {});
  void pause();
  void resume();

  /// Both take a playback that has been verified to its end.
  void watch(std::unique_ptr<replay::Playback> playback);
  void continue_run(std::unique_ptr<replay::Playback> playback);

  /// These do nothing outside a replay.
  void seek(uint32_t tick);
  void set_speed(double speed);
  void take_over();
  void race_ghost();

  /// Runs the ticks that `seconds` make due.
  void advance(double seconds, const InputSource& inputs);
  /// Runs one tick, whatever the clock says.
  void step(const InputSource& inputs);
  /// Does a slice of a seek.
  void work();
  /// The world was changed from outside, so the run can be neither ranked nor replayed.
  void mark_edited();

  [[nodiscard]] Phase phase() const { return phase_; }
  [[nodiscard]] game::Game& game() const { return run_.playback ? run_.playback->game() : *run_.game; }
  /// Changes whenever game() is another object, and run_id() whenever another run or replay begins.
  [[nodiscard]] uint32_t game_id() const { return game_id_; }
  [[nodiscard]] uint32_t run_id() const { return run_id_; }
  /// After game over, these stay as they were at that tick.
  [[nodiscard]] game::Status status() const { return run_.result ? run_.result->status : game().status(); }
  [[nodiscard]] uint64_t hash() const { return run_.result ? run_.result->hash : game().hash(); }

  /// Game seconds for each real one: 0 when nothing moves.
  [[nodiscard]] double pace() const;
  [[nodiscard]] float alpha() const { return clock_.alpha(); }
  [[nodiscard]] bool seeking() const { return run_.playback && run_.playback->seeking(); }
  [[nodiscard]] bool watching() const { return run_.watching; }
  [[nodiscard]] double speed() const { return run_.speed; }
  [[nodiscard]] const replay::Playback* playback() const { return run_.playback.get(); }
  [[nodiscard]] const replay::Playback* ghost() const { return run_.ghost.get(); }

  [[nodiscard]] bool practice() const;
  [[nodiscard]] bool recorded() const { return run_.playback || run_.recorder; }
  [[nodiscard]] bool replay_full() const { return run_.recorder && run_.recorder->full(); }
  /// Flown by people from its first tick, in a field of the usual size.
  [[nodiscard]] bool ranked() const;
  /// The run so far, or the replay being watched, if recorded().
  [[nodiscard]] std::optional<replay::Replay> replay() const;

  bool demo_paused = false;
  /// For the inspector: stops the clock until the next run, and is told of each tick.
  bool held = false;
  std::function<void()> after_tick;
  /// The player's choices, for a race against a ghost.
  game::Options assists;

 private:
  struct Result {
    game::Status status;
    uint64_t hash;
    std::optional<replay::Replay> replay;
  };

  /// Either `game` or `playback` is set.
  struct Run {
    std::unique_ptr<game::Game> game;
    std::unique_ptr<replay::Playback> playback;
    std::unique_ptr<replay::Playback> ghost;
    std::optional<replay::Recorder> recorder;
    std::optional<bot::Crew> crew;
    std::optional<Result> result;
    double speed = 1;
    bool watching = false;  // A replay is running, not paused.
  };

  void begin(Phase phase);
  void begin_game(Phase phase, const game::Config& config, std::optional<bot::Skill> pilot);
  void fly_on_from(std::unique_ptr<replay::Playback> playback, Phase phase);
  void tick_run(const InputSource& inputs);
  void end_if_over();

  Phase phase_ = Phase::Menu;
  Run run_;
  FixedClock clock_{game::ticks_per_second};
  uint32_t demo_seed_;
  uint32_t game_id_ = 0;
  uint32_t run_id_ = 0;
};

}  // namespace shardwake::app
