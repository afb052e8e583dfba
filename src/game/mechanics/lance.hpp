// Let go of fire and the gun charges. The next press fires a lance: fast, hot, and the start of a deep
// cascade.
#pragma once

#include "game/mechanics/mechanics.hpp"

namespace shardwake::game {

/// For whatever starts a cascade as a lance does.
Credit hot_credit(const Tuning& tuning, int8_t player);

/// Fills the lance of the player whom a cascade is credited to.
void recharge_lance(Query<Lance&, const Pose&> ships, const Fleet& fleet, int8_t player,
                    EventWriter<Notice> notices);

void spawn_lance(Commands& commands, const LanceTuning& lance, Pose from, Credit credit,
                 bool by_hand = false);

}  // namespace shardwake::game
