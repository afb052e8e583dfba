// Things that a ship collects by flying into them.
#pragma once

#include <algorithm>
#include <cstdint>

#include "ecs/types/type_info.hpp"
#include "game/model/id.hpp"

namespace shardwake::game {

/// Sends Touched when a ship meets it.
struct Touchable {};

/// Is drawn in by a ship's Magnet.
struct Loot {};

struct Magnet {
  float reach = 0;
};
ECS_REFLECT(Magnet, reach);

struct Crystal {};

enum class Prize : uint8_t { RapidFire, Overdrive, Nova, Repair, ExtraShip };

constexpr Id id_of(Prize prize) {
  constexpr std::array<Id, 5> ids{"rapid_fire", "overdrive", "nova", "repair", "extra_ship"};
  return ids[static_cast<size_t>(prize) % ids.size()];
}

/// Blinks out with its Lifetime.
struct Pickup {
  Prize prize = Prize::RapidFire;
};
ECS_REFLECT(Pickup, prize);

/// A prize that lasts for a while, on the ship that took it.
struct Boost {
  static constexpr auto storage = ecs::Storage::Sparse;
  Prize prize = Prize::RapidFire;
  int ticks = 0;
};
ECS_REFLECT(Boost, prize, ticks);

struct Pod {
  Id id;  // What it sells.
  int price = 0;
  int rarity = 0;  // 0 common, 1 rare, 2 exotic.
  Id family;
  int owned = 0;        // Of that family.
  Id partner;           // An upgrade that it combines well with.
  Id bonus;             // The set bonus that buying it would earn.
  int usual_price = 0;  // If it is marked down.
};
ECS_REFLECT(Pod, id, price, rarity, family, owned, partner, bonus, usual_price);

/// A way out of the shop.
struct Gate {
  Id wave;  // The modifier or the boss behind it. Empty where there is no choice.
  bool boss = false;
  int danger = 0;        // 1 to 3.
  int crystals = 0;      // The reward for clearing it,
  bool repairs = false;  // or a whole hull.
};
ECS_REFLECT(Gate, wave, boss, danger, crystals, repairs);

/// What the players have earned. A resource, in the modes that have a shop.
struct Purse {
  static constexpr int most_crystals = 9999;
  static constexpr int top_level = 99;

  int crystals = 0;
  int level = 1;
  int experience = 0;  // Since the last level.

  void add_crystals(int count) { crystals = std::min(crystals + count, most_crystals); }
};
ECS_REFLECT(Purse, crystals, level, experience);

/// How many of each of its rules version's upgrades the players own. A resource.
struct Loadout {
  static constexpr size_t slots = 64;

  std::array<uint8_t, slots> stacks{};

  bool operator==(const Loadout&) const = default;
};
ECS_REFLECT(Loadout, stacks);

}  // namespace shardwake::game
