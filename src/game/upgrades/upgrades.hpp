// An upgrade is a label and a function that changes a ship: it edits the gun, or adds a component for a
// system to act on. Tuning's offers give each its price. What the players buy, every one of their ships gets.
#pragma once

#include <array>
#include <optional>

#include "ecs/reflect.hpp"
#include "game/appearance.hpp"
#include "game/ships/guns.hpp"
#include "game/ships/ship.hpp"

namespace shardwake::game {

/// What an upgrade has to work with, once for each time that it was bought.
struct Refit {
  Commands& commands;
  Entity ship;
  Gun& gun;
  Health& hull;
  Energy& energy;
  Ship& engine;
  Pose pose;
  float amount;  // The offer's.
  int stack;     // 1 the first time, then 2.

  [[nodiscard]] int count() const { return static_cast<int>(amount); }
};

struct Upgrade {
  enum class Kind : uint8_t {
    Fitting,
    Ability,  // Replaces the one that the ships have.
    Supply,   // Gives its prize at once, and is not kept.
  };

  Label label;
  void (*fit)(Refit&) = nullptr;
  Kind kind = Kind::Fitting;
  Prize prize = Prize::Repair;
};

/// How many of each offer have been bought. A resource, and on each ship how many have been fitted so far.
struct Loadout {
  std::array<uint8_t, max_offers> stacks{};
};
ECS_REFLECT(Loadout, stacks);

/// Adds one of an offer. An ability takes the place of any other.
void add_to_loadout(Loadout& loadout, size_t offer, const Tuning& tuning);

namespace upgrades {

extern const Upgrade spread, rapid_fire, pierce, ricochet, homing, heavy_lasers, tail_gun;  // catalogue.cpp
extern const Upgrade chain_reaction, shrapnel, seeker_shards;
extern const Upgrade magnet, plating, capacitor, repair, extra_ship, shield, cloak, tether;
extern const Upgrade afterburner, reactive_hull, nanites;  // gadgets.cpp
extern const Upgrade drone;                                // drone.cpp

}  // namespace upgrades

void gadgets_plugin(App& app);
void drone_plugin(App& app);

}  // namespace shardwake::game
