// `run`, on a page's canvas, and what that page calls: see web/src/shell.
#include <emscripten.h>

#include <cstdio>

#include "engine/inspector/values.hpp"
#include "engine/platform/main_loop.hpp"
#include "engine/platform/page.hpp"
#include "engine/shell/inspection.hpp"

namespace shardwake::engine {
namespace {

// They outlive `main`, and go with the page.
Shell* shell = nullptr;
Inspection* inspection = nullptr;
ecs::Entity selected;
double frame_seconds = 0;

double now() { return emscripten_get_now() / 1000; }

void run_frame(void* /*context*/, double seconds) {
  page_frame_begun();
  shell->take_events();
  const double began = now();
  shell->frame(seconds);
  frame_seconds = now() - began;
  page_frame_done();
}

}  // namespace

int run(const Options& options, std::initializer_list<Plugin> plugins) {
  std::string error;
  auto window = platform::Window::open(options.title, {16, 9}, error);
  if (!window) {
    std::fprintf(stderr, "%s needs WebGL 2: %s\n", options.title, error.c_str());
    return 1;
  }
  shell = new Shell(std::move(window), options, plugins);
  platform::start_main_loop(run_frame, nullptr);
  return 0;
}

extern "C" {

EMSCRIPTEN_KEEPALIVE void shell_resize(int width, int height) { shell->window().resize({width, height}); }
EMSCRIPTEN_KEEPALIVE void shell_move_pointer(float x, float y) { shell->move_pointer({x, y}); }
EMSCRIPTEN_KEEPALIVE void shell_press_pointer(bool down) { shell->press_pointer(down); }
EMSCRIPTEN_KEEPALIVE void shell_release_buttons() { shell->release_buttons(); }
EMSCRIPTEN_KEEPALIVE void shell_open_speaker() { shell->open_speaker(); }

EMSCRIPTEN_KEEPALIVE void shell_set_graphics(bool present) {
  if (present) page_restore_extensions();
  shell->set_graphics(present);
}

EMSCRIPTEN_KEEPALIVE void shell_inspect(bool open) {
  delete inspection;
  inspection = open ? new Inspection(*shell, now) : nullptr;
}

/// Valid until the next call.
EMSCRIPTEN_KEEPALIVE const char* shell_list(inspector::Topic topic, uint32_t table, uint32_t first,
                                            uint32_t count) {
  static std::string listed;
  listed = inspection->list({topic, table, first, count, selected, frame_seconds});
  return listed.c_str();
}

EMSCRIPTEN_KEEPALIVE void shell_run(bool running) { shell->paused = !running; }
EMSCRIPTEN_KEEPALIVE void shell_step(bool forwards) { inspection->step(forwards); }
EMSCRIPTEN_KEEPALIVE void shell_select(uint32_t index, uint32_t generation) {
  selected = {index, generation};
}

EMSCRIPTEN_KEEPALIVE void shell_switch_system(uint32_t index, bool enabled) {
  inspection->profiler().switch_system(index, enabled);
}

EMSCRIPTEN_KEEPALIVE const char* shell_edit(uint32_t index, uint32_t generation, const char* path,
                                            double number) {
  return inspector::edit_field(shell->app().world(), {index, generation}, path, number);
}
}

}  // namespace shardwake::engine
