// What is being played or watched: one driver at a time, and the clock that moves it on. A session has no
// window and no devices. It is given the time of each frame, and announces what comes of it.
//
//   demo --start, continue_run--> local <--take_over, race_ghost-- replay <--watch
#pragma once

#include <memory>

#include "app/drivers/driver.hpp"
#include "app/drivers/replay_driver.hpp"
#include "bot/bot.hpp"
#include "engine/core/fixed_clock.hpp"

namespace shardwake::app {

/// The options that are the player's own to choose, whatever the run.
struct Assists {
  bool auto_fire = false;
  bool auto_shield = false;
  bool slow = false;

  [[nodiscard]] game::Config applied_to(game::Config config) const;
};

class Session {
 public:
  /// Opens on the title.
  explicit Session(uint32_t demo_seed);

  /// Puts a driver, with a game of its own, in the present one's place. The next few do so for each kind.
  void drive(std::unique_ptr<Driver> driver);
  void show_title();
  /// A `pilot` flies the last `bots` seats.
  void start(const game::Config& config, std::optional<bot::Skill> pilot = {}, int bots = game::max_players);
  /// Both take what a ReplayCheck has passed.
  void watch(std::unique_ptr<replay::Playback> playback);
  void continue_run(std::unique_ptr<replay::Playback> playback, std::unique_ptr<replay::Playback> ghost = {},
                    bot::Skill pilot = {}, int bots = 0);
  /// Both do nothing outside a replay.
  void take_over();
  void race_ghost(const Assists& assists = {});

  void pause() { driver_->pause(); }
  void resume() { driver_->resume(); }
  /// Stills the title, for a player who wants less motion.
  void still_demo(bool still) { demo_still_ = still; }
  /// Puts a level behind the title, or with none the demo.
  void set_backdrop(game::SharedLevel level);
  /// While the bots' code has yet to come, whatever they fly stands still.
  void await_bots(bool waiting) { awaits_bots_ = waiting; }
  /// Stops the clock until the next driver, even where there is no pause.
  void hold(bool held) { held_ = held; }

  /// Runs the ticks that `seconds` make due.
  void advance(double seconds, const InputSource& devices);
  /// Runs one tick, whatever the clock says.
  void step(const InputSource& devices);
  /// The world was changed from outside, so the run can be neither ranked nor replayed.
  void mark_edited();

  [[nodiscard]] Announcer& events() { return events_; }
  [[nodiscard]] Driver& driver() const { return *driver_; }
  /// Null outside a replay.
  [[nodiscard]] ReplayDriver* watched() const;
  /// Null outside a match with other machines, which keeps its own time.
  [[nodiscard]] OnlineDriver* online() const { return driver_->online(); }
  /// How many share this machine's devices.
  [[nodiscard]] int local_players() const;
  [[nodiscard]] Phase phase() const { return driver_->phase(); }
  [[nodiscard]] game::Game& game() const { return driver_->game(); }
  [[nodiscard]] game::Status status() const { return driver_->status(); }
  [[nodiscard]] std::optional<replay::Replay> replay() const { return driver_->replay(); }
  [[nodiscard]] double pace() const;
  /// How far the picture lies between the last two ticks. A still one shows the world exactly as it is.
  [[nodiscard]] float alpha() const;

 private:
  void hand_over(std::unique_ptr<Driver> driver, bool same_game);

  Announcer events_;
  std::unique_ptr<Driver> driver_;
  FixedClock clock_{game::ticks_per_second};
  uint32_t demo_seed_;
  bool demo_still_ = false;
  game::SharedLevel backdrop_;
  bool awaits_bots_ = false;
  bool held_ = false;
};

}  // namespace shardwake::app
