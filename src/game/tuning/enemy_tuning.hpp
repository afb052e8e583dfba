// The numbers of enemies and bosses, as a part of Tuning.
#pragma once

#include "ecs/reflect.hpp"
#include "game/combat/combat.hpp"
#include "game/space/space.hpp"

namespace shardwake::game {

struct Launch;

/// Sends in one kind of enemy.
using Spawner = void (*)(Launch&);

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

struct EnemyTuning {
  float radius = 1;
  int health = 1;
  float speed = 0;
  Bounty bounty;
  Weapon weapon;
};

struct BossTuning {
  EnemyTuning core, gun, armour;
};

struct EnemyTunings {
  Damage ram;
  EnemyTuning large_saucer, small_saucer;  // Classic's.
  EnemyTuning saucer, hunter, mine_layer, mine, stalker;
  BossTuning warden, foundry, maw;
  GravityWell maw_well;
};

}  // namespace shardwake::game
