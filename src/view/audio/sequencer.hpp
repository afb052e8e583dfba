// Plays the scores, by scheduling notes on the output's clock a little ahead of time. Danger brings the
// parts in one by one, and a new theme takes over at the next bar line.
#pragma once

#include <array>
#include <string_view>

#include "view/audio/bank.hpp"
#include "view/audio/scores.hpp"

namespace shardwake::audio {

class Sequencer {
 public:
  Sequencer(Output& output, Bank& bank) : output_(output), bank_(bank) {}

  void update(view::Theme theme, float danger);
  // After the output's voices were stopped: the next update plays the current bar from its start.
  void rewind_bar();

 private:
  struct Note {
    int pitch = 60;  // MIDI
    float gain = 1;
    float pan = 0;
    size_t steps = 0;  // 0 rings out
    float release = 0;
    size_t delay = 0;  // in steps
  };

  void play_step();
  void play_chord(int root);
  void play_melody(size_t bar, size_t step);
  void play_drum(Instrument drum, std::string_view line, size_t step, float gain);
  void play(Instrument instrument, const Note& note);
  [[nodiscard]] float layer(float threshold) const;
  [[nodiscard]] double step_seconds() const;
  size_t& position() { return positions_[static_cast<size_t>(theme_)]; }

  Output& output_;
  Bank& bank_;
  view::Theme theme_ = view::Theme::Silence;
  std::array<size_t, view::theme_count> positions_{};  // in steps: a piece goes on from where it was left
  bool rolling_ = false;
  double next_step_ = 0;
  double last_update_ = 0;
  float danger_ = 0;
};

}  // namespace shardwake::audio
