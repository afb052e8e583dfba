// What can hurt and be hurt. Whatever the cause, harm is a Hit, which damage.cpp settles.
#pragma once

#include <cstdint>

#include "core/math.hpp"
#include "ecs/entity.hpp"

namespace shardwake::game {

enum class Side : uint8_t { Players, Rocks, Enemies };

/// Takes part in collisions.
struct Solid {
  Side side = Side::Rocks;
};

struct Health {
  int points = 1;
  int max = points;
  uint64_t hurt_at = 0;  // The tick of the last damage, for the flash. 0 if there has been none.
};

/// Turns every hit away: a boss's part while it still carries others.
struct Armoured {};

/// Rolled anew for each hit.
struct Damage {
  int least = 1;
  int most = least;
};

inline constexpr int8_t no_player = -1;

/// Who is behind a hit. It passes from a laser to the rock's shards, and on down the cascade.
struct Credit {
  int8_t player = no_player;
  uint8_t heat = 0;      // How many more rocks in a row may burst into shards.
  uint32_t cascade = 0;  // Which cascade this is a part of. 0 until a rock has burst.
};

/// Hurts the first thing of another side in its path. It also has one of the three markers below.
struct Projectile {
  Side side = Side::Players;
  Damage damage;
  Credit credit;
  int pierce = 0;        // How many things it may still pass through.
  ecs::Entity last_hit;  // Which it does not hit again on the way out.
};

struct Laser {};
struct EnemyShot {};

/// A hot piece of a burst rock. It breaks rocks and enemies, and never hurts a ship.
struct Shard {};

/// What destroying an entity earns.
struct Bounty {
  int score = 0;
  int experience = 0;
  int crystals = 0;
};

/// Any hostile craft, or a part of one.
struct Enemy {};

/// The core of a boss. Its parts are its descendants.
struct Boss {};

}  // namespace shardwake::game
