#include "app/drivers/online_driver.hpp"

#include <utility>

namespace shardwake::app {
namespace {

static_assert(net::max_seats == game::max_players && net::tick_rate == game::ticks_per_second);

// The aim has the low byte, as it changes most often and low bits are the cheapest to send.
enum InputBit : net::Input {
  TurnsLeft = 1U << 8U,
  TurnsRight = 1U << 9U,
  Thrusts = 1U << 10U,
  Fires = 1U << 11U,
  UsesAbility = 1U << 12U,
  Aims = 1U << 13U,
};

/// After more ticks than this in one frame, their sounds and explosions are old news.
constexpr net::Tick longest_stride = 60;

}  // namespace

net::Input pack_input(const game::Input& input) {
  if (input.absent) return net::absent;
  const auto bit = [](bool set, int value) { return set ? value : 0; };
  return static_cast<net::Input>(input.aim | bit(input.turn > 0, TurnsLeft) |
                                 bit(input.turn < 0, TurnsRight) | bit(input.thrust, Thrusts) |
                                 bit(input.fire, Fires) | bit(input.ability, UsesAbility) |
                                 bit(input.aiming, Aims));
}

game::Input unpack_input(net::Input bits) {
  const auto has = [bits](int value) { return (bits & value) != 0; };
  if (has(net::absent)) return {.absent = true};
  return {.turn = static_cast<int8_t>(has(TurnsLeft) - has(TurnsRight)),
          .aiming = has(Aims),
          .aim = static_cast<uint8_t>(bits),
          .thrust = has(Thrusts),
          .fire = has(Fires),
          .ability = has(UsesAbility)};
}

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
      confirmed_(game_.status()),
      peer_(setup, *this, *this) {
  // The first time allocates, which no frame should.
  game_.snapshot(saved_);
  game_.roll_back(saved_);
  seat_bots();
}

void OnlineDriver::seat_bots() {
  for (std::vector<bot::Bot>* bots : {&bots_, &saved_bots_}) {
    bots->clear();
    for (int seat = people_; seat < game_.config().options.players; ++seat)
      bots->emplace_back(pilot_, seat, game_.config().seed);
  }
}

void OnlineDriver::run_frame(double seconds, const InputSource& devices) {
  pump(wire_.frame_time(), devices);
  if (result_) {  // The rocks drift on behind the results.
    for (int due = drift_.advance(seconds); due > 0; --due) game_.tick({});
  } else {
    const net::Tick before = ticks_;
    rolled_back_ = peer_.simulate();
    guessed_.reset();
    if (ticks_ > before + longest_stride) events_.announce(Event::Jump);
    if (!result_ && peer_.standing() == net::Standing::Desynced) end();
  }
  smoothing_.follow(game_.status(), static_cast<float>(seconds));
}

void OnlineDriver::pump(double now, const InputSource& devices) {
  // One who has the result has no more to give, but can still tell a latecomer how it went.
  peer_.away = hidden_ || result_.has_value();
  devices_ = &devices;
  peer_.pump(now);
}

net::Input OnlineDriver::sample() {
  if (!paused_) return pack_input((*devices_)()[0]);
  return pack_input({.absent = game_.config().mode != game::Mode::Duel});
}

void OnlineDriver::save() {
  game_.snapshot(saved_);
  saved_bots_ = bots_;
}

void OnlineDriver::load() {
  guessed_.emplace(ticks_, game_.status());
  game_.roll_back(saved_);
  bots_ = saved_bots_;
  ticks_ = confirmed_ticks_;
}

void OnlineDriver::advance(const net::Inputs& packed, bool confirmed) {
  game::Inputs inputs{};
  for (int seat = 0; seat < people_; ++seat) {
    inputs[seat] = unpack_input(packed[seat]);
    inputs[seat].absent &= game_.config().rules_version > 1;  // The first rules leave such a ship adrift.
  }
  for (int seat = people_; bot::Bot& pilot : bots_) inputs[seat++] = pilot.decide(game_);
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
  seat_bots();
  recorder_ = replay::Recorder(game_.config());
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
  return {.recorded = true,
          .replay_full = recorder_.full(),
          .ranked = seat_ && !desynced(),
          .online = true,
          .bots = static_cast<int>(bots_.size()),
          .pilot = bots_.empty() ? std::nullopt : std::optional(pilot_)};
}

std::optional<replay::Replay> OnlineDriver::replay() const {
  if (result_) return result_->replay;
  if (ticks_ == confirmed_ticks_) return recorder_.finish(game_);
  game::Game confirmed(game_.config());
  confirmed.restore(saved_);
  return recorder_.finish(confirmed);
}

}  // namespace shardwake::app
