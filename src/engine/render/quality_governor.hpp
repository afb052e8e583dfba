// Chooses the quality for "auto", and how many pixels to shade, from measured frame times. A display caps the
// frame rate, so spare time cannot be seen: the governor tries the next step up once, and never returns to a
// step that failed twice.
#pragma once

#include <array>

#include "engine/render/draw_list.hpp"

namespace shardwake::render {

// The share of a window's width and height at which its scene is drawn. Each quality has a budget of pixels,
// of which a machine under load gets only `allowance`.
float scene_scale(Quality quality, int width, int height, float allowance = 1);

class QualityGovernor {
 public:
  // Takes the time from one drawn frame to the next, and gives the quality to draw with.
  Quality observe(double frame_seconds);
  // For scene_scale.
  [[nodiscard]] float allowance() const { return shown().allowance; }

 private:
  struct Step {
    Quality quality;
    float allowance;
  };
  static constexpr std::array<Step, 6> steps{{{Quality::Low, 0.3F},
                                              {Quality::Low, 0.55F},
                                              {Quality::Low, 1},
                                              {Quality::Medium, 0.55F},
                                              {Quality::Medium, 1},
                                              {Quality::High, 1}}};

  [[nodiscard]] const Step& shown() const { return steps[probe_frames_ > 0 ? 0 : step_]; }
  void watch_display(double frame_seconds);
  void weigh(double frame_seconds);
  void end_probe();
  void step_down(int count);
  void change_to(int step);

  int step_ = 4;
  std::array<int, steps.size()> failures_{};
  double strain_ = 0;  // seconds by which recent frames were late
  double calm_ = 0;    // seconds since the last sign of strain

  // A steady 30 frames a second is either load, or a display or battery saver that allows no more. A few
  // frames at the cheapest step tell which.
  double share_at_30_ = 0;  // of recent frames
  double fast_ = 0;         // seconds for which every frame has been faster
  double probe_wait_ = 0;
  int probe_frames_ = 0;
  bool capped_ = false;
};

}  // namespace shardwake::render
