// What a seed of the soak stands for: the rules, the mode, the options, the build and the pilot's hands.
#pragma once

#include "../unit/random_level.hpp"
#include "engine/core/random.hpp"
#include "game/game.hpp"

namespace shardwake::game {

/// The seeds go through every mode of every version in turn, and then five more Voyages by the latest.
inline Config config_for(uint32_t seed, Random& random) {
  std::vector<Config> kinds;
  for (const Rules* rules : shipped_rules())
    for (size_t mode = 0; mode < mode_count; ++mode)
      if (rules->modes[mode].tuning) kinds.push_back({rules->version, static_cast<Mode>(mode)});
  kinds.insert(kinds.end(), 5, {.mode = Mode::Voyage});
  Config config = kinds[seed % kinds.size()];
  config.seed = seed;
  if (config.mode == Mode::Trick)
    config.level = SharedLevel(random_level(seed, random.between(1, Level::most_pieces)));

  Options& options = config.options;
  const int least = least_players(config.mode);
  options.players = random.between(least, random.chance(0.4F) ? most_players(config.mode) : least);
  // Mostly small storms, since a full one costs as much as thirty other runs.
  if (seed < 100 || !random.chance(0.03F)) options.rocks = static_cast<uint32_t>(random.between(1, 800));
  options.auto_fire = random.chance(0.2F);
  options.auto_shield = random.chance(0.2F);
  options.endless = random.chance(0.3F);
  if (features_of(config).ships)
    for (uint8_t& ship : options.ships) ship = random.below(ship_count);
  if (features_of(config).difficulty) {
    options.difficulty = random.between(0, top_difficulty);
    options.daily = random.chance(0.3F);
  }
  return config;
}

/// Most Voyages from version 2 skip to the shop before any wave, with anything up to every upgrade.
inline void skip_ahead(Game& game, Random& random) {
  if (!features_of(game.config()).difficulty || random.chance(0.15F)) return;
  World& world = game.app().world();
  constexpr std::array shares{0.1F, 0.2F, 0.35F, 0.6F, 1.0F};
  const float owned = shares[random.below(shares.size())];
  for (size_t slot = 0; !game.rules().upgrade(slot).id.empty(); ++slot)
    world.resource<Loadout>().stacks[slot] = random.chance(owned) ? 1 : 0;

  const VoyageTuning& voyage = world.resource<Tuning>().voyage;
  world.resource<Run>().wave = random.between(1, voyage.waves - 1);
  world.resource<State<Phase>>().set(Phase::Shopping);
  game.tick({});
  game.tick({});
  world.resource<Run>().phase_ticks = voyage.shop_ticks;
}

/// Holds a random input for each player, and changes it now and then.
inline void fidget(Inputs& inputs, Random& random) {
  for (Input& input : inputs)
    if (random.chance(0.1F))
      input = {.turn = static_cast<int8_t>(random.between(-1, 1)),
               .aiming = random.chance(0.3F),
               .aim = static_cast<uint8_t>(random.next()),
               .thrust = random.chance(0.4F),
               .fire = random.chance(0.4F),
               .ability = random.chance(0.2F)};
}

/// From version 2, the seats take turns to drop out for three seconds in each twenty.
inline Inputs with_absences(Inputs inputs, const Config& config, long tick) {
  constexpr int round = seconds(20);
  if (config.rules_version > 1 && config.options.players > 1 && tick % round / seconds(3) == 3)
    inputs[tick / round % config.options.players] = {.absent = true};
  return inputs;
}

}  // namespace shardwake::game
