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

/// The stages of start-up. The first wave follows them, on entering Phase::Fighting.
enum class Setup : uint8_t { Rocks, Ships };

/// The stages of a tick, in order. Within a stage, systems run in the order that game.cpp adds their plugins.
enum class Stage : uint8_t {
  Prepare,  // Count the tick, remember poses, fit out new ships.
  Input,    // Pilots and enemies steer and fire; forces act.
  Movement,
  Collision,     // Sends Contact, Touched and Hit.
  Damage,        // Turns Hit into Damaged and Destroyed.
  Consequences,  // Rocks split and burst, loot drops, ships are lost.
  Rewards,       // Score, experience and prizes.
  Progress,      // The dead are cleared away; waves, new ships and the end of the run.
  Report,        // Each feature fills in its part of the Hud.
};

}  // namespace shardwake::game
