// Every feature of the game. Each is defined at the foot of the file named beside it.
#pragma once

namespace shardwake::ecs {
class App;
}

namespace shardwake::game {

void run_plugin(ecs::App& app);      // run/run.cpp
void score_plugin(ecs::App& app);    // run/score.cpp
void lessons_plugin(ecs::App& app);  // run/lessons.cpp

void motion_plugin(ecs::App& app);   // space/motion.cpp
void gravity_plugin(ecs::App& app);  // space/gravity.cpp

void collision_plugin(ecs::App& app);  // collision/collision.cpp
void bounce_plugin(ecs::App& app);     // collision/bounce.cpp

void attacks_plugin(ecs::App& app);  // enemies/attacks.cpp
void enemies_plugin(ecs::App& app);  // enemies/enemies.cpp

void hits_plugin(ecs::App& app);      // combat/hits.cpp
void damage_plugin(ecs::App& app);    // combat/damage.cpp
void guidance_plugin(ecs::App& app);  // combat/guidance.cpp

void rocks_plugin(ecs::App& app);     // rocks/rocks.cpp
void cascades_plugin(ecs::App& app);  // rocks/cascades.cpp

void fleet_plugin(ecs::App& app);    // ships/fleet.cpp
void flight_plugin(ecs::App& app);   // ships/flight.cpp
void guns_plugin(ecs::App& app);     // ships/guns.cpp
void assists_plugin(ecs::App& app);  // ships/assists.cpp

void energy_plugin(ecs::App& app);      // abilities/energy.cpp
void shield_plugin(ecs::App& app);      // abilities/shield.cpp
void cloak_plugin(ecs::App& app);       // abilities/cloak.cpp
void tether_plugin(ecs::App& app);      // abilities/tether.cpp
void hyperspace_plugin(ecs::App& app);  // abilities/hyperspace.cpp
void dash_plugin(ecs::App& app);        // abilities/dash.cpp

void loot_plugin(ecs::App& app);      // loot/loot.cpp
void pickups_plugin(ecs::App& app);   // loot/pickups.cpp
void purse_plugin(ecs::App& app);     // loot/purse.cpp
void shop_plugin(ecs::App& app);      // shop/shop.cpp
void upgrades_plugin(ecs::App& app);  // upgrades/upgrades.cpp

void classic_plugin(ecs::App& app);  // modes/classic.cpp
void voyage_plugin(ecs::App& app);   // modes/voyage.cpp
void dodge_plugin(ecs::App& app);    // modes/dodge.cpp
void storm_plugin(ecs::App& app);    // modes/storm.cpp

}  // namespace shardwake::game
