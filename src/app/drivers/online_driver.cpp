#include "app/drivers/online_driver.hpp"

#include <utility>

namespace shardwake::app {
namespace {

static_assert(net::max_seats == game::max_players && net::tick_rate == game::ticks_per_second);

/// After more ticks than this in one frame, their sounds and explosions are old news.
constexpr net::Tick longest_stride = 60;

}  // namespace

OnlineDriver::OnlineDriver(const Announcer& events, const game::Config& config, const net::Setup& setup,
                           Wire wire, bot::Skill pilot)
    : Driver(events),
      wire_(std::move(wire)),
      seat_(setup.self < setup.seats ? std::optional(setup.self) : std::nullopt),
      game_(config),
      first_(game_.snapshot()),
      people_(setup.seats),
      pilot_(pilot),
      recorder_(config),
      kept_(setup.seats),
      confirmed_(game_.status()),
      peer_(setup, *this, *this) {
  // The first time allocates, which no frame should.
  game_.snapshot(saved_);
  game_.roll_back(saved_);
  seat_bots();
}

void OnlineDriver::seat_bots() {
  if (people_ < game_.config().options.players) recorder_.mark_bot();
  for (Crew* crew : {&crew_, &saved_crew_}) {
    *crew = {};
    for (int seat = people_; seat < game_.config().options.players; ++seat)
      crew->bots[seat].emplace(pilot_, seat, game_.config().seed);
  }
}

void OnlineDriver::recall(const net::Memory& memory, std::span<const uint8_t> inputs) {
  const std::optional<std::vector<net::Inputs>> rows = KeptInputs::read(inputs, people_);
  peer_.recall(memory, rows ? std::span(*rows) : std::span<const net::Inputs>());
}

void OnlineDriver::go_alone(net::Tick from) {
  if (result_ || !seat_ || peer_.alone()) return;
  peer_.go_alone();
  alone_from_ = from;
  recorder_.mark_practice();  // So that its replay is never taken for the team's.
  if (game_.config().mode != game::Mode::Duel) return;
  for (Crew* crew : {&crew_, &saved_crew_})
    for (const int seat : net::Seats::first(people_) - net::Seats::only(*seat_))
      crew->bots[seat].emplace(pilot_, seat, game_.config().seed);
}

void OnlineDriver::conclude(const game::Status& status) {
  if (result_) return;
  result_ = status.over ? Result{status, 0, std::nullopt} : Result{confirmed_, game_.hash(), replay()};
  events_.announce(Event::Phase, Event::Gameover);
}

bool OnlineDriver::catch_up() {
  if (result_ || !peer_.behind()) return false;
  const net::Tick before = confirmed_ticks_;
  simulate();
  return confirmed_ticks_ > before;
}

void OnlineDriver::simulate() {
  const net::Tick before = ticks_;
  rolled_back_ = peer_.simulate();
  guessed_.reset();
  if (ticks_ > before + longest_stride) events_.announce(Event::Jump);
  if (!result_ && peer_.standing() == net::Standing::Desynced) end();
}

void OnlineDriver::run_frame(double seconds, const InputSource& devices) {
  pump(wire_.frame_time(), devices);
  if (result_) {  // The rocks drift on behind the results.
    for (int due = drift_.advance(seconds); due > 0; --due) game_.tick({});
  } else {
    simulate();
  }
  smoothing_.follow(game_.status(), static_cast<float>(seconds));
}

void OnlineDriver::pump(double now, const InputSource& devices) {
  // One who has the result has no more to give, but can still tell a latecomer how it went.
  peer_.away = hidden_ || result_.has_value() || (peer_.alone() && (paused_ || peer_.behind()));
  devices_ = &devices;
  peer_.pump(now);
}

net::Input OnlineDriver::sample() {
  if (!paused_) return pack_input((*devices_)()[0]);
  return game_.config().mode == game::Mode::Duel ? pack_input({}) : in_menu;
}

void OnlineDriver::save() {
  game_.snapshot(saved_);
  saved_crew_ = crew_;
}

void OnlineDriver::load() {
  guessed_.emplace(ticks_, game_.status());
  game_.roll_back(saved_);
  crew_ = saved_crew_;
  ticks_ = confirmed_ticks_;
}

void OnlineDriver::advance(const net::Inputs& packed, bool confirmed) {
  game::Inputs inputs{};
  for (int seat = 0; seat < people_; ++seat) {
    inputs[seat] = unpack_input(packed[seat]);
    int& left = crew_.drift_left[seat];
    const bool missing = std::exchange(inputs[seat].absent, inputs[seat].absent && left == 0);
    left = missing ? std::max(left - 1, 0) : drift_ticks;
  }
  for (int seat = 0; seat < game::max_players; ++seat)
    if (std::optional<bot::Bot>& pilot = crew_.bots[seat];
        pilot && (seat >= people_ || ticks_ >= alone_from_))
      inputs[seat] = pilot->decide(game_);
  if (confirmed) {
    confirm(inputs);
  } else {
    game_.guess(inputs);
  }
  if (++ticks_; guessed_ && guessed_->first == ticks_)
    smoothing_.correct(guessed_->second, game_.status(), game_.world().resource<game::Field>());
}

void OnlineDriver::confirm(const game::Inputs& inputs) {
  game_.tick(inputs);
  ++confirmed_ticks_;
  if (result_) return;
  recorder_.record(inputs, game_);
  const game::Status before = std::exchange(confirmed_, game_.status());
  events_.announce(Event::Tick);
  if (confirmed_ticks_ == 1 || confirmed_.score != before.score) events_.announce(Event::Score);
  if (confirmed_.wave > (confirmed_ticks_ == 1 ? 0 : before.wave)) events_.announce(Event::Wave);
  if (confirmed_.over) end();
}

void OnlineDriver::end() {
  result_ = Result{confirmed_, game_.hash(), recorder_.finish(game_)};
  events_.announce(Event::Phase, Event::Gameover);
}

void OnlineDriver::restart() {
  if (result_) return;
  game_.restore(first_);
  recorder_ = replay::Recorder(game_.config());
  seat_bots();
  confirmed_ = game_.status();
  ticks_ = confirmed_ticks_ = 0;
  events_.announce(Event::Jump);
}

void OnlineDriver::pause() {
  if (!result_ && !std::exchange(paused_, true)) events_.announce(Event::Phase, Event::Pause);
}

void OnlineDriver::resume() {
  if (!result_ && std::exchange(paused_, false)) events_.announce(Event::Phase, Event::Resume);
}

game::Status OnlineDriver::status() {
  if (result_) return result_->status;
  const game::Status shown = game_.status();
  game::Status status = confirmed_;
  status.tick = ticks_;
  status.entities = shown.entities;
  status.ship_count = shown.ship_count;
  status.ships = shown.ships;
  return status;
}

Standing OnlineDriver::standing() const {
  const int bots = game_.config().options.players - people_;
  return {.recorded = !concluded(),
          .replay_full = recorder_.full(),
          .ranked = seat_ && !desynced() && !peer_.alone(),
          .online = true,
          .bots = bots,
          .pilot = bots == 0 ? std::nullopt : std::optional(pilot_)};
}

std::optional<replay::Replay> OnlineDriver::replay() const {
  if (result_) return result_->replay;
  if (ticks_ == confirmed_ticks_) return recorder_.finish(game_);
  game::Game confirmed(game_.config());
  confirmed.restore(saved_);
  return recorder_.finish(confirmed);
}

}  // namespace shardwake::app
