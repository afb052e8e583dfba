// Adds up the tones one after another, puts the sum in the room, and scales it to the patch's loudness.
#include "engine/audio/synthesiser.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace shardwake::audio {
namespace {

constexpr size_t block_samples = 512;
constexpr size_t seam_samples = samples_in(0.02);
constexpr size_t room_cost = 2;  // a sample of reverberation takes as long as this many of a tone
constexpr float highest_peak = 0.9F;

// The RMS of the loudest tenth of a second, discounting the deep bass that ears and small speakers miss.
float loudest_moment(std::span<const float> samples) {
  constexpr size_t part_samples = samples_in(0.02);
  std::array<float, 5> parts{};
  float bass = 0;
  float loudest = 0;
  for (size_t at = 0; at < samples.size(); at += part_samples) {
    float energy = 0;
    for (const float sample : samples.subspan(at, std::min(part_samples, samples.size() - at))) {
      bass += 0.02F * (sample + 1e-12F - bass);
      energy += (sample - bass) * (sample - bass);
    }
    parts[at / part_samples % parts.size()] = energy;
    loudest = std::max(loudest, parts[0] + parts[1] + parts[2] + parts[3] + parts[4]);
  }
  return std::sqrt(loudest / static_cast<float>(part_samples * parts.size()));
}

}  // namespace

double seconds_of(const Patch& patch) {
  if (patch.loops) return loop_seconds;
  float dry = 0;
  float sounding = 0;
  for (const Tone& tone : patch.tones) {
    const float last_start = tone.start + tone.repeat_time * static_cast<float>(tone.repeats - 1);
    dry = std::max(dry, last_start + tone.seconds());
    sounding = std::max(sounding, last_start + tone.seconds() - 0.8F * tone.fall);
  }
  // A wetter patch starts its tail higher, so it takes longer to fade away.
  const float tail = Reverb::decay_seconds * std::min(0.2F + 0.011F * patch.reverb, 0.9F);
  return 0.002 + static_cast<double>(patch.reverb > 0 ? std::max(dry, sounding + tail) : dry);
}

Synthesiser::Synthesiser(double longest) {
  left_.reserve(samples_in(longest) + seam_samples);
  right_.reserve(left_.capacity());
}

void Synthesiser::begin(const Patch& patch) {
  patch_ = &patch;
  step_ = Step::Tones;
  tone_ = 0;
  repeat_ = 0;
  cursor_ = 0;
  left_.assign(samples_in(seconds_of(patch)) + (patch.loops ? seam_samples : 0), 0);
  right_.assign(patch.stereo ? left_.size() : 0, 0);
  reverb_.clear();
}

bool Synthesiser::advance(ptrdiff_t& budget) {
  while (budget > 0 && step_ != Step::Done) {
    budget -= static_cast<ptrdiff_t>(step_ == Step::Tones ? add_tones() : add_room());
  }
  return step_ == Step::Done;
}

size_t Synthesiser::add_tones() {
  if (tone_ == patch_->tones.size() || patch_->tones[tone_].wave == Wave::None) {
    step_ = Step::Room;
    return 0;
  }
  Tone tone = patch_->tones[tone_];
  if (patch_->loops && tone.fall <= 0) tone.sustain = 2 * loop_seconds;
  const auto repeat = static_cast<float>(repeat_);
  if (cursor_ == 0) {
    tone.level *= std::pow(tone.repeat_level, repeat);
    const auto seed = static_cast<uint32_t>(left_.size() + tone_ * 64) + static_cast<uint32_t>(repeat_);
    oscillator_ = Oscillator(tone, std::exp2(tone.repeat_semitones * repeat / 12), seed);
  }

  const size_t first = std::min(samples_in(tone.start + tone.repeat_time * repeat), left_.size());
  const size_t length = std::min(samples_in(tone.seconds()), left_.size() - first);
  std::array<float, block_samples> block{};
  const size_t count = std::min(block.size(), length - cursor_);
  oscillator_.render(std::span(block).first(count));
  for (size_t i = 0; i < count; ++i) {
    left_[first + cursor_ + i] += block[i] * (1 - tone.side);
    if (patch_->stereo) right_[first + cursor_ + i] += block[i] * (1 + tone.side);
  }

  cursor_ += count;
  if (cursor_ == length) {
    cursor_ = 0;
    if (++repeat_ == tone.repeats) {
      repeat_ = 0;
      ++tone_;
    }
  }
  return count;
}

size_t Synthesiser::add_room() {
  if (patch_->reverb == 0 || cursor_ == left_.size()) {
    if (patch_->loops) join_loop();
    set_loudness();
    step_ = Step::Done;
    return (left_.size() + right_.size()) / 4;
  }
  const float wet = 0.01F * patch_->reverb;
  const size_t end = std::min(cursor_ + block_samples, left_.size());
  for (; cursor_ < end; ++cursor_) {
    const float remaining = 1 - static_cast<float>(cursor_) / static_cast<float>(left_.size());
    const float level = wet * std::min(4 * remaining, 1.0F);
    const StereoSample room =
        reverb_.process(patch_->stereo ? (left_[cursor_] + right_[cursor_]) / 2 : left_[cursor_]);
    left_[cursor_] += level * room.left;
    if (patch_->stereo) right_[cursor_] += level * room.right;
  }
  return block_samples * room_cost;
}

// The samples that would follow the end fade into the start.
void Synthesiser::join_loop() {
  const size_t length = left_.size() - seam_samples;
  for (size_t i = 0; i < seam_samples; ++i) {
    left_[i] = std::lerp(left_[length + i], left_[i], static_cast<float>(i) / seam_samples);
  }
  left_.resize(length);
}

void Synthesiser::set_loudness() {
  float peak = 1e-6F;
  for (const float sample : left_) peak = std::max(peak, std::abs(sample));
  for (const float sample : right_) peak = std::max(peak, std::abs(sample));
  const float wanted = std::pow(10.0F, static_cast<float>(patch_->loudness) / 20);
  const float scale = std::min(wanted / std::max(loudest_moment(left_), 1e-6F), highest_peak / peak);
  for (float& sample : left_) sample *= scale;
  for (float& sample : right_) sample *= scale;
}

}  // namespace shardwake::audio
