#include "app/session.hpp"

#include <algorithm>

#include "app/drivers/demo_driver.hpp"
#include "app/drivers/local_driver.hpp"
#include "app/drivers/online_driver.hpp"

namespace shardwake::app {

game::Config Assists::applied_to(game::Config config) const {
  config.options.auto_fire = auto_fire;
  config.options.auto_shield = auto_shield;
  config.options.slow = slow;
  return config;
}

Session::Session(uint32_t demo_seed) : demo_seed_(demo_seed) { show_title(); }

void Session::drive(std::unique_ptr<Driver> driver) { hand_over(std::move(driver), false); }

void Session::hand_over(std::unique_ptr<Driver> driver, bool same_game) {
  const bool still_on_title = driver->phase() == Phase::Menu && (!driver_ || driver_->phase() == Phase::Menu);
  driver_ = std::move(driver);
  held_ = false;
  clock_.reset();
  if (!same_game) events_.announce(Event::NewGame);
  driver_->begin();
  // A run that began at its end has announced that phase itself.
  if (!still_on_title && phase() != Phase::Over) events_.announce(Event::Phase);
}

void Session::show_title() { drive(std::make_unique<DemoDriver>(events_, demo_seed_, backdrop_)); }

void Session::set_backdrop(game::SharedLevel level) {
  backdrop_ = std::move(level);
  if (phase() == Phase::Menu) show_title();
}

void Session::start(const game::Config& config, std::optional<bot::Skill> pilot, int bots) {
  auto driver = std::make_unique<LocalDriver>(events_, config, nullptr);
  if (pilot) driver->seat_bots(*pilot, bots);
  drive(std::move(driver));
}

void Session::watch(std::unique_ptr<replay::Playback> playback) {
  drive(std::make_unique<ReplayDriver>(events_, std::move(playback)));
}

void Session::continue_run(std::unique_ptr<replay::Playback> playback,
                           std::unique_ptr<replay::Playback> ghost, bot::Skill pilot, int bots) {
  auto driver =
      std::make_unique<LocalDriver>(events_, *playback, LocalDriver::Entry::Continue, std::move(ghost));
  driver->seat_bots(pilot, bots);
  drive(std::move(driver));
}

void Session::take_over() {
  if (!watched()) return;
  hand_over(
      std::make_unique<LocalDriver>(events_, *watched()->release(), LocalDriver::Entry::Practise, nullptr),
      true);
}

void Session::race_ghost(const Assists& assists) {
  if (!watched()) return;
  std::unique_ptr<replay::Playback> ghost = watched()->release();
  ghost->seek(0);
  const game::Config config = replay::without_foreign_options(assists.applied_to(ghost->replay().config));
  drive(std::make_unique<LocalDriver>(events_, config, std::move(ghost)));
}

void Session::advance(double seconds, const InputSource& devices) {
  if (online()) return online()->run_frame(seconds, devices);
  if (awaits_bots_ && driver_->has_bots()) return;
  for (int due = clock_.advance(seconds, pace()); due > 0; --due) step(devices);
}

void Session::step(const InputSource& devices) {
  driver_->tick(devices);
  events_.announce(Event::Tick);
}

void Session::mark_edited() {
  if (watched()) {  // An edited replay would no longer reproduce, so it becomes a run of its own.
    hand_over(
        std::make_unique<LocalDriver>(events_, *watched()->release(), LocalDriver::Entry::Continue, nullptr),
        true);
  }
  driver_->mark_edited();
  events_.announce(Event::Jump);
}

ReplayDriver* Session::watched() const {
  return phase() == Phase::Replay ? static_cast<ReplayDriver*>(driver_.get()) : nullptr;
}

int Session::local_players() const {
  return online() ? 1 : std::max(game().config().options.players - driver_->standing().bots, 1);
}

float Session::alpha() const {
  if (online()) return online()->alpha();
  return pace() > 0 ? clock_.alpha() : 1;
}

double Session::pace() const {
  return held_ || (demo_still_ && phase() == Phase::Menu) ? 0 : driver_->pace();
}

}  // namespace shardwake::app
