// What the listener hears in a frame: the events since the last become cues, and how things stand becomes
// loops and music.
#pragma once

#include "view/hud/standing.hpp"
#include "view/sound/listener.hpp"

namespace shardwake::view {

void hear_event(Listener& listener, const game::Event& event);
// A stage of a boss's death has begun in the picture.
void hear_wreck(Listener& listener, Sound stage);
// Call it after the frame's events.
void hear_state(Listener& listener, const ecs::World& world, const Standing& standing, float seconds);

}  // namespace shardwake::view
