// Lists what is in a world, as the JSON that web/src/inspector/model.ts declares. The work that each listing
// takes depends on what is shown, not on the number of entities.
#pragma once

#include <optional>
#include <string>

#include "ecs/ecs.hpp"
#include "engine/inspector/profiler.hpp"

namespace shardwake::inspector {

enum class Topic : uint8_t { Status, FrameTimes, Archetypes, Rows, Selected, Resources, Families, Systems };

struct Request {
  Topic topic{};
  uint32_t table = 0, first = 0, count = 0;  // Of `Rows`.
  ecs::Entity selected;
  double frame_seconds = 0;  // What the last frame took, ticks and all.
};

struct Status {
  uint64_t tick = 0;
  uint64_t reach = 0;  // How many ticks back one can step.
  bool running = false;
  std::optional<float> rewound;  // How far such a step has got, from 0 to 1, while one is under way.
};

/// Ask for `FrameTimes` once a frame, since it gives the ticks since it was last asked.
std::string list(const Request& request, const Status& status, const ecs::World& world, Profiler& profiler);

}  // namespace shardwake::inspector
