// Puts a Voyage straight into a scene that a bot would take minutes to reach, or might never choose.
#pragma once

#include <algorithm>
#include <string_view>

#include "game/game.hpp"
#include "game/model/model.hpp"

namespace shardwake::pictures {

// False if the rules have no such upgrade.
inline bool give_upgrade(game::Game& game, std::string_view id) {
  auto* loadout = game.app().world().find_resource<game::Loadout>();
  for (size_t slot = 0; loadout != nullptr && !game.rules().upgrade(slot).id.empty(); ++slot) {
    if (game.rules().upgrade(slot).id != id) continue;
    loadout->stacks[slot] = 1;
    return true;
  }
  return false;
}

// Clears the field as if `wave` had just been won, by a route of the catalogue's first modifiers and bosses.
inline void finish_wave(game::Game& game, int wave) {
  ecs::World& world = game.app().world();
  for (const auto [rock] : world.query<ecs::Entity, ecs::With<game::Rock>>()) world.commands().despawn(rock);
  world.commands().apply();
  const game::Catalogue all = game.rules().catalogue();
  for (int past = 2; past <= wave && !all.modifiers.empty(); ++past)
    world.resource<game::Route>().add(past, past % game::Wave::per_sector == 0
                                                ? all.bosses[(past / 2 - 2) % all.bosses.size()]
                                                : all.modifiers[past % all.modifiers.size()]);
  world.resource<game::Run>().wave = wave;
  world.resource<game::Wave>().sector = game::Wave::sector_of(wave);
  auto& phase = world.resource<ecs::State<game::Phase>>();
  phase.set(game::Phase::Cleared);
  do game.tick({});
  while (phase.current == game::Phase::Cleared);
}

// Leaves the shop by a gate to this modifier or boss. False if there is none of that id.
inline bool take_gate(game::Game& game, std::string_view id) {
  const game::Catalogue all = game.rules().catalogue();
  const auto boss = std::ranges::find(all.bosses, id), modifier = std::ranges::find(all.modifiers, id);
  if (boss == all.bosses.end() && modifier == all.modifiers.end()) return false;
  ecs::World& world = game.app().world();
  world.resource<game::Wave>().gate = {
      .wave = boss != all.bosses.end() ? *boss : *modifier, .boss = boss != all.bosses.end(), .danger = 2};
  world.resource<ecs::State<game::Phase>>().set(game::Phase::Fighting);
  game.tick({});
  return true;
}

}  // namespace shardwake::pictures
