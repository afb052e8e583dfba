// A large, dark room: four all-pass diffusers into a network of eight delay lines. It is baked into each
// clip, so playback needs no effect of its own and sounds the same on every output.
#pragma once

#include <array>
#include <cstddef>
#include <vector>

namespace shardwake::audio {

struct StereoSample {
  float left = 0;
  float right = 0;
};

class Reverb {
 public:
  static constexpr float decay_seconds = 2.2F;  // to -60 dB

  Reverb();
  void clear();
  StereoSample process(float input);

 private:
  struct Line {
    size_t begin = 0, end = 0, at = 0;  // in memory_
    float feedback = 0;
    float damped = 0;
  };

  void push(Line& line, float sample);

  std::array<Line, 4> diffusers_;
  std::array<Line, 8> lines_;
  std::vector<float> memory_;
  float rumble_ = 0;
};

}  // namespace shardwake::audio
