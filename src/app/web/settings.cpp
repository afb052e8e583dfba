// The player's settings and the input that only the page can see.
#include <cstring>

#include "app/web/engine.hpp"

namespace shardwake::app {

/// A negative quality is "auto".
SHARDWAKE_EXPORT void sw_set_picture(int quality, float shake, bool high_contrast, bool reduced_motion) {
  Application& app = application();
  app.quality = quality < 0 ? std::nullopt : std::optional(static_cast<view::Quality>(quality));
  app.view.settings.shake = shake;
  app.view.settings.high_contrast = high_contrast;
  app.view.settings.reduced_motion = reduced_motion;
  app.invalidate();
}

SHARDWAKE_EXPORT void sw_set_safe_area(float top, float right, float bottom, float left) {
  application().overlay.safe = {top, right, bottom, left};
  application().invalidate();
}

/// The text is in the transfer buffer. Controls are numbered turn, thrust, fire, ability.
SHARDWAKE_EXPORT void sw_set_prompt(size_t control) {
  view::Prompts& prompts = application().view.prompts;
  const std::array texts{&prompts.turn, &prompts.thrust, &prompts.fire, &prompts.ability};
  texts.at(control)->assign(transfer().begin(), transfer().end());
}

SHARDWAKE_EXPORT void sw_set_assists(bool auto_fire, bool auto_shield, bool slow) {
  application().session.assists = {.auto_fire = auto_fire, .auto_shield = auto_shield, .slow = slow};
}

/// The bindings are in the transfer buffer.
SHARDWAKE_EXPORT void sw_set_controls(bool mouse_steering) {
  platform::Controls& controls = application().controls;
  controls.mouse_steering = mouse_steering;
  if (transfer().size() == sizeof controls.bindings)
    std::memcpy(&controls.bindings, transfer().data(), sizeof controls.bindings);
}

SHARDWAKE_EXPORT void sw_set_touch(float x, float y, bool fire, bool ability) {
  application().controls.set_touch({{x, y}, fire, ability});
}

/// Whether this game, of all that is on the page, is what the player is using.
SHARDWAKE_EXPORT void sw_set_in_use(bool in_use) {
  application().controls.use_gamepads = application().title_music = in_use;
}

SHARDWAKE_EXPORT void sw_release_controls() { application().release_controls(); }
SHARDWAKE_EXPORT uint32_t sw_take_pad_presses() { return application().controls.take_pad_presses(); }

SHARDWAKE_EXPORT void sw_set_volumes(float music, float effects, bool muted) {
  application().audio.set_volumes(music, effects, muted);
}

SHARDWAKE_EXPORT void sw_unlock_sound() { application().audio.unlock(); }
SHARDWAKE_EXPORT void sw_play_sound(audio::UiSound sound) { application().audio.play_ui(sound); }

}  // namespace shardwake::app
