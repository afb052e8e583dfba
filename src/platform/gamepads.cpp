#include "platform/gamepads.hpp"

#include <algorithm>

namespace shardwake::platform {
namespace {

constexpr int no_button = -1, left_trigger = 6, right_trigger = 7;
constexpr float trigger_travel = 0.3F;

int standard_button(uint8_t sdl_button) {
  // In the order of SDL_GameControllerButton.
  static constexpr std::array<int, 15> standard{0, 1, 2, 3, 8, no_button, 9, 10, 11, 4, 5, 12, 13, 14, 15};
  return sdl_button < standard.size() ? standard[sdl_button] : no_button;
}

}  // namespace

Gamepads::Change Gamepads::handle(const SDL_Event& event) {
  switch (event.type) {
    case SDL_CONTROLLERDEVICEADDED: plug_in(event.cdevice.which); return {};
    case SDL_CONTROLLERDEVICEREMOVED: return {.unplugged = unplug(event.cdevice.which)};
    case SDL_CONTROLLERAXISMOTION: return {.pressed = move_axis(event.caxis)};
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
      return {.pressed = set_button(event.cbutton.which, standard_button(event.cbutton.button),
                                    event.type == SDL_CONTROLLERBUTTONDOWN)};
    default: return {};
  }
}

void Gamepads::release_buttons() {
  for (Gamepad& pad : pads_) pad.buttons = 0;
}

Gamepad* Gamepads::find(SDL_JoystickID id) {
  for (size_t i = 0; i < count_; ++i)
    if (pads_[i].id == id) return &pads_[i];
  return nullptr;
}

void Gamepads::plug_in(int device_index) {
  const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device_index);
  if (count_ < pads_.size() && !find(id) && SDL_GameControllerOpen(device_index))
    pads_[count_++] = {.id = id};
}

bool Gamepads::unplug(SDL_JoystickID id) {
  Gamepad* pad = find(id);
  if (!pad) return false;
  SDL_GameControllerClose(SDL_GameControllerFromInstanceID(id));
  std::move(pad + 1, pads_.data() + count_, pad);
  --count_;
  return true;
}

uint16_t Gamepads::set_button(SDL_JoystickID id, int button, bool down) {
  Gamepad* pad = find(id);
  if (!pad || button == no_button) return 0;
  const unsigned before = pad->buttons, bit = 1U << button;
  pad->buttons = down ? before | bit : before & ~bit;
  return pad->buttons & ~before;
}

uint16_t Gamepads::move_axis(const SDL_ControllerAxisEvent& event) {
  const float value = static_cast<float>(event.value) / SDL_JOYSTICK_AXIS_MAX;
  if (event.axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT || event.axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT) {
    const int trigger = event.axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT ? left_trigger : right_trigger;
    return set_button(event.which, trigger, value > trigger_travel);
  }
  if (Gamepad* pad = find(event.which)) {
    if (event.axis == SDL_CONTROLLER_AXIS_LEFTX) pad->stick.x = value;
    if (event.axis == SDL_CONTROLLER_AXIS_LEFTY) pad->stick.y = value;
  }
  return 0;
}

}  // namespace shardwake::platform
