// A level in its compact form, as links, saves and replays carry it. docs/levels.md gives the bytes.
#pragma once

#include <span>

#include "game/model/level.hpp"

namespace shardwake::replay {

inline constexpr uint8_t level_format_version = 1;

struct ReadLevel {
  game::SharedLevel level;
  std::string error;  // For the player, when there is no level.
};

/// The level must be within its limits, as one that has been read is.
[[nodiscard]] std::vector<uint8_t> pack_level(const game::Level& level);
/// Takes any bytes.
[[nodiscard]] ReadLevel unpack_level(std::span<const uint8_t> bytes);

/// Whether it is one line of at most Level::longest_title characters.
[[nodiscard]] bool is_title(std::string_view text);
/// Why this build cannot play a level by those rules, or nothing.
[[nodiscard]] std::string level_rules_error(uint16_t rules);

}  // namespace shardwake::replay
