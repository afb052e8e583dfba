// A run flown on this machine, by its players or by the bot, and recorded as it goes.
#pragma once

#include <memory>

#include "app/drivers/driver.hpp"
#include "bot/crew.hpp"
#include "replay/recorder.hpp"

namespace shardwake::app {

class LocalDriver final : public Driver {
 public:
  /// A run to race, which stands at the same tick as this one. It may be null.
  using Ghost = std::unique_ptr<replay::Playback>;
  enum class Entry : uint8_t { Continue, Practise };

  LocalDriver(const Announcer& events, const game::Config& config, Ghost ghost);
  /// Flies on from where a playback stands, in its game. A continued run waits for the player.
  LocalDriver(const Announcer& events, replay::Playback& from, Entry entry, Ghost ghost);

  /// Gives the last `count` seats to bots. A run with a person left in it is still ranked.
  void seat_bots(bot::Skill pilot, int count);

  void begin() override;
  void tick(const InputSource& devices) override;
  void repeat(const game::Inputs& inputs) override;
  void pause() override;
  void resume() override;
  void finish() override;
  void mark_edited() override;

  game::Game& game() override { return *game_; }
  Phase phase() const override { return result_ ? Phase::Over : paused_ ? Phase::Paused : Phase::Playing; }
  bool has_bots() const override { return crew_.has_value(); }
  double pace() const override;
  game::Status status() override { return result_ ? result_->status : game_->status(); }
  uint64_t hash() override { return result_ ? result_->hash : game_->hash(); }
  Standing standing() const override;
  std::optional<replay::Replay> replay() const override;
  const replay::Replay* victory() const override { return victory_ && recorder_ ? &*victory_ : nullptr; }
  const replay::Playback* ghost() const override { return ghost_.get(); }

 private:
  struct Result {
    game::Status status;
    uint64_t hash;
    std::optional<replay::Replay> replay;
  };

  void announce_progress();
  void note_victory();
  void end_if_over();

  std::optional<replay::Recorder> recorder_;  // Until the world is edited.
  std::unique_ptr<game::Game> game_;
  std::optional<bot::Crew> crew_;
  std::optional<bot::Skill> pilot_;
  int people_ = game_->config().options.players;  // They have the first seats.
  Ghost ghost_;
  std::optional<replay::Replay> victory_;
  std::optional<Result> result_;
  bool paused_ = false;
  std::optional<uint64_t> announced_score_;
  int announced_wave_ = 0;
};

}  // namespace shardwake::app
