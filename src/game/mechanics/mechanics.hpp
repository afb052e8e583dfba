// The verbs that any mode may use. Each plugin is defined at the foot of the file of its name.
#pragma once

#include "game/model/model.hpp"

namespace shardwake::game {

void run_plugin(App& app);
void time_limit_plugin(App& app);
void score_plugin(App& app);
void bounties_plugin(App& app);  // In score.cpp: each kill earns its Bounty.

void motion_plugin(App& app);
void gravity_plugin(App& app);
void collision_plugin(App& app);
void bounce_plugin(App& app);

void hits_plugin(App& app);
void damage_plugin(App& app);
void guidance_plugin(App& app);

void rocks_plugin(App& app);
void cascades_plugin(App& app);
void bursts_plugin(App& app);
void formations_plugin(App& app);
void links_plugin(App& app);
void squalls_plugin(App& app);

void fleet_plugin(App& app);
/// In fleet.cpp: where the field scrolls, a wreck makes room for the next ship.
void wreck_blast_plugin(App& app);
void flight_plugin(App& app);
void settling_plugin(App& app);
void guns_plugin(App& app);
void lance_plugin(App& app);
void satellites_plugin(App& app);
void assists_plugin(App& app);
void energy_plugin(App& app);

void attacks_plugin(App& app);
void enemies_plugin(App& app);  // Adds the plugin of each species in the tuning, in its order.
void bosses_plugin(App& app);
void phases_plugin(App& app);

void loot_plugin(App& app);
void pickups_plugin(App& app);
void purse_plugin(App& app);
void shopping_plugin(App& app);

/// A run condition.
bool not_over(Res<State<Phase>> phase);

}  // namespace shardwake::game
