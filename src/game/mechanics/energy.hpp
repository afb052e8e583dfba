// The shield, the cloak and the tether all work while the ability button is held, and draw on Energy.
#pragma once

#include "game/mechanics/mechanics.hpp"

namespace shardwake::game {

/// Takes `cost` if the button is held and the energy is not spent. Says whether the ability is on.
bool draw_energy(Energy& energy, const Controls& controls, float cost);

}  // namespace shardwake::game
