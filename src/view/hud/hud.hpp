// The parts of the HUD that have a region of their own in the layout.
#pragma once

#include "view/hud/minimap.hpp"
#include "view/hud/pen.hpp"
#include "view/scene/scene.hpp"

namespace shardwake::view {

// What the HUD remembers from frame to frame, so that its figures roll, throb and linger.
struct HudMemory {
  double shown_score = 0;
  float score_pulse = 0, purse_pulse = 0, multiplier_pulse = 0;
  float boss_trail = 0;  // the boss's health a moment ago
  float progress = 0;    // the furthest through the wave
  uint32_t cascade = 0;
  float cascade_pulse = 0, cascade_hold = 0;
  Hint hint;  // which is shown for long enough to be read, however fast the lessons change
  float hint_age = INFINITY;
  float refusal_age = INFINITY;  // since a pod was too dear
};

class Hud {
 public:
  void note(Scene& scene, const game::Event& event);
  // Before anything that looks for free space.
  void draw(const World& world, Scene& scene, const TeamPrompts& prompts);

 private:
  HudMemory memory_;
  Minimap minimap_;
};

// The score, ships, gauges, wave and purse.
void draw_readouts(Scene& scene, HudMemory& memory);
void draw_clock(Scene& scene, int ticks);
void draw_practice_mark(Scene& scene);
// The cascade's counter, banners and hints.
void draw_messages(Scene& scene, HudMemory& memory, const TeamPrompts& prompts);
void draw_duel_cards(Scene& scene);
void draw_ending(const World& world, Scene& scene, const Pen& pen);
void word_notice(Scene& scene, HudMemory& memory, const game::Notice& notice);
// The application's own banner, over a dimmed picture.
void draw_curtain(Scene& scene);

}  // namespace shardwake::view
