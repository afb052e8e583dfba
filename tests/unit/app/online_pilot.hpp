// The real game on the simulated network, flown by a bot that sees only its own machine's guesses.
#pragma once

#include "app/drivers/online_driver.hpp"
#include "bot/bot.hpp"
#include "unit/net/network.hpp"

namespace shardwake::app::testing {

class OnlinePilot : Listener {
 public:
  virtual ~OnlinePilot() = default;
  OnlinePilot(const game::Config& config, const net::Setup& setup, net::testing::Send send, bot::Skill skill)
      : driver(events_, config, setup, {[this] { return now_; }, std::move(send)}, skill),
        bot_(skill, setup.self % setup.seats, setup.life) {
    events_.add(*this);
    driver.begin();
  }

  net::Peer& peer() { return driver.peer(); }

  [[nodiscard]] std::optional<uint64_t> result() {
    if (driver.phase() != Phase::Over || !driver.standing().ranked) return {};
    return driver.hash();
  }

  net::Tick frame(double now, bool hidden) {
    const double seconds = now - std::exchange(now_, now);
    driver.set_hidden(hidden);
    if (hidden) {
      driver.pump(now, devices);
      return 0;
    }
    driver.run_frame(seconds, devices);
    return driver.rolled_back();
  }

  InputSource devices = [this] { return game::Inputs{bot_.decide(driver.game())}; };
  std::function<void(Event)> on_event;

 private:
  void hear(Event event) override {
    if (on_event) on_event(event);
  }

  Announcer events_;
  double now_ = 0;

 public:
  OnlineDriver driver;

 private:
  bot::Bot bot_;
};

struct OnlineMatch : net::testing::Network<OnlinePilot> {
  /// The last `bots` seats have no machine.
  OnlineMatch(const game::Config& config, net::testing::Weather sky, bot::Skill skill = bot::Skill::Novice,
              int bots = 0)
      : Network(config.options.players - bots, sky, config.seed,
                [config, skill](const net::Setup& setup, net::testing::Send send) {
                  return std::make_unique<OnlinePilot>(config, setup, std::move(send), skill);
                }) {}

  [[nodiscard]] bool over() {
    for (int seat = 0; seat < seats; ++seat)
      if (player(seat).driver.phase() != Phase::Over) return false;
    return true;
  }

  /// Flies every ship straight on with no gun, which soon ends any run.
  void give_up() {
    for (int seat = 0; seat < seats; ++seat)
      player(seat).devices = [] { return game::Inputs{game::Input{.thrust = true}}; };
  }
};

/// The result of playing a replay through, from its bytes. Nothing if it does not reproduce.
inline std::optional<game::Status> verified(const replay::Replay& recorded) {
  replay::DecodeResult decoded = replay::decode_replay(replay::encode_replay(recorded));
  if (!decoded.replay) return {};
  replay::Playback playback(std::move(*decoded.replay));
  for (playback.verify(); playback.seeking();) playback.work();
  if (playback.error()) return {};
  return playback.game().status();
}

}  // namespace shardwake::app::testing
