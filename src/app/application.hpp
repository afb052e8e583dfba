// The whole path from devices to pixels and sound, shared by the browser and the native window:
//
//   SDL events -> Controls -> Session (ticks) -> View -> Renderer, and audio::Player
#pragma once

#include <memory>
#include <optional>

#include "app/controls/controls.hpp"
#include "app/controls/level_aim.hpp"
#include "app/session.hpp"
#include "engine/platform/window.hpp"
#include "engine/render/quality_governor.hpp"
#include "engine/render/renderer.hpp"
#include "view/audio/player.hpp"
#include "view/hud/layout.hpp"
#include "view/view.hpp"

namespace shardwake::app {

class Application final : Listener {
  // First, so that the GL context and the assets outlive what uses them.
  std::unique_ptr<platform::Window> window_;
  view::AssetStore assets_;

 public:
  /// It draws nothing until `make_graphics`.
  Application(std::unique_ptr<platform::Window> window, view::AssetStore assets, uint32_t demo_seed);

  void handle(SDL_Event event);
  /// Runs the ticks that are due, then draws and plays the result.
  void frame(double seconds);
  /// Draws the game as it stands.
  void draw(double seconds);
  /// Where the next frame will put things.
  [[nodiscard]] view::Layout layout();
  /// A still scene is not drawn again until this is called.
  void invalidate() { stale_ = true; }
  /// Lets go of every key and button.
  void release_controls();
  [[nodiscard]] const view::AssetStore& assets() const { return assets_; }
  [[nodiscard]] render::Font& font() { return assets_.font(); }

  /// The renderer holds nothing that cannot be made again.
  void make_graphics();
  void lose_graphics();
  /// A cooked pack. Until it has come, its models are drawn as stand-ins.
  void add_models(std::span<const uint8_t> pack);

  [[nodiscard]] platform::Window& window() { return *window_; }
  /// One tick's inputs from the devices.
  [[nodiscard]] const InputSource& inputs() const { return inputs_; }

  view::View view{assets_};
  Session session;
  Controls controls;
  LevelAim level_aim;
  audio::Player audio;
  /// What the host adds to each frame: pixel ratio, safe area, overlays, banners and the inspector's marks.
  view::Frame overlay;
  /// Nothing means that it follows the frame rate.
  std::optional<view::Quality> quality;
  /// Off while the player is busy elsewhere, so that the title does not play on under an article.
  bool title_music = true;
  /// Off in a page until the code and the recipes of sound have come.
  bool has_sound = true;
  /// Off for a picture that has words of its own.
  bool shows_hud = true;

 private:
  void hear(Event event) override;
  view::Frame frame_for_view();
  game::Inputs sample_inputs();
  void play_sound();

  std::optional<render::Renderer> renderer_;
  render::QualityGovernor governor_;
  InputSource inputs_;
  bool stale_ = true;
};

}  // namespace shardwake::app
