// Keyboard, mouse, gamepads and touch come in here as events, and leave as one Intent per player per tick.
// A lone player has every device. In co-op each has a part of the keyboard, and gamepads go to the last
// players.
#pragma once

#include <SDL_events.h>

#include <array>
#include <bitset>
#include <glm/vec2.hpp>
#include <optional>
#include <utility>

#include "game/model/input.hpp"
#include "platform/bindings.hpp"
#include "platform/button.hpp"
#include "platform/gamepads.hpp"

namespace shardwake::platform {

/// An Input whose aim is still in screen terms, as only the view knows where the camera is.
struct Intent {
  game::Input input;
  std::optional<glm::vec2> direction;  // Of a stick; y down.
  std::optional<glm::vec2> pointer;    // In device pixels.
};

struct Touch {
  glm::vec2 stick{};  // y down, at most 1 long.
  bool fire = false;
  bool ability = false;
};

class Controls {
 public:
  void handle(const SDL_Event& event);
  void set_touch(const Touch& touch);
  /// Forgets everything that is held or waiting, and seats this many players.
  void reset(int players);

  /// Call it once a tick for each player.
  Intent sample(int player);

  /// Whether a pause key or button was pressed since the last call.
  bool take_pause_press() { return std::exchange(pause_pressed_, false); }
  bool take_unplugged() { return std::exchange(unplugged_, false); }
  /// The gamepad buttons pressed since the last call, for the menus.
  uint16_t take_pad_presses() { return std::exchange(pad_presses_, 0); }
  [[nodiscard]] const Gamepads& gamepads() const { return gamepads_; }

  Bindings bindings = default_bindings();
  bool mouse_steering = false;
  /// Every game on a page sees the same gamepads, and only the one in use may answer.
  bool use_gamepads = true;

 private:
  void update_buttons();
  [[nodiscard]] bool held(int player, Action action) const;
  [[nodiscard]] bool pad_serves(size_t pad, int player) const;

  int players_ = 1;
  std::bitset<unbound> keys_;
  std::bitset<8> mouse_buttons_;
  std::optional<glm::vec2> pointer_;  // Until another device turns the ship.
  Gamepads gamepads_;
  Touch touch_;
  std::array<std::array<Button, Pause>, game::max_players> buttons_{};
  bool pause_held_ = false;
  bool pause_pressed_ = false;
  bool unplugged_ = false;
  uint16_t pad_presses_ = 0;
};

}  // namespace shardwake::platform
