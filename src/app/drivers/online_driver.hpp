// A match with other machines. The game runs ahead on guesses, but the recording, the score, the result and
// every announcement come from confirmed ticks alone. It keeps its own time, and never stands still.
#pragma once

#include <memory>

#include "app/drivers/driver.hpp"
#include "app/drivers/match_inputs.hpp"
#include "bot/bot.hpp"
#include "engine/core/fixed_clock.hpp"
#include "engine/net/peer.hpp"
#include "replay/recorder.hpp"
#include "view/smoothing.hpp"

namespace shardwake::app {

/// A ship whose pilot is missing, for whatever reason, drifts this long before it leaves the field. So
/// leaving is no way out of a danger, and a short stall forfeits no round.
inline constexpr int drift_ticks = game::seconds(5);

class OnlineDriver final : public Driver, net::Simulation, net::Terminal {
 public:
  struct Wire {
    std::function<double()> frame_time;  // Seconds.
    std::function<void(int peer, std::span<const uint8_t> packet)> send;
  };

  /// The config's players past `setup`'s seats are flown by `pilot`.
  OnlineDriver(const Announcer& events, const game::Config& config, const net::Setup& setup, Wire wire,
               bot::Skill pilot = bot::Skill::Novice);

  /// One frame. The player is the devices' first, whatever the seat.
  void run_frame(double seconds, const InputSource& devices);
  /// Keeps the others supplied while there are no frames.
  void pump(double now, const InputSource& devices);
  void set_hidden(bool hidden) { hidden_ = hidden; }
  /// Plays a slice of the ticks that this machine is behind by. False if there were none.
  bool catch_up() override;

  /// The confirmed inputs, to store. `recall` takes them before the first frame, unless they are damaged.
  [[nodiscard]] std::vector<uint8_t> kept_inputs() { return kept_.update(peer_.log()); }
  void recall(const net::Memory& memory, std::span<const uint8_t> inputs);
  /// Leaves the match for an unranked game of this player's own. In a Duel, bots take the rivals' seats at
  /// tick `from`, which is the confirmed one unless this is a reload.
  void go_alone(net::Tick from);
  /// Ends with a result that others saw, and so with no replay. One that is not `over` says that the games
  /// differed, and ends this one where it is.
  void conclude(const game::Status& status);
  [[nodiscard]] bool concluded() const { return result_ && !result_->replay; }

  [[nodiscard]] net::Peer& peer() { return peer_; }
  /// Nothing for a watcher.
  [[nodiscard]] std::optional<int> seat() const { return seat_; }
  [[nodiscard]] float alpha() const { return result_ ? drift_.alpha() : peer_.alpha(); }
  [[nodiscard]] const view::Smoothing& smoothing() const { return smoothing_; }
  [[nodiscard]] bool desynced() const { return result_ && !result_->status.over; }
  /// How many ticks the last frame played again.
  [[nodiscard]] net::Tick rolled_back() const { return rolled_back_; }

  void begin() override { events_.announce(Event::Start); }
  void tick(const InputSource& /*devices*/) override {}
  /// The others fly on, and this player's ship drifts. It leaves the field after `drift_ticks`, except in a
  /// Duel, where that would forfeit the round.
  void pause() override;
  void resume() override;

  game::Game& game() override { return game_; }
  Phase phase() const override { return result_ ? Phase::Over : paused_ ? Phase::Paused : Phase::Playing; }
  double pace() const override { return 1; }
  game::Status status() override;
  uint64_t hash() override { return result_ ? result_->hash : game_.hash(); }
  Standing standing() const override;
  std::optional<replay::Replay> replay() const override;
  OnlineDriver* online() override { return this; }

 private:
  struct Result {
    game::Status status;
    uint64_t hash;
    std::optional<replay::Replay> replay;
  };

  /// What decides the game's inputs besides the players. It is saved and loaded with the game.
  struct Crew {
    // Every machine runs the bots for itself, and all decide alike.
    std::array<std::optional<bot::Bot>, game::max_players> bots;
    std::array<int, game::max_players> drift_left{};
  };

  void save() override;
  void load() override;
  void advance(const net::Inputs& packed, bool confirmed) override;
  uint64_t state_hash() const override { return game_.world().hash(); }
  void restart() override;
  net::Input sample() override;
  void send(int peer, std::span<const uint8_t> packet) override { wire_.send(peer, packet); }

  void seat_bots();
  void simulate();
  void confirm(const game::Inputs& inputs);
  void end();

  Wire wire_;
  std::optional<int> seat_;
  game::Game game_;
  ecs::Snapshot first_;
  ecs::Snapshot saved_ = ecs::Snapshot::with_room(size_t{256} << 10U);
  int people_;
  bot::Skill pilot_;
  Crew crew_, saved_crew_;
  net::Tick alone_from_ = net::last_tick;
  replay::Recorder recorder_;
  KeptInputs kept_;
  game::Status confirmed_;
  std::optional<Result> result_;
  net::Peer peer_;

  const InputSource* devices_ = nullptr;  // During a pump.
  net::Tick ticks_ = 0;                   // Where the game stands, and how much of that is confirmed.
  net::Tick confirmed_ticks_ = 0;
  std::optional<std::pair<net::Tick, game::Status>> guessed_;  // What a rollback has left.
  net::Tick rolled_back_ = 0;
  view::Smoothing smoothing_;
  FixedClock drift_{game::ticks_per_second};
  bool paused_ = false;
  bool hidden_ = false;
};

}  // namespace shardwake::app
