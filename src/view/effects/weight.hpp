#pragma once

#include "view/scene/scene.hpp"

namespace shardwake::view {

// What an event does to the clock and the camera: a lance's kick, a great cascade, a boss's fall.
void weigh_event(Scene& scene, const game::Event& event);

}  // namespace shardwake::view
