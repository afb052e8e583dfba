// Keyboard, mouse, gamepads and touch come in here as events, and leave as one Intent per player per tick.
// A lone player has every device. In co-op each has a part of the keyboard, and gamepads go to the last
// players.
#pragma once

#include <SDL_events.h>

#include <array>
#include <bitset>
#include <glm/vec2.hpp>
#include <optional>
#include <span>
#include <utility>

#include "app/controls/bindings.hpp"
#include "engine/platform/button.hpp"
#include "game/model/input.hpp"

namespace shardwake::app {

/// An Input whose aim is still in screen terms, as only the view knows where the camera is.
struct Intent {
  game::Input input;
  std::optional<glm::vec2> direction;  // Of a stick; y down.
  std::optional<glm::vec2> pointer;    // In device pixels.
};

struct Touch {
  float x = 0, y = 0;  // Of the stick; y down, at most 1 long.
  bool fire = false;
  bool ability = false;
  // A level is aimed by pointing, and by a button for each way.
  bool left = false, right = false, thrust = false, pointing = false;
  float point_x = 0, point_y = 0;  // In device pixels.
};

/// A gamepad, as its bindings read it. The page makes these from the browser's, and the native window from
/// SDL's.
struct Pad {
  float x = 0, y = 0;  // Of the stick; y down, before the dead zone.
  ByAction<bool> held{};
};

class Controls {
 public:
  void handle(const SDL_Event& event);
  void set_touch(const Touch& touch);
  /// Call it each frame, with the gamepads in the order that they came.
  void set_pads(std::span<const Pad> pads);
  /// Forgets everything that is held or waiting, and seats this many players.
  void reset(int players);

  /// Call it once a tick for each player.
  Intent sample(int player);

  /// Whether a pause key or button was pressed since the last call.
  bool take_pause_press() { return std::exchange(pause_pressed_, false); }
  bool take_unplugged() { return std::exchange(unplugged_, false); }
  [[nodiscard]] bool pad_serves(size_t pad, int player) const;

  Bindings bindings;
  bool mouse_steering = false;
  /// Every game on a page sees the same gamepads, and only the one in use may answer.
  bool use_gamepads = true;

 private:
  void move_pointer(glm::vec2 to);
  void update_buttons();
  [[nodiscard]] bool held(int player, Action action) const;

  int players_ = 1;
  std::bitset<SDL_NUM_SCANCODES> keys_;
  std::bitset<8> mouse_buttons_;
  std::optional<glm::vec2> pointer_;  // Until another device turns the ship.
  std::optional<glm::vec2> resting_;  // Where it has lain since then.
  std::array<Pad, game::max_players> pads_{};
  size_t pad_count_ = 0;
  std::array<ByAction<bool>, game::max_players> stale_{};  // Held on each pad since the reset.
  Touch touch_;
  std::optional<glm::vec2> touched_;  // Until it has been sampled, so that the briefest tap aims.
  std::array<std::array<platform::Button, Pause>, game::max_players> buttons_{};
  bool pause_held_ = false;
  bool pause_pressed_ = false;
  bool unplugged_ = false;
};

}  // namespace shardwake::app
