// The versions of the rules that a build can play. A replay names its version, so a change to the game adds a
// version to the rulebook and never edits one that has shipped. Nothing else names a past version.
#pragma once

#include "game/model/rules.hpp"

namespace shardwake::game {

using Rulebook = std::span<const Rules* const>;

Rulebook shipped_rules();

/// Null if the rulebook has no such version.
const Rules* find_rules(uint16_t version, Rulebook rulebook = shipped_rules());

/// Nothing, for a version or a mode that does not exist.
Features features_of(const Config& config);

/// Why the mode and options cannot be played, or empty if they can.
std::string_view config_error(const Config& config);

}  // namespace shardwake::game
