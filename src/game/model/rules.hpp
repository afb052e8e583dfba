// One version of the rules: for each mode, its numbers, its plugins, and what a run of it has.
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

/// What a run has. Code outside the rulebook asks this, and never which version it is in.
struct Features {
  bool lance = false;
  bool keystones = false;    // Rocks that only an aimed shot breaks, with a blast.
  bool ships = false;        // Options::ships.
  bool difficulty = false;   // Options::difficulty and Options::daily.
  bool families = false;     // Upgrades come in families, with bonuses for a set.
  bool gates = false;        // The players choose each wave in the shop, and a Voyage ends at home.
  bool boss_phases = false;  // A boss changes as it weakens, and takes a while to die.
  bool level = false;        // Config::level, and a Puzzle.
  bool stages = false;       // Dodge's belt changes with the distance.
  bool plain_hud = false;    // No labels or multiplier's ring, and lessons that go by the clock.
  bool plain_effects = false;
};

struct ModeRules {
  const Tuning* tuning = nullptr;  // None if the version lacks the mode.
  std::span<void (*const)(ecs::App&)> plugins;
  Features features;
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
  std::vector<Id> ship_keys;  // By ship, the achievement that opens it. Empty for one that is always open.
  /// By difficulty, the least at which a victory opens it. -1 if it is always open.
  std::vector<int> difficulty_keys;
};

struct Rules {
  uint16_t version;
  std::array<ModeRules, mode_count> modes;  // By Mode.
  UpgradeName (*upgrade)(size_t slot);  // What a slot of the Loadout counts. Its id is empty past the last.
  Catalogue (*catalogue)();
  Id (*twist)(uint32_t date) = nullptr;  // Of a Daily.
  bool online = false;                   // It knows what to do with an absent player.

  [[nodiscard]] const ModeRules& mode(Mode which) const {
    return modes[static_cast<size_t>(which) % mode_count];
  }
};

}  // namespace shardwake::game
