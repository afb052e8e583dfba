// host PLUGIN works|refused: every call of the plugin must work, or every one must be refused by name.
#include <dlfcn.h>

#include <cstdio>

#include "plugin.hpp"

using namespace shardwake::ecs;

int main(int /*argc*/, char** argv) {
  set_error_handler(throw_error);
  const bool works = std::string_view(argv[2]) == "works";
  App app;
  const Entity entity = app.world().spawn(Health{5});
  void* plugin = dlopen(argv[1], RTLD_NOW);
  if (!plugin) return std::puts(dlerror()), 1;
  const auto call = reinterpret_cast<decltype(&call_from_plugin)>(dlsym(plugin, "call_from_plugin"));

  for (int number = 0;; ++number) {
    bool refused = false;
    try {
      if (!call(number, app, entity)) break;
      app.world().commands().apply();
    } catch (const Error& error) {
      refused = error == Error::ForeignLibrary;
    }
    if (refused == works) return std::printf("call %d went the wrong way\n", number), 1;
  }
  app.tick();
  const bool right =
      app.world().get<Health>(entity)->points == (works ? 7 : 5) && app.world().size() == (works ? 2 : 1);
  return right ? 0 : 1;
}
