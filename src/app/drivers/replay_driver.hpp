// Shows a replay, at any speed and from any tick.
#pragma once

#include <algorithm>
#include <memory>
#include <utility>

#include "app/drivers/driver.hpp"

namespace shardwake::app {

class ReplayDriver final : public Driver {
 public:
  ReplayDriver(const Announcer& events, std::unique_ptr<replay::Playback> playback)
      : Driver(events), playback_(std::move(playback)) {
    playback_->seek(0);
  }

  void tick(const InputSource& /*devices*/) override {
    if (!playback_->step()) pause();
  }

  bool catch_up() override {
    if (!playback_->seeking()) return false;
    playback_->work();
    events_.announce(Event::Jump);
    return true;
  }

  void pause() override {
    if (std::exchange(playing_, false)) events_.announce(Event::Pause);
  }

  void resume() override {
    if (playback_->finished()) seek(0);
    if (!std::exchange(playing_, true)) events_.announce(Event::Resume);
  }

  void seek(uint32_t tick) {
    playback_->seek(tick);
    events_.announce(Event::Jump);
  }

  void set_speed(double speed) {
    if (speed > 0) speed_ = std::min(speed, top_speed);
  }

  game::Game& game() override { return playback_->game(); }
  Phase phase() const override { return Phase::Replay; }
  double pace() const override { return playing_ && !playback_->seeking() ? speed_ : 0; }
  Standing standing() const override { return {.recorded = true, .practice = playback_->replay().practice}; }
  std::optional<replay::Replay> replay() const override { return playback_->replay(); }

  [[nodiscard]] const replay::Playback& playback() const { return *playback_; }
  [[nodiscard]] bool playing() const { return playing_; }
  [[nodiscard]] double speed() const { return speed_; }
  /// For the driver that takes this one's place.
  [[nodiscard]] std::unique_ptr<replay::Playback> release() { return std::move(playback_); }

 private:
  static constexpr double top_speed = 8;

  std::unique_ptr<replay::Playback> playback_;
  double speed_ = 1;
  bool playing_ = true;
};

}  // namespace shardwake::app
