#include "engine/render/quality_governor.hpp"

#include <algorithm>
#include <cmath>

namespace shardwake::render {
namespace {

constexpr double slowest_good_frame = 1.0 / 48, slowest_good_frame_at_30 = 1.0 / 26;
constexpr double most_strain_a_frame = 0.2;  // so that one stall is not enough to step down
constexpr double strain_limit = 0.5;
constexpr double calm_before_first_try = 4, calm_before_second_try = 60;
constexpr double hopeless_frame = 0.1;  // one step will not mend it

constexpr int frames_in_a_probe = 15;
constexpr double steady_share = 0.7;
constexpr double wait_between_probes = 60;

}  // namespace

float scene_scale(Quality quality, int width, int height, float allowance) {
  constexpr std::array<float, 3> budgets{1280 * 720, 2560 * 1440, 3840 * 2160};
  constexpr float fewest_pixels = 720 * 405;
  const float pixels = std::max(static_cast<float>(width) * static_cast<float>(height), 1.0F);
  const float wanted = std::min(pixels, budgets[static_cast<size_t>(quality)]) * allowance;
  const float scale = std::sqrt(std::max(wanted, fewest_pixels) / pixels);
  return scale > 0.85F ? 1 : scale;  // A slight stretch would blur more than it saved.
}

Quality QualityGovernor::observe(double frame_seconds) {
  if (!(frame_seconds > 0)) return shown().quality;
  watch_display(frame_seconds);
  if (probe_frames_ == 0) {
    weigh(frame_seconds);
  } else if (--probe_frames_ == 0) {
    end_probe();
  }
  return shown().quality;
}

void QualityGovernor::watch_display(double frame_seconds) {
  share_at_30_ += ((std::abs(frame_seconds * 30 - 1) < 0.12 ? 1 : 0) - share_at_30_) * 0.15;
  fast_ = frame_seconds < slowest_good_frame ? fast_ + frame_seconds : 0;
  probe_wait_ -= frame_seconds;
  if (fast_ > 1) capped_ = false;
}

void QualityGovernor::weigh(double frame_seconds) {
  const double lateness = frame_seconds - (capped_ ? slowest_good_frame_at_30 : slowest_good_frame);
  strain_ = std::max(0.0, strain_ + std::min(lateness, most_strain_a_frame));
  calm_ = strain_ > strain_limit / 10 ? 0 : calm_ + frame_seconds;

  if (strain_ > strain_limit && !capped_ && share_at_30_ > steady_share && probe_wait_ <= 0) {
    probe_frames_ = frames_in_a_probe;
  } else if (strain_ > strain_limit && step_ > 0) {
    step_down(frame_seconds > hopeless_frame ? 2 : 1);
  } else if (step_ + 1 < std::ssize(steps)) {
    const int failures = failures_[step_ + 1];
    if (failures < 2 && calm_ > (failures == 0 ? calm_before_first_try : calm_before_second_try)) {
      change_to(step_ + 1);
      // If the frames slow down now, the new step is why.
      probe_wait_ = std::max(probe_wait_, calm_before_first_try);
    }
  }
  strain_ = std::min(strain_, strain_limit);
}

void QualityGovernor::end_probe() {
  capped_ = share_at_30_ > steady_share;
  if (capped_) {
    failures_ = {};  // They may have been the cap's doing.
    change_to(step_);
  } else {
    probe_wait_ = wait_between_probes;
    step_down(1);
  }
}

void QualityGovernor::step_down(int count) {
  const int lower = std::max(step_ - count, 0);
  for (int step = step_; step > lower; --step) ++failures_[step];
  change_to(lower);
}

void QualityGovernor::change_to(int step) {
  step_ = step;
  strain_ = calm_ = 0;
}

}  // namespace shardwake::render
