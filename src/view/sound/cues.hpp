// What one frame of the game sounds like, as plain data: the counterpart of the draw list. The view says
// what happened and where; the audio layer decides what that is made of.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace shardwake::view {

enum class Sound : uint8_t {
  Laser,
  RockSmall,
  RockMedium,
  RockLarge,
  Count,
};
inline constexpr size_t sound_count = static_cast<size_t>(Sound::Count);

enum class Theme : uint8_t { Silence, Title, Classic, Sector1, Sector2, Sector3, Boss, Shop, Dodge, Storm };

struct Cue {
  Sound sound{};
  float pan = 0;    // -1 left, +1 right
  float gain = 1;   // 0 to 1
  float pitch = 1;  // a ratio: 2 is an octave up
};

// A few cues. When there are too many to tell apart, the loudest stay.
class CueList {
 public:
  static constexpr size_t capacity = 32;
  static constexpr size_t max_alike = 4;

  void add(const Cue& cue);
  void clear() { size_ = 0; }
  [[nodiscard]] std::span<const Cue> all() const { return {cues_.data(), size_}; }

 private:
  std::array<Cue, capacity> cues_{};
  size_t size_ = 0;
};

struct SoundFrame {
  CueList cues;   // start now and play out
  CueList loops;  // sound for as long as each frame lists them
  Theme theme = Theme::Silence;
  float danger = 0;  // 0 to 1: how many layers the music has
};

}  // namespace shardwake::view
