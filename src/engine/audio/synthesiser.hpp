// Renders a Patch into a Clip, in slices of bounded work so that no frame waits for a long sound.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "engine/audio/oscillator.hpp"
#include "engine/audio/reverb.hpp"
#include "engine/audio/tone.hpp"

namespace shardwake::audio {

// Samples at clip_rate. A mono clip has no right channel.
struct Clip {
  std::span<const float> left;
  std::span<const float> right;
};

// How long a patch's clip lasts, with its reverberation.
[[nodiscard]] double seconds_of(const Patch& patch);

class Synthesiser {
 public:
  // Reserves room for clips of up to `longest` seconds, so that later calls allocate nothing.
  explicit Synthesiser(double longest = 0);

  void begin(const Patch& patch);
  // Works through about `budget` samples, counted once for each tone, and takes what it did off the budget.
  // Returns true when the clip is ready.
  bool advance(ptrdiff_t& budget);
  // Valid until the next begin().
  [[nodiscard]] Clip clip() const { return {left_, right_}; }

 private:
  enum class Step : uint8_t { Tones, Room, Done };

  size_t add_tones();
  size_t add_room();
  void join_loop();
  void set_loudness();

  const Patch* patch_ = nullptr;
  Step step_ = Step::Done;
  size_t tone_ = 0;
  int repeat_ = 0;
  size_t cursor_ = 0;
  Oscillator oscillator_;
  Reverb reverb_;
  std::vector<float> left_;
  std::vector<float> right_;
};

}  // namespace shardwake::audio
