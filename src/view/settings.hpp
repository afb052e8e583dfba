// What a player may choose about the picture. None of it can reach the game's state.
#pragma once

#include <cstdint>
#include <string>

#include "game/model/input.hpp"
#include "view/draw_list.hpp"

namespace shardwake::view {

struct Settings {
  Quality quality = Quality::High;
  float shake = 1;  // 0 to 1
  bool high_contrast = false;
  bool reduced_motion = false;
};

// The controls of the device in use, as the first wave's hints name them. Printable ASCII.
struct Prompts {
  std::string turn = "Left/Right", thrust = "Up", fire = "Space", ability = "Down";
};

using TeamPrompts = std::array<Prompts, game::max_players>;

// Device pixels at each side of the window that the HUD keeps clear of.
struct Insets {
  float top = 0, right = 0, bottom = 0, left = 0;
  bool operator==(const Insets&) const = default;
};

// What the page lays over a run, for the layout to make room for. Heights are in CSS pixels, and 0 for none.
struct Overlays {
  bool pads = false;
  float tags = 0, notices = 0;
  float bar = 0;  // a replay's
  bool operator==(const Overlays&) const = default;
};

}  // namespace shardwake::view
