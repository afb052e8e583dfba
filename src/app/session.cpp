#include "app/session.hpp"

#include <algorithm>

namespace shardwake::app {
namespace {

constexpr double assisted_pace = 0.7;
constexpr int last_demo_wave = 3;  // The bosses are left for the player to find.

}  // namespace

Session::Session(uint32_t demo_seed) : demo_seed_(demo_seed) { show_title(); }

void Session::begin(Phase phase) {
  phase_ = phase;
  run_ = {};
  held = false;
  clock_.reset();
  ++run_id_;
}

void Session::begin_game(Phase phase, const game::Config& config, std::optional<bot::Skill> pilot) {
  begin(phase);
  run_.game = std::make_unique<game::Game>(config);
  if (pilot) run_.crew.emplace(*pilot, config);
  ++game_id_;
}

void Session::show_title() {
  begin_game(Phase::Menu, {.mode = game::Mode::Voyage, .seed = demo_seed_++}, bot::Skill::Expert);
}

void Session::start(const game::Config& config, std::optional<bot::Skill> pilot) {
  begin_game(Phase::Playing, config, pilot);
  run_.recorder.emplace(config);
}

void Session::pause() {
  if (phase_ == Phase::Playing) phase_ = Phase::Paused;
  run_.watching = false;
}

void Session::resume() {
  if (phase_ == Phase::Paused) phase_ = Phase::Playing;
  if (phase_ != Phase::Replay) return;
  if (run_.playback->finished()) seek(0);
  run_.watching = true;
}

void Session::watch(std::unique_ptr<replay::Playback> playback) {
  begin(Phase::Replay);
  run_.playback = std::move(playback);
  ++game_id_;
  resume();
}

void Session::continue_run(std::unique_ptr<replay::Playback> playback) {
  fly_on_from(std::move(playback), Phase::Paused);
  ++game_id_;
}

void Session::take_over() {
  if (phase_ != Phase::Replay) return;
  fly_on_from(std::move(run_.playback), Phase::Playing);
  run_.recorder->mark_practice();
  if (run_.result && run_.result->replay) run_.result->replay->practice = true;
}

void Session::fly_on_from(std::unique_ptr<replay::Playback> playback, Phase phase) {
  begin(phase);
  run_.recorder.emplace(playback->replay(), playback->tick());
  run_.game = playback->release_game();
  end_if_over();
}

void Session::race_ghost() {
  if (phase_ != Phase::Replay) return;
  std::unique_ptr<replay::Playback> ghost = std::move(run_.playback);
  game::Config config = ghost->replay().config;
  config.options.auto_fire = assists.auto_fire;
  config.options.auto_shield = assists.auto_shield;
  config.options.slow = assists.slow;
  start(config);
  ghost->seek(0);
  run_.ghost = std::move(ghost);
}

void Session::seek(uint32_t tick) {
  if (run_.playback) run_.playback->seek(tick);
}

void Session::set_speed(double speed) {
  if (run_.playback && speed > 0) run_.speed = std::min(speed, 8.0);
}

void Session::work() {
  if (seeking()) run_.playback->work();
}

void Session::mark_edited() {
  // An edited replay would no longer reproduce, so it becomes a run of its own.
  if (phase_ == Phase::Replay) fly_on_from(std::move(run_.playback), Phase::Paused);
  run_.recorder.reset();
  run_.ghost.reset();
  if (phase_ == Phase::Over && !run_.game->over()) {  // Stepped back to before the end.
    phase_ = Phase::Paused;
    run_.result.reset();
  }
}

double Session::pace() const {
  if (held) return 0;
  switch (phase_) {
    case Phase::Menu: return demo_paused ? 0 : 1;
    case Phase::Playing: return game().config().options.slow ? assisted_pace : 1;
    case Phase::Paused: return 0;
    case Phase::Replay: return run_.watching && !seeking() ? run_.speed : 0;
    case Phase::Over: return 1;
  }
  return 0;
}

void Session::advance(double seconds, const InputSource& inputs) {
  for (int due = clock_.advance(seconds, pace()); due > 0; --due) step(inputs);
}

void Session::step(const InputSource& inputs) {
  switch (phase_) {
    case Phase::Menu:
      run_.game->tick(run_.crew->decide(*run_.game));
      if (run_.game->over() || run_.game->status().wave > last_demo_wave) show_title();
      break;
    case Phase::Playing:
    case Phase::Paused: tick_run(inputs); break;
    case Phase::Replay:
      if (!run_.playback->step()) run_.watching = false;
      break;
    case Phase::Over: run_.game->tick({}); break;
  }
  if (after_tick) after_tick();
}

void Session::tick_run(const InputSource& inputs) {
  const game::Inputs now = run_.crew ? run_.crew->decide(*run_.game) : inputs();
  run_.game->tick(now);
  if (run_.recorder) run_.recorder->record(now, *run_.game);
  if (run_.ghost) run_.ghost->step();
  end_if_over();
}

void Session::end_if_over() {
  if (!run_.game->over()) return;
  phase_ = Phase::Over;
  run_.result = Result{run_.game->status(), run_.game->hash(), replay()};
}

bool Session::ranked() const {
  return run_.recorder && !run_.crew && !practice() && game().config().options.rocks == game::Options{}.rocks;
}

bool Session::practice() const {
  return run_.playback ? run_.playback->replay().practice : run_.recorder && run_.recorder->practice();
}

std::optional<replay::Replay> Session::replay() const {
  if (run_.playback) return run_.playback->replay();
  if (run_.result) return run_.result->replay;
  if (run_.recorder) return run_.recorder->finish(*run_.game);
  return {};
}

}  // namespace shardwake::app
