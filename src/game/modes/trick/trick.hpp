// Trick shots: a level's pieces stand or move as it says, and the ship has a few lances to meet its goal. A
// web build downloads all that is in this namespace late.
#pragma once

#include "game/model/model.hpp"

namespace shardwake::game::trick {

/// It goes first in its list, since a level's upgrades change the tuning.
void equip_plugin(App& app);
void pieces_plugin(App& app);
void aiming_plugin(App& app);
void iron_plugin(App& app);
void goal_plugin(App& app);

}  // namespace shardwake::game::trick
