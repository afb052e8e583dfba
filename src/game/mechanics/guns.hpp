#pragma once

#include "game/mechanics/mechanics.hpp"

namespace shardwake::game {

/// A laser with all the gun's traits. `by_hand` is false for what fires by itself.
void spawn_laser(Commands& commands, const GunTuning& gun, int8_t player, Pose muzzle, float extra_speed,
                 bool by_hand);

}  // namespace shardwake::game
