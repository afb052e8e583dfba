// A retry begins aimed as the last try's first lance was, so that a shot can be changed by a hair. It gets
// there by inputs, as a player would, so its replay needs nothing else.
#pragma once

#include "game/game.hpp"

namespace shardwake::app {

class LevelAim {
 public:
  void begin(const game::Config& config) {
    if (!config.level) return;
    returning_ = level_ == config.level;
    level_ = config.level;
  }

  /// Takes the player's input for a level's next tick, and gives what to play.
  game::Input steer(const game::Puzzle& puzzle, game::Input input) {
    if (puzzle.lances < level_->par + game::Level::spare_lances) {
      // The tick that fired it may also have turned the ship.
      if (puzzle.flight == 1 && puzzle.lances == level_->par + game::Level::spare_lances - 1)
        first_ = puzzle.aim;
      return input;
    }
    returning_ &= puzzle.aim.heading != first_.heading || puzzle.aim.stop != first_.stop;
    if (!returning_) {
      first_ = puzzle.aim;
      return input;
    }
    game::Input back = game::fine_aim(first_.radians());
    back.thrust = puzzle.aim.stop != first_.stop && puzzle.moving == 0;
    back.fire = input.fire;
    return back;
  }

  [[nodiscard]] game::TrickShot first_shot() const { return first_; }

 private:
  game::SharedLevel level_;
  game::TrickShot first_;
  bool returning_ = false;
};

}  // namespace shardwake::app
