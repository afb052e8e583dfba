// What the application tells the view about one frame.
#pragma once

#include <string_view>

#include "ecs/types/entity.hpp"
#include "view/settings.hpp"

namespace shardwake::game {
class Game;
}

namespace shardwake::view {

class Smoothing;

struct Frame {
  int width = 1, height = 1;  // device pixels
  float pixel_ratio = 1;
  Insets safe{};
  float alpha = 1;                             // how far the frame lies between the last two ticks
  float seconds = 0;                           // since the last frame; 0 if nothing has moved
  bool paused = false;                         // the page shows words and buttons of its own
  bool hud = true;                             // false behind the title
  std::string_view banner{}, banner_detail{};  // centred text; lines end in '\n'
  const game::Game* ghost = nullptr;           // a run to race, whose ships are drawn faintly
  bool steady_clock = false;                   // online, where the picture may not stop or slow the clock
  int seat = -1;                               // online, the one player at this screen
  const Smoothing* smoothing = nullptr;        // online, for ships that a rollback has moved
  bool show_colliders = false;
  ecs::Entity selected{};
  int people = game::max_players;  // the seats after these are bots'
  Overlays overlays{};
  bool practice = false;  // the run being flown will not be ranked

  // Whether a person at this screen flies that ship, and so is shown its sight and taught its keys.
  bool is_local(int player) const { return seat >= 0 ? player == seat : player < people; }
  bool is_only_local(int player) const { return is_local(player) && (seat >= 0 || people == 1); }
};

}  // namespace shardwake::view
