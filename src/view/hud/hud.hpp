// The HUD keeps to the top of the window, since on a phone the bottom corners are under the thumbs.
#pragma once

#include "view/hud/pen.hpp"
#include "view/scene/scene.hpp"

namespace shardwake::view {

// The page's pause button, in the top right corner, with a gap. In CSS pixels.
inline constexpr float pause_button_room = 52;

// Too narrow for three columns.
inline bool is_narrow(const Pen& pen) { return pen.page().size().x < 640 * pen.point(); }

// The score, ships, gauges, wave and purse.
void draw_readouts(Scene& scene, const Pen& pen);
// The cascade's counter, banners and hints.
void draw_messages(Scene& scene, const Pen& pen);
// The application's own banner, over a dimmed picture.
void draw_curtain(const Frame& frame, const Pen& pen);

}  // namespace shardwake::view
