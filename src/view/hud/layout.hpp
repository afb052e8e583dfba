// The one layout of a run's screen: a region for each part of the HUD, and for each thing that the page lays
// over it. Regions hang from the top of the window or stand on its bottom, each clear of those before it.
// Whatever is drawn in a region shrinks to stay inside, so no part needs to know of another.
#pragma once

#include "view/draw_list.hpp"
#include "view/frame.hpp"
#include "view/hud/standing.hpp"

namespace shardwake::view {

// In device pixels. A region that is not in use is empty.
struct Layout {
  float point = 1;      // The HUD's unit. It grows with the window, and is never too small for a phone.
  Box page;             // the window, less its safe area and a margin
  bool narrow = false;  // too narrow for three columns
  bool shop = false;

  // The HUD's.
  Box fleet;  // the score, ships and gauges, or a Duel's cards
  Box build;  // the upgrades' icons
  Box wave, boss, purse, practice, map, clock;
  Box headline;  // for a banner or the cascade's counter, which take only a part of it
  Box hint;
  Box shelf;  // in a shop or a level, what is left for the field

  // The page's.
  Box pause, tags, notices, bar;
  Box stick, fire, ability;  // with no pads in use, where they would be
  Box name, retry, turn;     // A level's. There `stick` turns the ship one way, and `turn` the other.
};

// Sizes that the layout and the painters must agree on, in points.
inline constexpr vec2 duel_card{122, 34};
inline constexpr float map_length = 128, map_margin = 3;
inline constexpr float build_row = 21, gauge_row = 14, seat_row = 18;

Layout lay_out(const Frame& frame, const Standing& standing);

}  // namespace shardwake::view
