#pragma once

#include "game/mechanics/mechanics.hpp"

namespace shardwake::game {

/// With its flame. Other plugins fit it out in the next tick.
Entity spawn_ship(Commands& commands, int8_t player, Pose pose, const Tuning& tuning, const Field& field);

}  // namespace shardwake::game
