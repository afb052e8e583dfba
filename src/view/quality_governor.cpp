#include "view/quality_governor.hpp"

#include <algorithm>

namespace shardwake::view {
namespace {

constexpr double slowest_good_frame = 1.0 / 48;
constexpr double most_strain_a_frame = 0.2;  // so that one stall is not enough to step down
constexpr double strain_limit = 0.5;
constexpr double calm_before_first_try = 4, calm_before_second_try = 60;

}  // namespace

Quality QualityGovernor::observe(double frame_seconds) {
  if (!(frame_seconds > 0)) return static_cast<Quality>(level_);
  strain_ = std::max(0.0, strain_ + std::min(frame_seconds - slowest_good_frame, most_strain_a_frame));
  calm_ = strain_ > strain_limit / 10 ? 0 : calm_ + frame_seconds;

  if (strain_ > strain_limit && level_ > 0) {
    ++failures_[level_];
    change_to(level_ - 1);
  } else if (level_ < static_cast<int>(Quality::High)) {
    const int failures = failures_[level_ + 1];
    if (failures < 2 && calm_ > (failures == 0 ? calm_before_first_try : calm_before_second_try))
      change_to(level_ + 1);
  }
  strain_ = std::min(strain_, strain_limit);
  return static_cast<Quality>(level_);
}

void QualityGovernor::change_to(int level) {
  level_ = level;
  strain_ = calm_ = 0;
}

}  // namespace shardwake::view
