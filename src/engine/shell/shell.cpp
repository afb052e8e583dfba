#include "engine/shell/shell.hpp"

#include <SDL_events.h>

namespace shardwake::engine {

Shell::Shell(std::unique_ptr<platform::Window> window, const Options& options,
             std::initializer_list<Plugin> plugins)
    : window_(std::move(window)), renderer_(assets_) {
  // Transient resources are no part of the state, so a snapshot leaves them out.
  app_.insert_transient(Input{});
  app_.insert_transient(Canvas(options.field, assets_.font()));
  app_.insert_transient(Speaker{});
  for (const Plugin plugin : plugins) app_.add_plugin(plugin);
  app_.startup();
}

bool Shell::take_events() {
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
    if (event.type == SDL_QUIT) return false;
    if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) {
      const auto key = static_cast<size_t>(event.key.keysym.scancode);
      if (key != Input::pointer_button && key < Input::buttons)
        resource<Input>().buttons_[key].set(event.type == SDL_KEYDOWN);
    }
#ifndef __EMSCRIPTEN__  // A page reports the mouse and fingers alike, as its pointer.
    if (event.type == SDL_MOUSEMOTION)
      move_pointer(glm::vec2(event.motion.x, event.motion.y) * window_->scale());
    if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP)
      press_pointer(event.type == SDL_MOUSEBUTTONDOWN);
#endif
  }
  return true;
}

void Shell::move_pointer(glm::vec2 pixel) {
  resource<Input>().next_pointer_ = resource<Canvas>().to_world(pixel);
}

void Shell::press_pointer(bool down) { resource<Input>().buttons_[Input::pointer_button].set(down); }

void Shell::release_buttons() { resource<Input>().buttons_ = {}; }

void Shell::set_graphics(bool present) {
  renderer_.reset();
  if (present) renderer_.emplace(assets_);
}

void Shell::tick() {
  if (before_tick) before_tick();
  resource<Input>().begin_tick();
  app_.tick();
  ++ticks_;
  if (after_tick) after_tick();
}

void Shell::step_back(const ecs::Snapshot& snapshot) {
  app_.restore(snapshot);
  --ticks_;
}

void Shell::frame(double seconds) {
  if (!renderer_) return;
  for (int due = paused ? 0 : clock_.advance(seconds); due > 0; --due) tick();

  resource<Canvas>().begin_frame(window_->size(), paused ? 0 : clock_.alpha() * tick_seconds);
  app_.frame();
  render::DrawList& list = resource<Canvas>().list();
  list.quality = governor_.observe(seconds);
  renderer_->draw(list, render::scene_scale(list.quality, list.width, list.height, governor_.allowance()));
  window_->present();
}

}  // namespace shardwake::engine
