// Version 2 of the rules, and the systems that only it uses. It is released: replays depend on every number
// and every order in this folder.
#pragma once

#include "engine/core/late_data.hpp"
#include "game/content/content.hpp"

namespace shardwake::game::v2 {

extern const Rules rules;
extern const Tuning classic, voyage, dodge, storm, duel;
extern const Campaign campaign;

void clusters_plugin(App& app);

}  // namespace shardwake::game::v2
