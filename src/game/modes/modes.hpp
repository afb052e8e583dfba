// The course of each mode. A rules version lists one of these with the mechanics and the content that it
// plays by.
#pragma once

#include "game/mechanics/mechanics.hpp"

namespace shardwake::game {

void classic_plugin(App& app);
void voyage_plugin(App& app);
void build_plugin(App& app);
void families_plugin(App& app);  // In build.cpp.
void shop_plugin(App& app);
void route_plugin(App& app);
void waves_plugin(App& app);
void wave_formations_plugin(App& app);
void wave_enemies_plugin(App& app);  // In waves.cpp.
void dodge_plugin(App& app);
void belt_plugin(App& app);
void stages_plugin(App& app);
void storm_plugin(App& app);
void pull_back_plugin(App& app);  // In storm.cpp.
void duel_plugin(App& app);

/// The x of the middle of Dodge's lane at a distance.
float lane_at(const Belt& belt, double distance, const DodgeTuning& rules);

/// Goes from `first` towards `last` as Dodge's distance grows.
float belt_ramp(float first, float last, double distance, const DodgeTuning& rules);

}  // namespace shardwake::game
