#include "platform/controls.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

namespace shardwake::platform {
namespace {

// In parts of a stick's full travel.
constexpr float pad_dead_zone = 0.35F, touch_dead_zone = 0.15F, touch_thrust_zone = 0.75F;

}  // namespace

void Controls::handle(const SDL_Event& event) {
  switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
      if (const size_t key = event.key.keysym.scancode; key < keys_.size())
        keys_[key] = event.type == SDL_KEYDOWN;
      break;
    case SDL_MOUSEMOTION: pointer_ = glm::vec2(event.motion.x, event.motion.y); break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
      if (event.button.button < mouse_buttons_.size())
        mouse_buttons_[event.button.button] = event.type == SDL_MOUSEBUTTONDOWN;
      break;
    default:
      const Gamepads::Change change = gamepads_.handle(event);
      if (!use_gamepads) break;
      pad_presses_ |= change.pressed;
      unplugged_ |= change.unplugged;
  }
  update_buttons();
}

void Controls::set_touch(const Touch& touch) {
  touch_ = touch;
  update_buttons();
}

void Controls::reset(int players) {
  players_ = players;
  keys_.reset();
  mouse_buttons_.reset();
  gamepads_.release_buttons();
  touch_ = {};
  buttons_ = {};
  pause_held_ = pause_pressed_ = unplugged_ = false;
}

Intent Controls::sample(int player) {
  auto& buttons = buttons_[player];
  const bool left = buttons[Left].sample(), right = buttons[Right].sample();
  Intent intent{.input = {.turn = static_cast<int8_t>(left - right),
                          .thrust = buttons[Thrust].sample(),
                          .fire = buttons[Fire].sample(),
                          .ability = buttons[Ability].sample()}};

  const std::span<const Gamepad> pads = gamepads_.all();
  for (size_t pad = 0; pad < pads.size(); ++pad)
    if (pad_serves(pad, player) && glm::length(pads[pad].stick) > pad_dead_zone)
      intent.direction = pads[pad].stick;
  if (player != 0) return intent;

  if (glm::length(touch_.stick) > touch_dead_zone) intent.direction = touch_.stick;
  // Otherwise the ship would swing back to a resting pointer each time a key came up.
  if (left || right || intent.direction) pointer_.reset();
  if (mouse_steering) intent.pointer = pointer_;
  return intent;
}

void Controls::update_buttons() {
  bool pause = false;
  for (int player = 0; player < players_; ++player) {
    for (const Action action : {Left, Right, Thrust, Fire, Ability})
      buttons_[player][action].set(held(player, action));
    pause |= held(player, Pause);
  }
  pause_pressed_ |= pause && !pause_held_;
  pause_held_ = pause;
}

bool Controls::held(int player, Action action) const {
  for (const uint8_t key : (players_ == 1 ? bindings.solo : bindings.split[player])[action])
    if (key != unbound && keys_[key]) return true;

  const std::span<const Gamepad> pads = gamepads_.all();
  for (size_t pad = 0; pad < pads.size(); ++pad)
    for (const uint8_t button : bindings.pad[action])
      if (button < 16 && pad_serves(pad, player) && (pads[pad].buttons >> button & 1)) return true;

  if (player != 0) return false;
  const auto clicked = [&](int button) { return mouse_steering && mouse_buttons_[button]; };
  switch (action) {
    case Thrust: return clicked(SDL_BUTTON_RIGHT) || glm::length(touch_.stick) > touch_thrust_zone;
    case Fire: return clicked(SDL_BUTTON_LEFT) || touch_.fire;
    case Ability: return clicked(SDL_BUTTON_MIDDLE) || touch_.ability;
    default: return false;
  }
}

bool Controls::pad_serves(size_t pad, int player) const {
  const int first_with_pad = std::max(0, players_ - static_cast<int>(gamepads_.all().size()));
  return use_gamepads && (players_ == 1 || first_with_pad + static_cast<int>(pad) == player);
}

}  // namespace shardwake::platform
