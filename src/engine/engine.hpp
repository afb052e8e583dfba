// All that a small game needs: the ECS, and a window, a loop, input, drawing and sound around it.
// docs/tutorial.md builds a game with it. One that outgrows `run` uses the same parts directly, as src/app
// does.
#pragma once

#include <initializer_list>

#include "ecs/ecs.hpp"
#include "engine/shell/canvas.hpp"
#include "engine/shell/input.hpp"
#include "engine/shell/speaker.hpp"

namespace shardwake::engine {

inline constexpr int ticks_per_second = 60;
inline constexpr float tick_seconds = 1.0F / ticks_per_second;

using Plugin = void (*)(ecs::App&);

struct Options {
  const char* title = "Game";
  /// What the window shows of the world, as large as it fits. The origin is in the middle, and y is up.
  glm::vec2 field{160, 90};
};

/// Makes an app of the plugins, with the resources `Input`, `Canvas` and `Speaker`. It runs `Schedule::Tick`
/// at a fixed rate, and `Schedule::Frame` for each picture. Return its result from `main`: natively it comes
/// when the window closes, and in a browser at once, after which the game runs on.
int run(const Options& options, std::initializer_list<Plugin> plugins);

}  // namespace shardwake::engine
