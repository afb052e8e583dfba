// What a version's Voyage is made of, besides its Tuning: upgrades, waves, bosses and difficulties.
#pragma once

#include "game/model/rules.hpp"
#include "game/model/tuning.hpp"

namespace shardwake::game {

struct Upgrade {
  Id id;
  int price = 0;
  Id partner;  // Another that it combines well with.
  void (*tune)(Tuning& tuning) = nullptr;
};

/// Upgrades that share an idea, and what owning three and five of them gives.
struct Family {
  Id id;
  std::span<const Upgrade> upgrades;
  Trait bonus_of_three, bonus_of_five;
  Plugin plugin;
};

/// Changes how one wave of a Voyage is played.
struct Modifier {
  Trait trait;
  int danger = 1;  // The least that its gate shows, from 1 to 3.
  Plugin plugin = nullptr;
};

struct Campaign {
  /// One of the Loadout's slots, which go through the families in order. Both are null past the last.
  struct Slot {
    const Family* family = nullptr;
    const Upgrade* upgrade = nullptr;
  };

  std::array<const Family*, 5> families;
  std::array<const Modifier*, 11> modifiers;
  std::array<std::array<Id, 2>, 3> bosses;     // By sector.
  std::array<std::span<const Id>, 3> rosters;  // By sector. A common enemy is listed more often.
  std::array<WaveTuning, 12> waves;
  Trait gentle;                                     // Difficulty 0.
  std::array<Trait, top_difficulty - 1> hardships;  // Each difficulty from 2 adds one.
  std::array<Trait, 7> twists;                      // Of a Daily.
  std::array<Id, ship_count> ship_keys;

  [[nodiscard]] Slot slot_at(size_t index) const;
  [[nodiscard]] UpgradeName name_of_slot(size_t index) const;
  [[nodiscard]] int owned_of(const Family& family, const Loadout& loadout) const;
  /// The id must be an upgrade's.
  void add_to_loadout(Loadout& loadout, Id id) const;
  /// Without the families' bonuses.
  void apply_upgrades(Tuning& tuning, const Loadout& loadout) const;
  [[nodiscard]] const Trait& twist_of(uint32_t date) const;
  [[nodiscard]] Catalogue catalogue(std::vector<Id> achievements) const;
};

}  // namespace shardwake::game
