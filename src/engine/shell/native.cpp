// `run`, in a window of its own.
#include <cstdio>

#include "engine/platform/main_loop.hpp"
#include "engine/shell/shell.hpp"

namespace shardwake::engine {

int run(const Options& options, std::initializer_list<Plugin> plugins) {
  constexpr float longer_side = 960;
  std::string error;
  auto window = platform::Window::open(
      options.title, options.field * (longer_side / std::max(options.field.x, options.field.y)), error);
  if (!window) {
    std::fprintf(stderr, "%s needs a display with OpenGL ES 3: %s\n", options.title, error.c_str());
    return 1;
  }
  Shell shell(std::move(window), options, plugins);
  shell.open_speaker();
  const auto frame = [](void* context, double seconds) {
    Shell& running = *static_cast<Shell*>(context);
    running.take_events() ? running.frame(seconds) : platform::stop_main_loop();
  };
  platform::start_main_loop(frame, &shell);
  return 0;
}

}  // namespace shardwake::engine
