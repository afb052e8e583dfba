// A player's ship, and the abilities that it can carry. It has exactly one of those.
#pragma once

#include <cstdint>

#include "game/model/combat.hpp"
#include "game/model/input.hpp"

namespace shardwake::game {

struct Ship {
  int8_t player = 0;
  bool thrusting = false;
  float bank = 0;      // -1 to 1, positive in a left turn.
  float turning = 0;   // The part of the full rate of turn that it has reached.
  float power = 1;     // Multiplies thrust and top speed.
  int safe_ticks = 0;  // Nothing hurts it while this counts down: when new, and just after a hit.
};
ECS_REFLECT(Ship, player, thrusting, bank, turning, power, safe_ticks);

/// The player's input for this tick, with the presses found.
struct Controls {
  Input held;
  bool fire_pressed = false;
  bool ability_pressed = false;
};
ECS_REFLECT(Controls, held, fire_pressed, ability_pressed);

/// A child entity at the engine's nozzle, with its parent's heading.
struct Flame {
  float power = 0;  // 0 to 1, and above 1 in a dash or with an afterburner.
};
ECS_REFLECT(Flame, power);

struct GunTuning {
  bool automatic = false;  // Fires for as long as the button is held.
  int cooldown = 0, lifetime = 0, in_flight = 0;
  float speed = 0;
  Damage damage;
  uint8_t heat = 0;
  uint8_t extra_shards = 0;
  float seeking = 0;
  int barrels = 1;
  bool tail = false;
  int pierce = 0, ricochets = 0;
  float homing = 0;
  float radius = 0.45F, barrel_angle = 0.13F;
  float muzzle = 0.8F;  // In the ship's radii.

  [[nodiscard]] Credit credit(int8_t player) const { return {player, heat, extra_shards, seeking}; }
};
ECS_REFLECT(GunTuning, automatic, cooldown, lifetime, in_flight, speed, damage, heat, extra_shards, seeking,
            barrels, tail, pierce, ricochets, homing, radius, barrel_angle, muzzle);

/// It starts as the mode's, and upgrades change it.
struct Gun {
  GunTuning spec;
  int wait = 0;
  bool queued = false;  // A press during the cooldown fires when that ends.
};
ECS_REFLECT(Gun, spec, wait, queued);

/// Charges while the gun rests. Then the next press of fire shoots it.
struct Lance {
  float charge = 1;     // 0 to 1.
  float rate = 1;       // Multiplies the usual, for one tick.
  bool rested = false;  // It has this charge from a rest, and not from a cascade or a new ship.

  [[nodiscard]] bool ready() const { return charge >= 1; }
};
ECS_REFLECT(Lance, charge, rate, rested);

/// Circles the ship whose child it is. Its Kind says what it does.
struct Satellite {
  int slot = 0;
  int wait = 0;
};
ECS_REFLECT(Satellite, slot, wait);

/// Plates of ice, each of which stops one hit.
struct IcePlates {
  static constexpr auto storage = ecs::Storage::Sparse;
  int count = 0;
};
ECS_REFLECT(IcePlates, count);

/// A friendly craft that enemies hunt as they do ships.
struct Freighter {};

/// What the ability runs on.
struct Energy {
  float charge = 1;    // 0 to 1.
  float capacity = 1;  // Divides every cost.
  bool spent = false;  // It ran dry, and is of no use until it has partly recovered.
};
ECS_REFLECT(Energy, charge, capacity, spent);

/// Every ship has one. It drops each tick, and a generator, the auto-shield or a dash raises it again.
struct Shield {
  bool up = false;
};
ECS_REFLECT(Shield, up);

struct ShieldGenerator {
  bool on = false;
};
ECS_REFLECT(ShieldGenerator, on);

/// While it is on, the ship's Veil closes and enemies lose it.
struct Cloak {
  bool on = false;
};
ECS_REFLECT(Cloak, on);

/// Nothing bounces off it.
struct Phased {
  static constexpr auto storage = ecs::Storage::Sparse;
};

struct Tether {
  ecs::Entity rock;
  bool holding = false;
  float length = 0;
};
ECS_REFLECT(Tether, rock, holding, length);

struct Hyperspace {
  bool jumping = false;
};
ECS_REFLECT(Hyperspace, jumping);

struct Dash {
  int ticks = 0;  // It is under way while this counts down.
};
ECS_REFLECT(Dash, ticks);

}  // namespace shardwake::game
