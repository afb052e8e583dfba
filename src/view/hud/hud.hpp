// The HUD keeps to the top of the window, since on a phone the bottom corners are under the thumbs.
#pragma once

#include "view/hud/minimap.hpp"
#include "view/hud/pen.hpp"
#include "view/scene/scene.hpp"

namespace shardwake::view {

// The page's pause button, in the top right corner, with a gap. In CSS pixels.
inline constexpr float pause_button_room = 52;

// Too narrow for three columns.
inline bool is_narrow(const Pen& pen) { return pen.page().size().x < 640 * pen.point(); }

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
  game::Notice set_bonus;
  float set_bonus_age = INFINITY;
};

class Hud {
 public:
  void note(Scene& scene, const game::Event& event);
  void draw(const World& world, Scene& scene, const TeamPrompts& prompts);

 private:
  HudMemory memory_;
  Minimap minimap_;
};

// The score, ships, gauges, wave and purse.
void draw_readouts(const Scene& scene, HudMemory& memory, const Pen& pen);
// The cascade's counter, banners and hints.
void draw_messages(Scene& scene, HudMemory& memory, const TeamPrompts& prompts, const Pen& pen);
void draw_duel_cards(const Scene& scene, const Pen& pen);
void draw_ending(const World& world, Scene& scene, const Pen& pen);
void word_notice(Scene& scene, HudMemory& memory, const game::Notice& notice);
// The application's own banner, over a dimmed picture.
void draw_curtain(const Frame& frame, const Pen& pen);

}  // namespace shardwake::view
