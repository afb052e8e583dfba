// The things that a rules version may list. Each is defined at the foot of the file of its name.
#pragma once

#include "game/mechanics/mechanics.hpp"

namespace shardwake::game {

// abilities/
void shield_plugin(App& app);
void cloak_plugin(App& app);
void tether_plugin(App& app);
void hyperspace_plugin(App& app);
void dash_plugin(App& app);

// enemies/
extern const Behaviour saucer, passing_saucer, hunter, mine_layer, stalker;

}  // namespace shardwake::game
