// Holds the settings, opens the output when there is first something to hear, and passes each frame on to
// the voices and the sequencer.
#include "view/audio/player.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "view/audio/bank.hpp"
#include "view/audio/sequencer.hpp"
#include "view/audio/voices.hpp"

namespace shardwake::audio {
namespace {

// Squaring makes a slider's travel sound even. Anything that is not a number is silence.
float gain_of_slider(float position) { return position > 0 ? std::min(position * position, 1.0F) : 0; }

}  // namespace

struct Player::State {
  struct Band {
    explicit Band(Output& output) : bank(output), voices(output, bank), sequencer(output, bank) {}
    Bank bank;
    Voices voices;
    Sequencer sequencer;
  };

  [[nodiscard]] bool silent() const { return music <= 0 && effects <= 0; }
  [[nodiscard]] bool resting() const { return paused || silent(); }

  // A muted game never opens the device, so it does not take the speakers from the page or another program.
  void open() {
    if (!unlocked || silent() || !output->open() || std::exchange(opened, true)) return;
    output->set_gains(music, effects);
    output->set_standby(paused);
  }

  void rest_or_wake() {
    if (!opened) return;
    if (band && resting()) {
      output->stop_all();
      band->voices.forget();
      band->sequencer.rewind_bar();
    }
    output->set_standby(resting());
  }

  std::unique_ptr<Output> output;
  std::optional<Band> band;            // there from the first update after the output has opened
  std::optional<UiSound> first_sound;  // of the press that opened it, which waits for the band
  float music = 1;
  float effects = 1;
  bool unlocked = false;
  bool opened = false;
  bool paused = false;
};

Player::Player() : Player(make_device_output()) {}
Player::Player(std::unique_ptr<Output> output) : state_(std::make_unique<State>()) {
  state_->output = std::move(output);
}
Player::~Player() = default;

void Player::unlock() {
  state_->unlocked = true;
  state_->open();
}

void Player::update(const view::SoundFrame& frame) {
  State& state = *state_;
  if (!state.opened) return;
  if (!state.band) state.band.emplace(*state.output);
  if (const auto sound = std::exchange(state.first_sound, std::nullopt)) play_ui(*sound);
  state.band->bank.work();
  // While the system holds the clock still, sounds would pile up and all burst out later.
  if (state.resting() || !state.output->running()) return;
  if (state.effects > 0) state.band->voices.play(frame.cues.all());
  state.band->voices.hold(frame.loops.all());
  state.band->sequencer.update(state.music > 0 ? frame.theme : view::Theme::Silence, frame.danger);
}

void Player::play_ui(UiSound sound) {
  if (!state_->opened || state_->effects == 0) return;
  if (state_->band) return state_->band->voices.play(sound);
  state_->first_sound = sound;
}

void Player::set_paused(bool paused) {
  if (paused == state_->paused) return;
  state_->paused = paused;
  state_->rest_or_wake();
}

void Player::set_volumes(float music, float effects, bool muted) {
  State& state = *state_;
  const bool was_silent = state.silent();
  state.music = muted ? 0 : gain_of_slider(music);
  state.effects = muted ? 0 : gain_of_slider(effects);
  if (state.opened) state.output->set_gains(state.music, state.effects);
  if (state.silent() == was_silent) return;
  state.rest_or_wake();
  state.open();
}

}  // namespace shardwake::audio
