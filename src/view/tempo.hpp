// The weight of a great moment: the clock stops for a few frames, and then runs slow. It only says how fast
// ticks should come, so it changes no result.
#pragma once

#include <cstdint>

namespace shardwake::view {

class Tempo {
 public:
  // In real seconds.
  struct Beat {
    float stop, slow;
  };
  static constexpr Beat great_cascade{.stop = 0.08F, .slow = 0.75F}, boss_phase{.stop = 0.08F, .slow = 0.4F},
      boss_defeat{.stop = 0.16F, .slow = 1.8F}, round_won{.stop = 0.12F, .slow = 0.9F},
      last_target{.stop = 0.12F, .slow = 1.1F};
  // No cascade is called great sooner than this after the last.
  static constexpr float rest = 6;

  // Game seconds for each real one, from 0 to 1.
  float rate() const;
  // `steady` drops the beat under way, and refuses others until the next call.
  void advance(float seconds, bool steady);
  void strike(Beat beat);

  // Whether a cascade of this length is great: at least `least`, and longer than any of late. So a strong
  // build, to which long cascades are routine, does not play in slow motion.
  bool is_great(uint32_t length, uint32_t least);

 private:
  Beat beat_{0, 0};
  float age_ = 0;
  bool steady_ = false;
  float record_ = 0;  // the longest cascade of late, which fades
  float rested_ = rest;
};

}  // namespace shardwake::view
