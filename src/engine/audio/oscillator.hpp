// Plays one Tone, a stretch of samples at a time.
#pragma once

#include <cstdint>
#include <span>

#include "engine/audio/tone.hpp"

namespace shardwake::audio {

inline constexpr int clip_rate = 32000;

constexpr size_t samples_in(double seconds) { return static_cast<size_t>(seconds * clip_rate); }

class Oscillator {
 public:
  Oscillator() = default;
  // `transpose` scales the pitch. The seed sets the noise.
  Oscillator(const Tone& tone, float transpose, uint32_t seed);

  // Overwrites `out` with the next samples.
  void render(std::span<float> out);

 private:
  void steer();
  float waveform();
  float filter(float sample);
  float white_noise();

  Tone tone_;
  float transpose_ = 1;
  uint32_t noise_ = 1;
  uint32_t age_ = 0;
  float phase_ = 0, step_ = 0;
  float fm_phase_ = 0, fm_depth_ = 0;
  float grain_ = 0;
  float level_ = 0, level_step_ = 0;
  float filter_gain_ = 0, filter_scale_ = 0, band_ = 0, low_ = 0;
};

}  // namespace shardwake::audio
