// What every plugin needs: the ECS's names, and the stages of a tick.
//
// Events flow only forwards through the stages. Whatever must outlast the tick is a component or a resource.
#pragma once

#include "ecs/ecs.hpp"

namespace shardwake::game {

using ecs::Added, ecs::With, ecs::Without;
using ecs::App, ecs::Commands, ecs::Entity, ecs::Query, ecs::World;
using ecs::EventReader, ecs::EventWriter, ecs::Local, ecs::Res, ecs::ResMut;
using ecs::in_state, ecs::on_enter, ecs::on_exit, ecs::Schedule, ecs::State;

using Plugin = void (*)(App&);

/// The stages of start-up. The first wave follows them, on entering Phase::Fighting.
enum class Setup : uint8_t { Rocks, Ships };

/// A system that needs another's work is in a later stage. Within a stage, systems run in the order of the
/// rules version's list of plugins, which so decides who rolls the dice first.
enum class Stage : uint8_t {
  Prepare,       // Count the tick, remember poses, read the controls.
  Outfit,        // New ships get their gun and ability.
  Refit,         // Upgrades change those.
  Charge,        // A lance leaves along the heading that its pilot saw, and takes the shot over from the gun.
  Steer,         // Ships turn and thrust.
  Weapons,       // Guns and abilities.
  Forces,        // Gravity, wind and the belt.
  Attacks,       // Enemies find their Target, warn and fire.
  Behaviour,     // Each kind of thing does what makes it itself.
  Move,          // Poses advance, and children are carried along.
  Follow,        // What is placed by where others ended up.
  Contacts,      // Fills the Grid, and sends Contact and Touched.
  Hits,          // Rams, shots and blasts send Hit.
  Reactions,     // Bounces, ricochets, and whatever else needs the Grid.
  Guard,         // The last chance to stop a Hit.
  Damage,        // Turns Hit into Damaged and Destroyed.
  Consequences,  // Rocks split and burst, loot drops, ships are lost.
  Rewards,       // Score, experience and prizes.
  Upkeep,        // Timers run down, ships launch, and the dead are cleared away.
  Progress,      // Waves, and the end of the run.
};

/// What runs between ticks as the Phase changes, also in the order of the list.
enum class Upon : uint8_t { Fighting, LeavingFight, Cleared, Shopping, LeavingShop, Over };

}  // namespace shardwake::game
