// Turns frames of any length into whole ticks, and says how far the display is into the next one.
#pragma once

namespace shardwake {

class FixedClock {
 public:
  /// After a stall at most `catch_up` ticks run in one frame, and the rest of the lost time is dropped.
  explicit FixedClock(int ticks_per_second = 60, int catch_up = 8)
      : rate_(ticks_per_second), catch_up_(catch_up) {}

  /// Adds a frame's time and returns the ticks now due. Time that is negative or not a number counts as 0.
  /// At a `pace` of 2 the ticks come twice as fast, and twice as many may catch up.
  int advance(double seconds, double pace = 1);

  /// The part of a tick left over, from 0 to 1, for interpolation.
  [[nodiscard]] float alpha() const { return owed_ > 0 ? static_cast<float>(owed_) : 0; }

  void reset() { owed_ = 0; }

 private:
  int rate_;
  int catch_up_;
  double owed_ = 0;  // In ticks.
};

}  // namespace shardwake
