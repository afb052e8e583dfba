// The player's settings and the input that only the page can see.
#include "app/web/engine.hpp"

namespace shardwake::app::web {

void configure(const Settings& settings, bool muted) {
  constexpr std::optional<view::Quality> levels[]{
      {}, view::Quality::Low, view::Quality::Medium, view::Quality::High};
  Application& app = application();
  app.quality = levels[static_cast<size_t>(settings.quality)];
  app.view.settings.shake = settings.shake;
  app.view.settings.high_contrast = settings.high_contrast;
  app.view.settings.reduced_motion = settings.reduced_motion;
  app.audio.set_volumes(settings.music_volume, settings.effects_volume, muted);
  app.controls.mouse_steering = settings.mouse;
  app.controls.bindings = settings.bindings;
  assists = settings;
  app.invalidate();
}

Regions lay_out(const view::Insets& safe, const view::Overlays& overlays) {
  Application& app = application();
  const float ratio = app.overlay.pixel_ratio;
  const view::Insets pixels{safe.top * ratio, safe.right * ratio, safe.bottom * ratio, safe.left * ratio};
  if (pixels != app.overlay.safe || overlays != app.overlay.overlays) app.invalidate();
  app.overlay.safe = pixels;
  app.overlay.overlays = overlays;

  const view::Layout layout = app.layout();
  const auto region = [ratio](const view::Box& box) {
    return Region{box.low.x / ratio, box.low.y / ratio, box.size().x / ratio};
  };
  return {region(layout.pause), region(layout.tags), region(layout.notices),
          region(layout.stick), region(layout.fire), region(layout.ability),
          region(layout.retry), region(layout.turn), region(layout.name)};
}

void set_prompts(const std::vector<view::Prompts>& prompts) {
  if (prompts.empty()) return;
  for (size_t player = 0; view::Prompts& own : application().view.prompts)
    own = prompts[std::min(player++, prompts.size() - 1)];
}

void set_pads(const std::vector<Pad>& pads, bool in_use) {
  application().controls.use_gamepads = application().title_music = in_use;
  application().controls.set_pads(pads);
}

bool pad_serves(size_t pad, int player) { return application().controls.pad_serves(pad, player); }
void set_touch(const Touch& touch) { application().controls.set_touch(touch); }
void release_controls() { application().release_controls(); }
void unlock_sound() { application().audio.unlock(); }
void play_sound(audio::UiSound sound) { application().audio.play_ui(sound); }

}  // namespace shardwake::app::web
