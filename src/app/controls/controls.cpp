#include "app/controls/controls.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

namespace shardwake::app {
namespace {

// In parts of a stick's full travel.
constexpr float pad_dead_zone = 0.35F, touch_dead_zone = 0.15F, touch_thrust_zone = 0.75F;

glm::vec2 stick_of(const auto& device) { return {device.x, device.y}; }

}  // namespace

void Controls::handle(const SDL_Event& event) {
  switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
      if (const size_t key = event.key.keysym.scancode; key < keys_.size())
        keys_[key] = event.type == SDL_KEYDOWN;
      break;
    case SDL_MOUSEMOTION:
      if (event.motion.which != SDL_TOUCH_MOUSEID) move_pointer({event.motion.x, event.motion.y});
      break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
      if (event.button.which == SDL_TOUCH_MOUSEID || event.button.button >= mouse_buttons_.size()) return;
      mouse_buttons_[event.button.button] = event.type == SDL_MOUSEBUTTONDOWN;
      if (event.type == SDL_MOUSEBUTTONDOWN) pointer_ = glm::vec2(event.button.x, event.button.y);
      break;
    default: return;
  }
  update_buttons();
}

void Controls::move_pointer(glm::vec2 to) {
  constexpr float nudge = 24;  // Pixels. A knock on the desk does not take the aim from the keys.
  if (!resting_) resting_ = to;
  if (pointer_ || glm::distance(to, *resting_) > nudge) pointer_ = to;
}

void Controls::set_touch(const Touch& touch) {
  touch_ = touch;
  if (touch.pointing) touched_ = glm::vec2(touch.point_x, touch.point_y);
  update_buttons();
}

void Controls::set_pads(std::span<const Pad> pads) {
  unplugged_ |= use_gamepads && std::min(pads.size(), pads_.size()) < pad_count_;
  pad_count_ = std::min(pads.size(), pads_.size());
  for (size_t pad = 0; pad < pads_.size(); ++pad) {
    pads_[pad] = pad < pad_count_ ? pads[pad] : Pad{};
    for (size_t action = 0; action < action_count; ++action) stale_[pad][action] &= pads_[pad].held[action];
  }
  update_buttons();
}

void Controls::reset(int players) {
  players_ = players;
  keys_.reset();
  mouse_buttons_.reset();
  pointer_ = resting_ = std::nullopt;
  for (size_t pad = 0; pad < pads_.size(); ++pad) stale_[pad] = pads_[pad].held;
  touch_ = {};
  touched_.reset();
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

  for (size_t pad = 0; pad < pad_count_; ++pad)
    if (pad_serves(pad, player) && glm::length(stick_of(pads_[pad])) > pad_dead_zone)
      intent.direction = stick_of(pads_[pad]);
  if (player != 0) return intent;

  if (glm::length(stick_of(touch_)) > touch_dead_zone) intent.direction = stick_of(touch_);
  // Otherwise the ship would swing back to a resting pointer each time a key came up.
  if (left || right || intent.direction || touched_) pointer_ = resting_ = std::nullopt;
  intent.pointer = mouse_steering && !touched_ ? pointer_ : touched_;
  if (!touch_.pointing) touched_.reset();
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
  for (const platform::Key key : (players_ == 1 ? bindings.solo : bindings.split[player])[action])
    if (keys_[key.scancode]) return true;
  for (size_t pad = 0; pad < pad_count_; ++pad)
    if (pad_serves(pad, player) && pads_[pad].held[action] && !stale_[pad][action]) return true;

  if (player != 0) return false;
  const auto clicked = [&](int button) { return mouse_steering && mouse_buttons_[button]; };
  switch (action) {
    case Left: return touch_.left;
    case Right: return touch_.right;
    case Thrust:
      return clicked(SDL_BUTTON_RIGHT) || touch_.thrust || glm::length(stick_of(touch_)) > touch_thrust_zone;
    case Fire: return clicked(SDL_BUTTON_LEFT) || touch_.fire;
    case Ability: return clicked(SDL_BUTTON_MIDDLE) || touch_.ability;
    default: return false;
  }
}

bool Controls::pad_serves(size_t pad, int player) const {
  const int first_with_pad = std::max(0, players_ - static_cast<int>(pad_count_));
  return use_gamepads && (players_ == 1 || first_with_pad + static_cast<int>(pad) == player);
}

}  // namespace shardwake::app
