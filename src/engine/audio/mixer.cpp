// Each channel reads its clip at its own rate and eases towards its placement; the limiter comes last.
#include "engine/audio/mixer.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace shardwake::audio {
namespace {

constexpr size_t samples_per_pan = 32;
constexpr float inaudible = 1e-4F;
constexpr float limiter_release_seconds = 0.15F;

// What each input channel gives to the two outputs. A mono clip is read as two equal channels.
struct Panning {
  StereoSample from_left;
  StereoSample from_right;
};

Panning panning_for(float pan, bool stereo) {
  const float stereo_turn = pan <= 0 ? pan + 1 : pan;
  const float angle = (stereo ? stereo_turn : (pan + 1) / 2) * std::numbers::pi_v<float> / 2;
  const StereoSample split{std::cos(angle), std::sin(angle)};
  if (!stereo) return {split, {}};
  return pan <= 0 ? Panning{{1, 0}, split} : Panning{split, {0, 1}};
}

float sample_between(const std::vector<float>& samples, double position) {
  const auto index = static_cast<size_t>(position);
  const float next = samples[index + 1 == samples.size() ? 0 : index + 1];
  return samples[index] + (next - samples[index]) * static_cast<float>(position - static_cast<double>(index));
}

}  // namespace

void Mixer::load(ClipId id, const Clip& clip) {
  if (clips_.size() <= id) clips_.resize(id + size_t{1});
  clips_[id] = {{clip.left.begin(), clip.left.end()}, {clip.right.begin(), clip.right.end()}};
}

VoiceId Mixer::start(const Voice& voice) {
  const auto free = std::ranges::find(channels_, VoiceId{0}, &Channel::id);
  if (free == channels_.end() || voice.clip >= clips_.size() || clips_[voice.clip].left.empty()) return 0;
  const int64_t starts = std::max(clock_, static_cast<int64_t>(voice.when * rate));
  const int64_t fades =
      voice.hold > 0 ? starts + static_cast<int64_t>(voice.hold * rate) : std::numeric_limits<int64_t>::max();
  *free = {.id = ++last_id_, .voice = voice, .starts = starts, .fades = fades, .current = voice.placement};
  free->current.gain *= voice.loops ? 0 : bus_gains_[static_cast<size_t>(voice.bus)];
  return free->id;
}

void Mixer::steer(VoiceId id, const Placement& placement) {
  for (Channel& channel : channels_) {
    if (channel.id == id) channel.voice.placement = placement;
  }
}

void Mixer::stop(VoiceId id) {
  for (Channel& channel : channels_) {
    if (channel.id == id) fade_out(channel);
  }
}

void Mixer::stop_all() {
  for (Channel& channel : channels_) fade_out(channel);
}

void Mixer::fade_out(Channel& channel) const {
  if (channel.starts > clock_) channel.id = 0;
  channel.fades = clock_;
  channel.voice.release = smoothing_seconds;
}

size_t Mixer::voices_sounding() const {
  return static_cast<size_t>(std::ranges::count_if(channels_, [](const Channel& c) { return c.id != 0; }));
}

void Mixer::render(std::span<StereoSample> out) {
  std::ranges::fill(out, StereoSample{});
  for (size_t at = 0; at < out.size(); at += samples_per_pan) {
    const std::span block = out.subspan(at, std::min(samples_per_pan, out.size() - at));
    for (Channel& channel : channels_) {
      if (channel.id != 0 && channel.starts <= clock_) mix(channel, block);
    }
    clock_ += std::ssize(block);
  }
  limit(out);
}

void Mixer::mix(Channel& channel, std::span<StereoSample> out) const {
  const Voice& voice = channel.voice;
  const Samples& clip = clips_[voice.clip];
  const bool stereo = !clip.right.empty();
  const bool fading = clock_ >= channel.fades;
  const float gain = fading ? 0 : voice.placement.gain * bus_gains_[static_cast<size_t>(voice.bus)];
  const float gain_ease = 1 / ((fading ? voice.release : smoothing_seconds) * rate);
  const float block_ease = static_cast<float>(out.size()) / (smoothing_seconds * rate);

  Placement& current = channel.current;
  current.pan += (voice.placement.pan - current.pan) * block_ease;
  current.rate += (voice.placement.rate - current.rate) * block_ease;
  const Panning panning = panning_for(current.pan, stereo);
  const double step = static_cast<double>(current.rate) * clip_rate / rate;
  const auto length = static_cast<double>(clip.left.size());

  for (StereoSample& sum : out) {
    const float left = current.gain * sample_between(clip.left, channel.position);
    const float right = stereo ? current.gain * sample_between(clip.right, channel.position) : 0;
    sum.left += left * panning.from_left.left + right * panning.from_right.left;
    sum.right += left * panning.from_left.right + right * panning.from_right.right;
    current.gain += (gain - current.gain) * gain_ease;
    channel.position += step;
    if (channel.position < length) continue;
    if (!voice.loops) {
      channel.id = 0;
      return;
    }
    channel.position -= length;
  }
  if (fading && current.gain < inaudible) channel.id = 0;
}

// Turns down at once for a peak and comes back slowly, so a loud passage keeps its shape.
void Mixer::limit(std::span<StereoSample> out) {
  constexpr float release = 1 - 1 / (limiter_release_seconds * rate);
  for (StereoSample& sample : out) {
    held_peak_ = std::max({held_peak_ * release, std::abs(sample.left), std::abs(sample.right), ceiling});
    const float gain = ceiling / held_peak_;
    sample = {sample.left * gain, sample.right * gain};
  }
}

}  // namespace shardwake::audio
