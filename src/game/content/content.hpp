// The things that a rules version may list. Each is defined at the foot of the file of its name.
#pragma once

#include "game/mechanics/mechanics.hpp"

namespace shardwake::game {

// abilities/
void shield_plugin(App& app);
void cloak_plugin(App& app);
void tether_plugin(App& app);
void hyperspace_plugin(App& app);
void dash_plugin(App& app);
void airframes_plugin(App& app);

// enemies/
extern const Behaviour saucer, passing_saucer, hunter, mine_layer, stalker, herder, slinger, borer;

/// It drifts off this way.
void lay_mine(const Launch& launch, Vec2 way);

// bosses/
extern const Behaviour warden, kraken, foundry, leviathan, maw, orrery;

// upgrades/
void shatter_plugin(App& app);
void frost_plugin(App& app);
void ember_plugin(App& app);
void iron_plugin(App& app);
void swarm_plugin(App& app);

void achievements_plugin(App& app);
std::vector<Id> achievement_ids();

// modifiers/
extern const Modifier ice_field, iron_belt, darkness, squall_line, crosswind, powder;  // In weather.cpp.
extern const Modifier maelstrom, meteors, convoy, elite, minefield;

/// A run condition.
template <const Modifier& Which>
bool under(Res<Wave> wave, Res<Tuning> tuning, Res<State<Phase>> phase) {
  return phase->current == Phase::Fighting && !wave->boss && tuning->has(Which.trait.id);
}

/// A run condition: the players own one of the family, or more.
template <const Id& Which>
bool owning(Res<Tuning> tuning) {
  return tuning->has(Which);
}

}  // namespace shardwake::game
