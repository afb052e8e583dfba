// Answers each of the game's events at once, with particles, a shake and a few rising words.
#pragma once

#include "view/scene/scene.hpp"

namespace shardwake::view {

void show_event(Scene& scene, const game::Event& event);

}  // namespace shardwake::view
