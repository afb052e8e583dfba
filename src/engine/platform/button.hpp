// A button as the ticks see it. Presses come at the display's pace or faster, and ticks at their own, so each
// press waits here until a tick has seen it, with a released tick between two of them.
#pragma once

namespace shardwake::platform {

class Button {
 public:
  void set(bool held) {
    if (held && !held_ && unseen_presses_ < most_unseen) ++unseen_presses_;
    held_ = held;
  }

  /// Call it once a tick.
  bool sample() {
    if (unseen_presses_ == 0) return seen_down_ = held_;
    if (!seen_down_) --unseen_presses_;
    return seen_down_ = !seen_down_;
  }

 private:
  static constexpr int most_unseen = 3;  // More would act long after the player's hand had stopped.

  bool held_ = false;
  bool seen_down_ = false;
  int unseen_presses_ = 0;
};

}  // namespace shardwake::platform
