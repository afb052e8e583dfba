// The versions of the rules that a build can play. A replay names its version, so rebalancing adds a table
// to the rulebook and never edits one that has shipped.
#pragma once

#include <cstdint>
#include <span>

namespace shardwake::game {

struct Tuning;

using Rulebook = std::span<const Tuning* const>;

Rulebook shipped_rules();

/// Null if the rulebook has no such version.
const Tuning* find_tuning(uint16_t version, Rulebook rulebook = shipped_rules());

}  // namespace shardwake::game
