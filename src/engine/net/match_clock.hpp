// Says which tick it is. Every member steers its clock towards the mean of the others', so that they all
// guess equally far ahead and no one side does all the rolling back.
#pragma once

#include "engine/net/model.hpp"

namespace shardwake::net {

class MatchClock {
 public:
  /// A seat's clock showed `tick`, `age` seconds before this clock was last moved. The age may be negative.
  void observe(int seat, Tick tick, double age);

  /// Moves on in step with `others`. Returns false if it had to stop at `limit`.
  bool keep_pace(double seconds, Seats others, Tick limit);
  /// Moves on a little behind `newest`, so that ticks which come in bursts are shown evenly.
  void trail(double seconds, Tick newest);
  void set(Tick tick);

  [[nodiscard]] Tick tick() const { return static_cast<Tick>(ticks_); }
  /// How far it is into the next tick.
  [[nodiscard]] float alpha() const { return static_cast<float>(ticks_ - tick()); }

 private:
  double ticks_ = 0;
  std::array<double, max_seats> leads_{};  // How many ticks each seat's clock is ahead of this one.
};

}  // namespace shardwake::net
