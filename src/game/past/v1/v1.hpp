// Version 1 of the rules, and the systems that only it uses. It is released: replays depend on every number
// and every order in this folder.
#pragma once

#include "game/mechanics/mechanics.hpp"
#include "game/model/rules.hpp"

namespace shardwake::game::v1 {

extern const Rules rules;

void bursts_plugin(App& app);
void plain_belt_plugin(App& app);
void waves_plugin(App& app);
void shop_plugin(App& app);
void upgrades_plugin(App& app);
void gadgets_plugin(App& app);
void drone_plugin(App& app);

extern const Behaviour warden, foundry, maw;

}  // namespace shardwake::game::v1
