// Line lengths are primes, so that no two echoes keep landing together and ring.
#include "engine/audio/reverb.hpp"

#include <algorithm>
#include <cmath>

#include "engine/audio/oscillator.hpp"

namespace shardwake::audio {

Reverb::Reverb() {
  constexpr std::array<size_t, 4> diffuser_lengths{113, 163, 293, 409};
  constexpr std::array<size_t, 8> line_lengths{1031, 1277, 1493, 1759, 1997, 2269, 2557, 2843};
  size_t used = 0;
  const auto make_line = [&used](size_t length) {
    used += length;
    const float trips = decay_seconds * clip_rate / static_cast<float>(length);
    return Line{
        .begin = used - length, .end = used, .at = used - length, .feedback = std::exp(-6.9F / trips)};
  };
  std::ranges::transform(diffuser_lengths, diffusers_.begin(), make_line);
  std::ranges::transform(line_lengths, lines_.begin(), make_line);
  memory_.resize(used);
}

void Reverb::clear() {
  std::ranges::fill(memory_, 0.0F);
  for (Line& line : lines_) line.damped = 0;
  rumble_ = 0;
}

StereoSample Reverb::process(float input) {
  // Bass stays out of the room, where it would only turn to mud. The offset keeps denormals away.
  rumble_ += 0.03F * (input + 1e-12F - rumble_);
  input -= rumble_;
  for (Line& diffuser : diffusers_) {
    const float delayed = memory_[diffuser.at];
    const float fed = input + 0.65F * delayed + 1e-12F;
    push(diffuser, fed);
    input = delayed - 0.65F * fed;
  }

  float sum = 0;
  for (Line& line : lines_) {
    line.damped += 0.6F * (memory_[line.at] * line.feedback - line.damped);
    sum += line.damped;
  }
  // A Householder reflection feeds every line from all the others without gaining energy.
  float sign = 1;
  for (Line& line : lines_) {
    push(line, line.damped - sum / 4 + sign * input);
    sign = -sign;
  }
  return {0.25F * (lines_[0].damped - lines_[2].damped + lines_[5].damped - lines_[7].damped),
          0.25F * (lines_[1].damped - lines_[3].damped + lines_[4].damped - lines_[6].damped)};
}

void Reverb::push(Line& line, float sample) {
  memory_[line.at] = sample;
  if (++line.at == line.end) line.at = line.begin;
}

}  // namespace shardwake::audio
