// A Player wired to a Mixer, with the means to measure what comes out.
#pragma once

#include <algorithm>
#include <cmath>
#include <memory>
#include <span>
#include <vector>

#include "engine/audio/mixer.hpp"
#include "view/audio/player.hpp"

namespace shardwake::audio {

struct Levels {
  float left = 0;  // RMS
  float right = 0;
  float peak = 0;
  float sharpest_step = 0;  // between two neighbouring samples

  [[nodiscard]] float rms() const { return std::sqrt((left * left + right * right) / 2); }
};

inline Levels measure(std::span<const StereoSample> samples) {
  Levels levels;
  float previous = samples.front().left;
  for (const auto [left, right] : samples) {
    levels.left += left * left;
    levels.right += right * right;
    levels.peak = std::max({levels.peak, std::abs(left), std::abs(right)});
    levels.sharpest_step = std::max(levels.sharpest_step, std::abs(left - previous));
    previous = left;
  }
  levels.left = std::sqrt(levels.left / static_cast<float>(samples.size()));
  levels.right = std::sqrt(levels.right / static_cast<float>(samples.size()));
  return levels;
}

// Also notes what it is asked to do.
class WatchedMixer : public Mixer {
 public:
  bool open() override { return ++opens > 0; }
  void load(ClipId id, const Clip& clip) override {
    ++loads;
    Mixer::load(id, clip);
  }
  VoiceId start(const Voice& voice) override {
    started.push_back(voice);
    return Mixer::start(voice);
  }

  int opens = 0;
  size_t loads = 0;
  std::vector<Voice> started;
};

struct Studio {
  static constexpr size_t frame_samples = Mixer::rate / 60;

  explicit Studio(std::unique_ptr<WatchedMixer> output = std::make_unique<WatchedMixer>())
      : mixer(*output), player(std::move(output)) {}

  // Shows the player `frame`, and then `frames` - 1 more like it without its one-off cues.
  std::vector<StereoSample> record(view::SoundFrame frame, size_t frames) {
    std::vector<StereoSample> samples(frames * frame_samples);
    for (size_t i = 0; i < frames; ++i) {
      player.update(frame);
      frame.cues.clear();
      mixer.render(std::span(samples).subspan(i * frame_samples, frame_samples));
    }
    return samples;
  }
  Levels listen(const view::SoundFrame& frame, size_t frames) { return measure(record(frame, frames)); }

  WatchedMixer& mixer;
  Player player;
};

// One studio with every clip synthesised serves all the tests, as that takes a while. It is handed out
// silent.
inline Studio& warm_studio() {
  static Studio studio;
  studio.player.unlock();
  for (int frame = 0; frame < 600; ++frame) studio.player.update({});
  studio.player.set_volumes(1, 1, false);
  studio.player.set_paused(true);
  studio.record({}, 12);
  studio.player.set_paused(false);
  studio.mixer.started.clear();
  return studio;
}

inline view::SoundFrame frame_with(const view::Cue& cue) {
  view::SoundFrame frame;
  (cue.sound >= view::Sound::Thrust ? frame.loops : frame.cues).add(cue);
  return frame;
}

}  // namespace shardwake::audio
