// One game in one window: events go in, ticks run at a fixed rate, and each frame is drawn. native.cpp and
// web.cpp each make one, and give it its frames.
#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "engine/core/fixed_clock.hpp"
#include "engine/engine.hpp"
#include "engine/platform/window.hpp"
#include "engine/render/assets.hpp"
#include "engine/render/quality_governor.hpp"
#include "engine/render/renderer.hpp"

namespace shardwake::engine {

class Shell {
 public:
  Shell(std::unique_ptr<platform::Window> window, const Options& options,
        std::initializer_list<Plugin> plugins);

  /// False once the user has closed the window.
  bool take_events();
  /// Runs the ticks that are due, unless it is paused, and draws.
  void frame(double seconds);
  void tick();

  /// In the window's pixels.
  void move_pointer(glm::vec2 pixel);
  void press_pointer(bool down);
  void release_buttons();
  void open_speaker() { resource<Speaker>().open(); }
  /// Whether there is a GL context, which a browser may take away and give back.
  void set_graphics(bool present);

  [[nodiscard]] ecs::App& app() { return app_; }
  [[nodiscard]] platform::Window& window() { return *window_; }
  [[nodiscard]] uint64_t ticks() const { return ticks_; }
  /// Goes back to a snapshot that was taken one tick ago.
  void step_back(const ecs::Snapshot& snapshot);

  bool paused = false;
  std::function<void()> before_tick, after_tick;

 private:
  template <class T>
  T& resource() {
    return app_.world().resource<T>();
  }

  std::unique_ptr<platform::Window> window_;
  render::Assets assets_;
  std::optional<render::Renderer> renderer_;
  render::QualityGovernor governor_;
  FixedClock clock_{ticks_per_second};
  ecs::App app_;
  uint64_t ticks_ = 0;
};

}  // namespace shardwake::engine
