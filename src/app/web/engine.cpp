// The engine's life in the page: opening, the main loop, the canvas and closing.
#include "app/web/engine.hpp"

#include <SDL_events.h>
#include <emscripten.h>

#include "engine/core/late_data.hpp"
#include "engine/platform/main_loop.hpp"
#include "engine/platform/page.hpp"

namespace shardwake::app::web {
namespace {

SHARDWAKE_LATE_DATA [[gnu::used]] constexpr char late_marker[] = "Late data.";

std::optional<view::AssetStore> assets;  // Until the application takes them.
std::unique_ptr<Application> instance;

/// The page's listeners may do anything, so they hear of events only once the engine has returned to it.
struct Unheard final : Listener {
  std::vector<Event> events;

  void hear(Event event) override {
    std::erase(events, event);
    events.push_back(event);
  }
} unheard;

void run_page_frame(void* /*context*/, double seconds) {
  page_frame_begun();
  for (SDL_Event event; SDL_PollEvent(&event);) instance->handle(event);
  const double began = emscripten_get_now();
  instance->frame(seconds);
  frame_seconds = (emscripten_get_now() - began) / 1000;
  page_frame_done();
}

}  // namespace

Application& application() { return *instance; }

std::vector<Event> take_events() { return std::exchange(unheard.events, {}); }

bool make_assets() {
  if (assets) return assets->make_more();
  assets.emplace(view::AssetStore::InSteps{});
  return true;
}

bool open(uint32_t demo_seed) {
  std::string error;
  auto window = platform::Window::open(nullptr, {16, 9}, error);
  if (!window) return false;
  instance = std::make_unique<Application>(std::move(window), std::move(*assets), demo_seed);
  instance->has_sound = false;
  session().await_bots(true);
  session().events().add(unheard);
  return true;
}

void close() {
  platform::stop_main_loop();
  instance.reset();
}

void set_visible(bool visible) {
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
void resize(int width, int height, float pixel_ratio, bool visible) {
  instance->window().resize({width, height});
  instance->overlay.pixel_ratio = pixel_ratio;
  if (visible) instance->draw(0);
}

void lose_graphics() { instance->lose_graphics(); }

void use_late_code() {
  instance->has_sound = true;
  session().await_bots(false);
}

void add_models(const Bytes& pack) { instance->add_models(pack); }

void make_graphics() {
  page_restore_extensions();
  instance->make_graphics();
}

}  // namespace shardwake::app::web
