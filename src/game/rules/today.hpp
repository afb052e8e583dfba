// Today's version of the rules: its tables, and in rules.cpp its lists of plugins.
#pragma once

#include "game/content/content.hpp"

namespace shardwake::game::today {

extern const Rules rules;
extern const Tuning classic, voyage, dodge, storm, duel, trick_shots;
extern const Campaign campaign;
extern const Family shatter, frost, ember, iron, swarm;

}  // namespace shardwake::game::today
