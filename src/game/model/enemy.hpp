// Hostile craft, their weapons, and the row of numbers that a rules version has for each kind.
#pragma once

#include "game/model/combat.hpp"
#include "game/model/stages.hpp"

namespace shardwake::game {

/// Any hostile craft, or a part of one.
struct Enemy {};

/// The core of a boss. Its parts are its descendants.
struct Boss {
  int full_health = 1;  // Of all its parts.
  int phase = 0;        // 0 to 2, in the versions that have phases.
  int phase_ticks = 0;
};
ECS_REFLECT(Boss, full_health, phase, phase_ticks);

/// On a boss's core and on every part.
struct BossPart {};

/// Arms when a ship comes near. A wave does not wait for mines to be cleared.
struct Mine {
  int fuse = 0;  // 0 until it is armed.
};
ECS_REFLECT(Mine, fuse);

enum class Aim : uint8_t {
  Anywhere,
  Direct,
  Lead,   // At where the ship will be.
  Ahead,  // The way the attacker faces.
};

/// An attack comes each `period`, after a `warning`. It is `volleys` of `shots` each, fanned over `arc`.
struct Weapon {
  int period = 0;
  int warning = 0;
  Aim aim = Aim::Direct;
  float error = 0;
  int volleys = 1;
  int shots = 1;
  float arc = 0;
  float speed = 0;
  float range = 0;
  Damage damage;
};
ECS_REFLECT(Weapon, period, warning, aim, error, volleys, shots, arc, speed, range, damage);

/// Warns, fires its weapon, and waits to do so again.
struct Attack {
  Weapon weapon;
  int timer = 0;        // Until the next volley.
  int volleys = 0;      // Already fired in this attack.
  bool firing = false;  // In this tick. A weapon with no shots leaves the deed to a system that reads this.
};
ECS_REFLECT(Attack, weapon, timer, volleys, firing);

/// Tells of a coming attack.
struct Warning {
  float progress = 0;  // 0 when calm, and 1 as the attack starts.
  float heading = 0;
  float reach = 0;  // The length of the line of fire. 0 for an attack on all sides.
};
ECS_REFLECT(Warning, progress, heading, reach);

/// The nearest ship that is not cloaked.
struct Target {
  bool found = false;
  Vec2 offset{};
  Vec2 velocity{};
};
ECS_REFLECT(Target, found, offset, velocity);

/// Crosses the field, now and then changing its slant.
struct Zigzag {
  float speed = 0;  // Negative towards the left.
  int timer = 0;
};
ECS_REFLECT(Zigzag, speed, timer);

/// Circles its target at a distance, and faces it to attack.
struct Prowl {
  float speed = 0;
  float distance = 0;
  float side = 1;  // +1 clockwise, -1 anticlockwise.
};
ECS_REFLECT(Prowl, speed, distance, side);

/// On a rock that an enemy holds in place, or whirls about itself.
struct Held {
  Entity keeper;
  int slot = 0;
};
ECS_REFLECT(Held, keeper, slot);

/// An enemy that sits in a rock, where nothing reaches it.
struct Nesting {
  Entity rock;
};
ECS_REFLECT(Nesting, rock);

struct Launch;
struct Species;

/// The code of one kind of enemy, which has a file of its own.
struct Behaviour {
  void (*spawn)(Launch& launch, const Species& species);
  Plugin plugin = nullptr;
};

/// One kind of enemy, boss or part of a boss.
struct Species {
  Id id;
  const Behaviour* behaviour = nullptr;  // None for what only another spawns.
  float radius = 1;
  float mass = 0;  // 0 to go by its size.
  int health = 1;
  float speed = 0;
  float spin = 0;
  float curve = 0;     // The rate at which its course bends.
  float standoff = 0;  // The distance that it keeps, as a share of its weapon's range.
  int arrival = 45;
  DamageResistance resistance;
  Bounty bounty;
  Weapon weapon;
};

}  // namespace shardwake::game
