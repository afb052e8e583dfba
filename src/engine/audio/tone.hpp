// The recipe for a sound. A Tone is one oscillator with an envelope and a filter, and a Patch is a few of
// them in a room. Recipes are constants, written as chains: saw(1800, 300, 0.04).decay(0.15).lowpass(4000).
// Times are in seconds and frequencies in hertz.
#pragma once

#include <array>
#include <cstdint>

namespace shardwake::audio {

enum class Wave : uint8_t { None, Sine, Triangle, Saw, Square, Noise, Crackle };
enum class Pass : uint8_t { All, Low, Band, High };

// A frequency that settles on `to`, covering about two thirds of the way in `time`.
struct Glide {
  float from = 0;
  float to = 0;
  float time = 0;

  bool operator==(const Glide&) const = default;
};

constexpr Glide glide(double from, double to, double time) {
  return {static_cast<float>(from), static_cast<float>(time > 0 ? to : from), static_cast<float>(time)};
}

struct Tone {
  Wave wave = Wave::None;
  Pass pass = Pass::All;
  uint8_t repeats = 1;
  Glide pitch{};
  Glide cutoff{};
  float level = 1;
  float start = 0;
  float attack = 0.002F;
  float sustain = 0;
  float fall = 0;  // to -60 dB
  float resonance = 0.7F;
  float fm_ratio = 0, fm_depth = 0, fm_fall = 0;
  float wobble_rate = 0, wobble_pitch = 0, wobble_level = 0;
  float overdrive = 0;
  float side = 0;
  float repeat_time = 0, repeat_semitones = 0, repeat_level = 1;

  [[nodiscard]] constexpr Tone gain(double ratio) const { return with(&Tone::level, ratio); }
  [[nodiscard]] constexpr Tone at(double time) const { return with(&Tone::start, time); }
  [[nodiscard]] constexpr Tone swell(double time) const { return with(&Tone::attack, time); }
  [[nodiscard]] constexpr Tone hold(double time) const { return with(&Tone::sustain, time); }
  [[nodiscard]] constexpr Tone decay(double time) const { return with(&Tone::fall, time); }
  [[nodiscard]] constexpr Tone q(double sharpness) const { return with(&Tone::resonance, sharpness); }
  [[nodiscard]] constexpr Tone drive(double amount) const { return with(&Tone::overdrive, amount); }
  // Only in a stereo patch: -1 left, +1 right.
  [[nodiscard]] constexpr Tone pan(double to) const { return with(&Tone::side, to); }
  [[nodiscard]] constexpr Tone lowpass(double from, double to = 0, double time = 0) const {
    return filtered(Pass::Low, glide(from, to, time));
  }
  [[nodiscard]] constexpr Tone bandpass(double from, double to = 0, double time = 0) const {
    return filtered(Pass::Band, glide(from, to, time));
  }
  [[nodiscard]] constexpr Tone highpass(double from, double to = 0, double time = 0) const {
    return filtered(Pass::High, glide(from, to, time));
  }
  // Frequency modulation. A whole ratio is a mellow key or reed, and any other is glass or metal.
  [[nodiscard]] constexpr Tone fm(double ratio, double depth, double decay) const {
    return with(&Tone::fm_ratio, ratio).with(&Tone::fm_depth, depth).with(&Tone::fm_fall, decay);
  }
  // Vibrato and tremolo at one rate, each as a fraction.
  [[nodiscard]] constexpr Tone wobble(double rate, double of_pitch, double of_level = 0) const {
    return with(&Tone::wobble_rate, rate)
        .with(&Tone::wobble_pitch, of_pitch)
        .with(&Tone::wobble_level, of_level);
  }
  // Sounds `times` times, each transposed and scaled from the one before: an arpeggio, an alarm or an echo.
  [[nodiscard]] constexpr Tone repeat(uint8_t times, double every, double semitones = 0,
                                      double ratio = 1) const {
    Tone tone = with(&Tone::repeat_time, every).with(&Tone::repeat_semitones, semitones);
    tone.repeats = times;
    return tone.with(&Tone::repeat_level, ratio);
  }

  [[nodiscard]] constexpr float seconds() const { return attack + sustain + fall; }
  bool operator==(const Tone&) const = default;

 private:
  [[nodiscard]] constexpr Tone with(float Tone::* field, double value) const {
    Tone tone = *this;
    tone.*field = static_cast<float>(value);
    return tone;
  }
  [[nodiscard]] constexpr Tone filtered(Pass kind, Glide sweep) const {
    Tone tone = *this;
    tone.pass = kind;
    tone.cutoff = sweep;
    return tone;
  }
};

constexpr Tone sine(double from, double to = 0, double time = 0) {
  return {.wave = Wave::Sine, .pitch = glide(from, to, time)};
}
constexpr Tone triangle(double from, double to = 0, double time = 0) {
  return {.wave = Wave::Triangle, .pitch = glide(from, to, time)};
}
constexpr Tone saw(double from, double to = 0, double time = 0) {
  return {.wave = Wave::Saw, .pitch = glide(from, to, time)};
}
constexpr Tone square(double from, double to = 0, double time = 0) {
  return {.wave = Wave::Square, .pitch = glide(from, to, time)};
}
constexpr Tone noise() { return {.wave = Wave::Noise}; }
// Grains of noise at random moments, so many a second: gravel, debris, fire.
constexpr Tone crackle(double from, double to = 0, double time = 0) {
  return {.wave = Wave::Crackle, .pitch = glide(from, to, time)};
}

struct Patch {
  int8_t loudness = 0;  // dBFS of the loudest tenth of a second: the synthesiser scales the result to it
  uint8_t reverb = 0;   // per cent
  std::array<Tone, 4> tones{};
  bool loops = false;  // lasts loop_seconds, and its end joins its start
  bool stereo = false;

  bool operator==(const Patch&) const = default;
};

inline constexpr double loop_seconds = 2;

// The white keys. Sounds that are tuned to them are in key with each other.
namespace note {
inline constexpr double a1 = 55, e2 = 82.41, f2 = 87.31, g2 = 98;
inline constexpr double a2 = 110, d3 = 146.83, e3 = 164.81, f3 = 174.61, g3 = 196;
inline constexpr double a3 = 220, c4 = 261.63, e4 = 329.63, g4 = 392;
inline constexpr double a4 = 440, c5 = 523.25, d5 = 587.33, e5 = 659.26, f5 = 698.46, g5 = 783.99;
inline constexpr double a5 = 880, c6 = 1046.5, d6 = 1174.66, e6 = 1318.51, g6 = 1567.98, a6 = 1760;
}  // namespace note

}  // namespace shardwake::audio
