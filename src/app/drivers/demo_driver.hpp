// Behind the title, the bot flies one short Voyage after another, or a level lies untouched.
#pragma once

#include "app/drivers/driver.hpp"
#include "bot/crew.hpp"
#include "engine/core/late_data.hpp"

namespace shardwake::app {

class DemoDriver final : public Driver {
 public:
  /// Each flight takes `next_seed` and moves it on.
  DemoDriver(const Announcer& events, uint32_t& next_seed, game::SharedLevel level)
      : Driver(events), next_seed_(next_seed), level_(std::move(level)) {
    take_off();
  }

  void tick(const InputSource& /*devices*/) override {
    if (game_->over() || game_->status().wave > last_wave) {
      take_off();
      events_.announce(Event::NewGame);
    }
    game_->tick(level_ ? game::Inputs{} : (*crew_.*apart<&bot::Crew::decide>)(*game_));
  }

  game::Game& game() override { return *game_; }
  bool has_bots() const override { return !level_; }
  Phase phase() const override { return Phase::Menu; }
  double pace() const override { return 1; }

 private:
  static constexpr int last_wave = 3;  // The bosses are left for the player to find.

  void take_off() {
    game_.emplace(level_ ? game::config_of(level_)
                         : game::Config{.mode = game::Mode::Voyage, .seed = next_seed_++});
    crew_.emplace(bot::Skill::Expert, game_->config());
  }

  uint32_t& next_seed_;
  game::SharedLevel level_;
  std::optional<game::Game> game_;
  std::optional<bot::Crew> crew_;
};

}  // namespace shardwake::app
