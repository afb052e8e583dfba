// An upgrade is a price and a function that changes a ship: it edits the gun, or adds a component for a
// system to act on. What the players buy, every one of their ships gets.
#pragma once

#include "game/past/v1/v1.hpp"

namespace shardwake::game::v1 {

/// What an upgrade has to work with, once for each time that it was bought.
struct Refit {
  Commands& commands;
  Entity ship;
  GunTuning& gun;
  Health& hull;
  Energy& energy;
  Ship& engine;
  Pose pose;
  int stack;  // 1 the first time, then 2.
};

struct Offer {
  enum class Kind : uint8_t {
    Fitting,
    Ability,  // Replaces the one that the ships have.
    Supply,   // Gives its prize at once, and is not kept.
  };

  Id id;
  int price = 0, level = 1, stacks = 1;
  void (*fit)(Refit&) = nullptr;
  Kind kind = Kind::Fitting;
  Prize prize = Prize::Repair;
};

/// In the order of the Loadout.
extern const std::span<const Offer> offers;

/// Adds one of an offer. An ability takes the place of any other.
void add_to_loadout(Loadout& loadout, Id id);

void fit_afterburner(Refit& refit);
void fit_reactive_hull(Refit& refit);
void fit_nanites(Refit& refit);
void fit_drone(Refit& refit);

}  // namespace shardwake::game::v1
