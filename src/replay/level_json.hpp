// A level as a file, which a person may have typed. docs/levels.md gives the fields.
#pragma once

#include "replay/level_codec.hpp"

namespace shardwake::replay {

inline constexpr size_t max_level_bytes = size_t{64} << 10U;

/// Takes any text. An error names the field, or the line if it is not JSON.
[[nodiscard]] ReadLevel read_level(std::string_view text);
/// It leaves out what has its default.
[[nodiscard]] std::string write_level(const game::Level& level);

}  // namespace shardwake::replay
