// The gamepads that are plugged in, in the order that they came, kept up to date from SDL's events.
#pragma once

#include <SDL_events.h>

#include <array>
#include <cstdint>
#include <glm/vec2.hpp>
#include <span>

#include "game/model/input.hpp"

namespace shardwake::platform {

struct Gamepad {
  SDL_JoystickID id = -1;
  uint16_t buttons = 0;  // A bit for each button of the W3C standard gamepad, triggers included.
  glm::vec2 stick{};     // y down, before the dead zone.
};

class Gamepads {
 public:
  struct Change {
    uint16_t pressed = 0;
    bool unplugged = false;
  };

  Change handle(const SDL_Event& event);
  /// Buttons count again once they are pressed anew.
  void release_buttons();

  [[nodiscard]] std::span<const Gamepad> all() const { return {pads_.data(), count_}; }

 private:
  Gamepad* find(SDL_JoystickID id);
  void plug_in(int device_index);
  bool unplug(SDL_JoystickID id);
  uint16_t set_button(SDL_JoystickID id, int button, bool down);
  uint16_t move_axis(const SDL_ControllerAxisEvent& event);

  std::array<Gamepad, game::max_players> pads_{};
  size_t count_ = 0;
};

}  // namespace shardwake::platform
