// Envelopes and glides are worked out once a millisecond; only the waveform and the filter run per sample.
#include "engine/audio/oscillator.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace shardwake::audio {
namespace {

constexpr uint32_t samples_per_steer = 32;
constexpr float sample_seconds = 1.0F / clip_rate;
constexpr float to_silence = -6.9F;  // the logarithm of -60 dB

// The sine of an angle in turns, good to -60 dB.
float sine_of_turns(float turns) {
  const float x = turns - std::floor(turns + 0.5F);
  const float parabola = 8 * x - 16 * x * std::abs(x);
  return parabola * (0.775F + 0.225F * std::abs(parabola));
}

// A falling edge spread over two samples (PolyBLEP), as a sharp one would alias.
float sawtooth(float phase, float step) {
  const float ramp = 2 * phase - 1;
  if (phase < step) return ramp + (1 - phase / step) * (1 - phase / step);
  if (phase > 1 - step) return ramp - (1 + (phase - 1) / step) * (1 + (phase - 1) / step);
  return ramp;
}

// Glides run in pitch rather than in hertz, as the ear does.
float frequency_at(const Glide& glide, float time) {
  if (glide.time <= 0) return glide.from;
  return glide.to * std::exp(std::log(glide.from / glide.to) * std::exp(-time / glide.time));
}

float envelope_at(const Tone& tone, float time) {
  if (time < tone.attack) {
    const float risen = time / tone.attack;
    return risen * risen * (3 - 2 * risen);
  }
  const float falling = time - tone.attack - tone.sustain;
  if (falling <= 0) return 1;
  return falling >= tone.fall ? 0 : std::exp(to_silence * falling / tone.fall);
}

}  // namespace

Oscillator::Oscillator(const Tone& tone, float transpose, uint32_t seed)
    : tone_(tone), transpose_(transpose), noise_(seed * 0x9e3779b9U | 1U) {}

void Oscillator::render(std::span<float> out) {
  for (float& sample : out) {
    if (age_++ % samples_per_steer == 0) steer();
    float value = filter(waveform()) * level_;
    if (tone_.overdrive > 0) value *= (1 + tone_.overdrive) / (1 + tone_.overdrive * std::abs(value));
    sample = value * tone_.level;
    level_ += level_step_;
    phase_ += step_;
    if (phase_ >= 1) phase_ -= 1;
  }
}

void Oscillator::steer() {
  const float time = static_cast<float>(age_ + samples_per_steer) * sample_seconds;
  const float wobble = sine_of_turns(tone_.wobble_rate * time);
  step_ = frequency_at(tone_.pitch, time) * transpose_ * (1 + tone_.wobble_pitch * wobble) * sample_seconds;
  const float level = envelope_at(tone_, time) * (1 - tone_.wobble_level * (1 - wobble) / 2);
  level_step_ = (level - level_) / samples_per_steer;
  if (tone_.fm_depth > 0) {
    fm_depth_ = tone_.fm_depth / (2 * std::numbers::pi_v<float>);
    if (tone_.fm_fall > 0) fm_depth_ *= std::exp(to_silence * std::min(time / tone_.fm_fall, 2.0F));
  }
  if (tone_.pass != Pass::All) {
    const float half_turns = std::min(frequency_at(tone_.cutoff, time) * sample_seconds, 0.45F) / 2;
    filter_gain_ = sine_of_turns(half_turns) / sine_of_turns(half_turns + 0.25F);
    filter_scale_ = 1 / (1 + filter_gain_ * (filter_gain_ + 1 / tone_.resonance));
  }
}

float Oscillator::waveform() {
  switch (tone_.wave) {
    case Wave::Sine:
      if (tone_.fm_depth <= 0) return sine_of_turns(phase_);
      fm_phase_ += step_ * tone_.fm_ratio;
      fm_phase_ -= std::floor(fm_phase_);
      return sine_of_turns(phase_ + fm_depth_ * sine_of_turns(fm_phase_));
    case Wave::Triangle: return 4 * std::abs(phase_ - 0.5F) - 1;
    case Wave::Saw: return sawtooth(phase_, step_);
    case Wave::Square:
      return sawtooth(phase_, step_) - sawtooth(phase_ + (phase_ < 0.5F ? 0.5F : -0.5F), step_);
    case Wave::Noise: return white_noise();
    case Wave::Crackle:
      grain_ *= 0.988F;
      if (std::abs(white_noise()) < step_) grain_ = 1 + 2 * std::abs(white_noise());
      return grain_ * white_noise();
    case Wave::None: break;
  }
  return 0;
}

// A trapezoidal state-variable filter, which stays stable however fast its cutoff moves.
float Oscillator::filter(float sample) {
  if (tone_.pass == Pass::All) return sample;
  const float band = filter_scale_ * (band_ + filter_gain_ * (sample - low_));
  const float low = low_ + filter_gain_ * band;
  band_ = 2 * band - band_;
  low_ = 2 * low - low_;
  if (tone_.pass == Pass::Low) return low;
  return tone_.pass == Pass::Band ? band : sample - band / tone_.resonance - low;
}

float Oscillator::white_noise() {
  noise_ ^= noise_ << 13U;
  noise_ ^= noise_ >> 17U;
  noise_ ^= noise_ << 5U;
  return static_cast<float>(static_cast<int32_t>(noise_)) * 0x1p-31F;
}

}  // namespace shardwake::audio
