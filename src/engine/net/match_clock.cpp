#include "engine/net/match_clock.hpp"

#include <algorithm>

namespace shardwake::net {
namespace {

constexpr double far_behind = 10;  // Ticks. More is made up at once, as steering would take too long.
constexpr double steering = 0.01;  // Change of pace for each tick of error.
constexpr double most_steering = 0.05;
constexpr double longest_step = 0.5;  // Seconds.
constexpr double trailing_ticks = 8;

}  // namespace

void MatchClock::observe(int seat, Tick tick, double age) {
  const double lead = tick + 0.5 + std::max(age, -longest_step) * tick_rate - ticks_;
  // A late packet can make a clock seem behind, but nothing makes it seem far ahead.
  leads_[seat] += (lead - leads_[seat]) * (lead > leads_[seat] + far_behind ? 1 : 0.05);
}

bool MatchClock::keep_pace(double seconds, Seats others, Tick limit) {
  double error = 0;
  for (const int seat : others) error += leads_[seat] / others.count();
  const double due = std::min(seconds, longest_step) * tick_rate;
  const double correction =
      error > far_behind ? error : due * std::clamp(error * steering, -most_steering, most_steering);
  for (double& lead : leads_) lead -= correction;

  const double wanted = ticks_ + due + correction;
  ticks_ = std::max(ticks_, std::min<double>(wanted, limit));
  return wanted < limit;  // At the limit it is still waiting, even if no time has passed.
}

void MatchClock::trail(double seconds, Tick newest) {
  const double error = newest - trailing_ticks - ticks_;
  const double pace = 1 + std::clamp(error * 2 * steering, -0.25, 0.25);
  ticks_ += error > 3 * far_behind ? error : std::min(seconds, longest_step) * tick_rate * pace;
  ticks_ = std::min<double>(ticks_, newest);
}

void MatchClock::set(Tick tick) {
  ticks_ = tick;
  leads_ = {};
}

}  // namespace shardwake::net
