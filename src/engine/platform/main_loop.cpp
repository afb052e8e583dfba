#include "engine/platform/main_loop.hpp"

#include <SDL_timer.h>

#include <optional>

#ifdef __EMSCRIPTEN__
#include <emscripten.h>

#include "engine/platform/page.hpp"
#endif

namespace shardwake::platform {
namespace {

struct Loop {
  FrameFunction frame = nullptr;
  void* context = nullptr;
  std::optional<double> last_time;
} loop;

void run_frame(double now) {
  const double seconds = now - loop.last_time.value_or(now);
  loop.last_time = now;
  loop.frame(loop.context, seconds);
}

}  // namespace

#ifdef __EMSCRIPTEN__

void start_main_loop(FrameFunction frame, void* context) {
  stop_main_loop();
  loop = {frame, context};
  constexpr int display_rate = 0;
  emscripten_set_main_loop([] { run_frame(page_frame_time() / 1000); }, display_rate, false);
}

void stop_main_loop() { emscripten_cancel_main_loop(); }

#else

void start_main_loop(FrameFunction frame, void* context) {
  loop = {frame, context};
  while (loop.frame) {
    run_frame(static_cast<double>(SDL_GetPerformanceCounter()) /
              static_cast<double>(SDL_GetPerformanceFrequency()));
    SDL_Delay(1);  // A frame that draws nothing does not wait for the display.
  }
}

void stop_main_loop() { loop = {}; }

#endif

}  // namespace shardwake::platform
