// The runs that a test of all the rules should cover.
#pragma once

#include <string>
#include <vector>

#include "game/rulebook.hpp"
#include "unit/random_level.hpp"

namespace shardwake::game {

/// One for each mode of each shipped version, with as many of `options.players` as the mode takes. Where
/// there are ships each seat has another, and the seed picks the first of them and the difficulty.
inline std::vector<Config> every_config(uint32_t seed, const Options& options = {}) {
  std::vector<Config> configs;
  for (const Rules* shipped : shipped_rules()) {
    for (size_t index = 0; index < mode_count; ++index) {
      if (!shipped->modes[index].tuning) continue;
      Config config{shipped->version, static_cast<Mode>(index), seed, options};
      if (config.mode == Mode::Trick) config.level = SharedLevel(random_level(seed, 70));
      Options& chosen = config.options;
      chosen.players =
          std::clamp<int>(options.players, least_players(config.mode), most_players(config.mode));
      for (int seat = 0; seat < chosen.players && features_of(config).ships; ++seat)
        chosen.ships[seat] = (seed + seat) % ship_count;
      if (features_of(config).difficulty) chosen.difficulty = seed % (top_difficulty + 1);
      configs.push_back(config);
    }
  }
  return configs;
}

inline std::string name_of(const Config& config) {
  return std::string(mode_name(config.mode)) + " by rules " + std::to_string(config.rules_version);
}

}  // namespace shardwake::game
