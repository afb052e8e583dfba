// The versions of the rules that a build can play. A replay names its version, so a change to the game adds a
// version to the rulebook and never edits one that has shipped.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "game/model/config.hpp"
#include "game/model/id.hpp"

namespace shardwake::ecs {
class App;
}

namespace shardwake::game {

struct Tuning;

/// One mode in one version: its numbers, and its plugins in order.
struct ModeRules {
  const Tuning* tuning = nullptr;  // None if the version lacks the mode.
  std::span<void (*const)(ecs::App&)> plugins;
};

struct UpgradeName {
  Id id;
  Id family;
};

/// The ids of a version's content, but for its upgrades.
struct Catalogue {
  std::vector<Id> families, ships, bosses, modifiers, achievements;
  std::vector<Id> bonuses;    // Two for each family: of three, and of five.
  std::vector<Id> hardships;  // One for each difficulty from 2.
};

struct Rules {
  uint16_t version;
  std::array<ModeRules, mode_count> modes;  // By Mode.
  UpgradeName (*upgrade)(size_t slot);  // What a slot of the Loadout counts. Its id is empty past the last.
  Catalogue (*catalogue)();
  Id (*twist)(uint32_t date) = nullptr;  // Of a Daily.

  [[nodiscard]] const ModeRules& mode(Mode which) const {
    return modes[static_cast<size_t>(which) % mode_count];
  }
};

using Rulebook = std::span<const Rules* const>;

Rulebook shipped_rules();

/// Null if the rulebook has no such version.
const Rules* find_rules(uint16_t version, Rulebook rulebook = shipped_rules());

}  // namespace shardwake::game
