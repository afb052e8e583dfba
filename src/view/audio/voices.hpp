// Decides which effects get to sound. There are only so many voices: when they run out, a new sound takes
// the place of the one that would be missed least, and a warning is never lost to an explosion.
#pragma once

#include <array>
#include <span>

#include "view/audio/bank.hpp"

namespace shardwake::audio {

class Voices {
 public:
  static constexpr size_t max_effects = 24;
  static constexpr size_t max_alike = 5;
  static constexpr size_t max_loops = 8;

  Voices(Output& output, Bank& bank) : output_(output), bank_(bank) {}

  void play(std::span<const view::Cue> cues);
  void play(UiSound sound);
  // Starts, moves and stops loops until these are the ones sounding.
  void hold(std::span<const view::Cue> loops);
  // After the output's voices were stopped.
  void forget();

 private:
  struct Effect {
    VoiceId id = 0;
    ClipId clip = 0;
    float pan = 0;
    float worth = 0;
    double starts = 0;
    double ends = 0;
  };
  struct Loop {
    VoiceId id = 0;  // 0 while free
    view::Cue cue;
  };

  void start(ClipId clip, const Patch& patch, const Placement& placement, bool vital);

  Output& output_;
  Bank& bank_;
  std::array<Effect, max_effects> effects_{};
  std::array<Loop, max_loops> loops_{};
  view::CueList waiting_;  // for their clips, in the first moments after unlocking
  double waiting_since_ = 0;
};

}  // namespace shardwake::audio
