// The engine's life in the page: opening, the main loop, the canvas and closing.
#include "app/web/engine.hpp"

#include <SDL_events.h>

#include "platform/main_loop.hpp"
#include "platform/page.hpp"

namespace shardwake::app {
namespace {

std::optional<view::AssetStore> assets;  // Until the application takes them.
std::unique_ptr<Application> instance;

void run_page_frame(void* /*context*/, double seconds) {
  for (SDL_Event event; SDL_PollEvent(&event);) instance->handle(event);
  instance->frame(seconds);
  page_frame_done();
}

}  // namespace

Application& application() { return *instance; }

std::vector<uint8_t>& transfer() {
  static std::vector<uint8_t> bytes;
  return bytes;
}

SHARDWAKE_EXPORT uint8_t* sw_resize_transfer(size_t size) {
  transfer().resize(size);
  return transfer().data();
}

/// Start-up is this for as long as it returns true, then sw_open and sw_make_graphics, each in a task of its
/// own.
SHARDWAKE_EXPORT bool sw_make_assets() {
  if (assets) return assets->make_more();
  assets.emplace(view::AssetStore::InSteps{});
  return true;
}

SHARDWAKE_EXPORT bool sw_open(uint32_t demo_seed) {
  std::string error;
  auto window = platform::Window::open({16, 9}, error);
  if (window) instance = std::make_unique<Application>(std::move(window), std::move(*assets), demo_seed);
  return instance != nullptr;
}

SHARDWAKE_EXPORT void sw_close() {
  platform::stop_main_loop();
  instance.reset();
}

/// Out of sight, the game does not run at all.
SHARDWAKE_EXPORT void sw_set_visible(bool visible) {
  if (visible) {
    instance->invalidate();
    platform::start_main_loop(run_page_frame, nullptr);
  } else {
    platform::stop_main_loop();
    instance->session.pause();
    instance->audio.set_paused(true);
  }
}

/// Resizing clears the canvas, so a visible one is drawn again before the browser shows it.
SHARDWAKE_EXPORT void sw_resize(int width, int height, float pixel_ratio, bool visible) {
  instance->window().resize({width, height});
  instance->overlay.pixel_ratio = pixel_ratio;
  if (visible) instance->draw(0);
}

SHARDWAKE_EXPORT void sw_lose_graphics() { instance->lose_graphics(); }

SHARDWAKE_EXPORT void sw_make_graphics() {
  page_restore_extensions();
  instance->make_graphics();
}

}  // namespace shardwake::app
