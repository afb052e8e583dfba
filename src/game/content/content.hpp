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

struct Upgrade {
  Id id;
  int price = 0;
  Id partner;  // Another that it combines well with.
  void (*tune)(Tuning& tuning) = nullptr;
};

/// Upgrades that share an idea, and what owning three and five of them gives.
struct Family {
  Id id;
  std::span<const Upgrade> upgrades;
  Trait bonus_of_three, bonus_of_five;
  Plugin plugin;
};

// upgrades/
extern const Family shatter, frost, ember, iron, swarm;

/// Changes how one wave of a Voyage is played.
struct Modifier {
  Trait trait;
  int danger = 1;  // The least that its gate shows, from 1 to 3.
  Plugin plugin = nullptr;
};

// modifiers/
extern const Modifier ice_field, iron_belt, darkness, squall_line, crosswind, powder;  // In weather.cpp.
extern const Modifier maelstrom, meteors, convoy, elite, minefield;

/// A run condition.
template <const Modifier& Which>
bool under(Res<Wave> wave, Res<Tuning> tuning, Res<State<Phase>> phase) {
  return phase->current == Phase::Fighting && !wave->boss && tuning->has(Which.trait.id);
}

/// A run condition: the players own one of the family, or more.
template <const Family& Which>
bool owning(Res<Tuning> tuning) {
  return tuning->has(Which.id);
}

}  // namespace shardwake::game
