#include "app/drivers/local_driver.hpp"

#include "engine/core/late_data.hpp"

#include <algorithm>
#include <utility>

namespace shardwake::app {

LocalDriver::LocalDriver(const Announcer& events, const game::Config& config, Ghost ghost)
    : Driver(events),
      recorder_(std::in_place, config),
      game_(std::make_unique<game::Game>(config)),
      ghost_(std::move(ghost)) {}

LocalDriver::LocalDriver(const Announcer& events, replay::Playback& from, Entry entry, Ghost ghost)
    : Driver(events),
      recorder_(std::in_place, from.replay(), from.tick()),
      game_(from.release_game()),
      ghost_(std::move(ghost)),
      paused_(entry == Entry::Continue) {
  if (entry == Entry::Practise) recorder_->mark_practice();
}

void LocalDriver::seat_bots(bot::Skill pilot, int count) {
  if (count < 1) return;
  pilot_ = pilot;
  if (recorder_) recorder_->mark_bot();
  crew_.emplace(pilot, game_->config());
  people_ = std::max(game_->config().options.players - count, 0);
}

void LocalDriver::tick(const InputSource& devices) {
  if (!crew_) return repeat(devices());
  game::Inputs inputs = (*crew_.*apart<&bot::Crew::decide>)(*game_);
  if (people_ > 0) std::copy_n(devices().begin(), people_, inputs.begin());
  repeat(inputs);
}

void LocalDriver::begin() {
  events_.announce(Event::Start);
  announce_progress();
  end_if_over();
}

void LocalDriver::repeat(const game::Inputs& inputs) {
  if (result_) return game_->tick({});  // The rocks drift on behind the results.
  game_->tick(inputs);
  if (recorder_) recorder_->record(inputs, *game_);
  if (ghost_) ghost_->step();
  note_victory();
  announce_progress();
  end_if_over();
}

void LocalDriver::announce_progress() {
  const game::Status now = game_->status();
  if (std::exchange(announced_score_, now.score) != now.score) events_.announce(Event::Score);
  if (std::exchange(announced_wave_, now.wave) < now.wave) events_.announce(Event::Wave);
}

void LocalDriver::note_victory() {
  const game::Config& config = game_->config();
  if (victory_ || !recorder_ || recorder_->full() || config.mode != game::Mode::Voyage ||
      config.options.endless)
    return;
  const ecs::World& world = game_->world();
  if (world.resource<ecs::State<game::Phase>>().current == game::Phase::Cleared &&
      world.resource<game::Run>().wave == world.resource<game::Tuning>().voyage.waves)
    victory_ = recorder_->finish(*game_);
}

void LocalDriver::end_if_over() {
  if (game_->over()) finish();
}

void LocalDriver::finish() {
  if (result_) return;
  result_ = Result{game_->status(), game_->hash(), replay()};
  events_.announce(Event::Phase, Event::Gameover);
}

void LocalDriver::pause() {
  if (!result_ && !std::exchange(paused_, true)) events_.announce(Event::Phase, Event::Pause);
}

void LocalDriver::resume() {
  if (!result_ && std::exchange(paused_, false)) events_.announce(Event::Phase, Event::Resume);
}

void LocalDriver::mark_edited() {
  recorder_.reset();
  ghost_.reset();
  if (result_ && !game_->over()) {  // Stepped back to before the end.
    result_.reset();
    paused_ = true;
    events_.announce(Event::Phase);
  }
  if (!result_) announce_progress();
}

double LocalDriver::pace() const {
  constexpr double assisted_pace = 0.7;
  if (result_) return 1;
  if (paused_) return 0;
  return game_->config().options.slow ? assisted_pace : 1;
}

Standing LocalDriver::standing() const {
  const int bots = game_->config().options.players - people_;
  if (!recorder_) return {.bots = bots, .pilot = pilot_};
  const bool usual_field = game_->config().options.rocks == game::Options{}.rocks;
  return {.recorded = true,
          .replay_full = recorder_->full(),
          .practice = recorder_->practice(),
          .ranked = people_ > 0 && !recorder_->practice() && usual_field,
          .bots = bots,
          .pilot = pilot_};
}

std::optional<replay::Replay> LocalDriver::replay() const {
  if (result_) return result_->replay;
  if (recorder_) return recorder_->finish(*game_);
  return {};
}

}  // namespace shardwake::app
