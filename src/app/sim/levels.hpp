// How the programs name a level: by a built-in one's id, by a Daily shot's date, or by its file.
#pragma once

#include "game/model/config.hpp"
#include "replay/level_codec.hpp"

namespace shardwake::app {

struct BuiltInLevel {
  std::string_view id, text;
};

std::vector<BuiltInLevel> built_in_levels();

/// Makes `config` a try at that level. Returns why it cannot, or nothing.
[[nodiscard]] std::string choose_level(game::Config& config, const std::string& name);

/// The id of a run's level if it is built in, its date if it is that day's Daily shot, and else "custom-" and
/// a hash of it.
std::string level_name(const game::Config& config);

}  // namespace shardwake::app
