#include "engine/platform/gamepads.hpp"

#include <SDL_gamecontroller.h>

#include <array>

namespace shardwake::platform {
namespace {

float axis_of(SDL_GameController* device, SDL_GameControllerAxis axis) {
  return static_cast<float>(SDL_GameControllerGetAxis(device, axis)) / SDL_JOYSTICK_AXIS_MAX;
}

bool standard_button_down(SDL_GameController* device, size_t button) {
  constexpr float trigger_travel = 0.3F;
  if (button == 6) return axis_of(device, SDL_CONTROLLER_AXIS_TRIGGERLEFT) > trigger_travel;
  if (button == 7) return axis_of(device, SDL_CONTROLLER_AXIS_TRIGGERRIGHT) > trigger_travel;
  static constexpr std::array<int, 16> sdl_buttons{0, 1, 2, 3, 9, 10, -1, -1, 4, 6, 7, 8, 11, 12, 13, 14};
  return SDL_GameControllerGetButton(device, static_cast<SDL_GameControllerButton>(sdl_buttons[button]));
}

}  // namespace

std::vector<Gamepad> read_gamepads() {
  std::vector<Gamepad> pads;
  for (int index = 0; index < SDL_NumJoysticks(); ++index) {
    SDL_GameController* device = SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
    if (!device && SDL_IsGameController(index)) device = SDL_GameControllerOpen(index);  // Until SDL quits.
    if (!device) continue;
    Gamepad pad{{axis_of(device, SDL_CONTROLLER_AXIS_LEFTX), axis_of(device, SDL_CONTROLLER_AXIS_LEFTY)}};
    for (size_t button = 0; button < pad.buttons.size(); ++button)
      pad.buttons[button] = standard_button_down(device, button);
    pads.push_back(pad);
  }
  return pads;
}

}  // namespace shardwake::platform
