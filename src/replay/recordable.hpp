// The format can hold runs that no build can record, and anyone can give one true hashes. Some would be
// cheats: an absent pilot cannot be hit. What a release has written must always play, so these refuse only
// what none could. A build that records something new must first allow it here.
#pragma once

#include <string_view>

#include "game/model/config.hpp"
#include "game/model/input.hpp"

namespace shardwake::replay {

// YYYYMMDD. Any year will do, as the player's clock may be wrong.
[[nodiscard]] bool is_date(uint32_t seed);

// Each gives the cause, for alteration(), or nothing. The config has no config_error.
[[nodiscard]] std::string_view why_unrecordable(const game::Config& config);
[[nodiscard]] std::string_view why_unrecordable(const game::Config& config, const game::Inputs& inputs);

}  // namespace shardwake::replay
