// What can hurt and be hurt. Whatever the cause, harm is a Hit, which damage.cpp settles.
#pragma once

#include <cstdint>

#include "ecs/types/type_info.hpp"
#include "engine/core/math.hpp"
#include "game/model/id.hpp"

namespace shardwake::game {

enum class Side : uint8_t { Players, Rocks, Enemies };

struct Health {
  int points = 1;
  int max = points;
  uint64_t hurt_at = 0;  // The tick of the last damage, for the flash. 0 if there has been none.

  /// The dead stay dead.
  void heal(int amount) {
    if (points > 0) points = points + amount < max ? points + amount : max;
  }
};
ECS_REFLECT(Health, points, max, hurt_at);

/// Turns every hit away: a boss's part while it still carries others.
struct Armoured {};

/// The share of a hit that gets through. Shards always do in full.
struct DamageResistance {
  float lasers = 1;
  float others = 1;
  float frailty = 1;    // Multiplies all three.
  bool sealed = false;  // Nothing does, for the moment.

  [[nodiscard]] float share_of(Id by) const {
    if (sealed) return 0;
    if (by == "shard") return frailty;
    return frailty * (by == "laser" ? lasers : others);
  }
};
ECS_REFLECT(DamageResistance, lasers, others, frailty, sealed);

/// Rolled anew for each hit.
struct Damage {
  int least = 1;
  int most = least;
};
ECS_REFLECT(Damage, least, most);

inline constexpr int8_t no_player = -1;

/// Who is behind a hit. It passes from a laser to the rock's shards, and on down the cascade.
struct Credit {
  int8_t player = no_player;
  uint8_t heat = 0;  // How many more rocks in a row may burst into shards.
  uint8_t extra_shards = 0;
  float seeking = 0;    // How fast its shards turn towards targets.
  ecs::Entity cascade;  // Nobody until a rock has burst, or a lance is fired.
  bool hot = false;     // It began with a lance, or with something as good.
  uint8_t depth = 0;    // How many rocks in a row have burst.
  bool keyed = false;   // It has set off a keystone, so its shards can set off others.

  [[nodiscard]] Credit cooled() const {
    Credit next = *this;
    if (heat > 0) --next.heat;
    ++next.depth;
    return next;
  }
};
ECS_REFLECT(Credit, player, heat, extra_shards, seeking, cascade, hot, depth, keyed);

/// Takes part in collisions, and rams whatever it meets of another side.
struct Solid {
  Side side = Side::Rocks;
  Damage ram;
  Credit credit;
};
ECS_REFLECT(Solid, side, ram, credit);

/// Hurts the first thing of another side in its path. It also has one of the markers below.
struct Projectile {
  Side side = Side::Players;
  Damage damage;
  Credit credit;
  Id by;                 // The kind of enemy that fired it, or else what it is.
  int pierce = 0;        // How many things it may still pass through.
  ecs::Entity last_hit;  // Which it does not hit again on the way out.
  bool by_hand = false;  // From a ship's own gun, so it counts towards accuracy.
};
ECS_REFLECT(Projectile, side, damage, credit, by, pierce, last_hit, by_hand);

struct Laser {};
struct LanceShot {};
struct EnemyShot {};

/// A hot piece of a burst rock. It breaks rocks and enemies, and hurts no ship but a rival in a Duel.
struct Shard {};

/// Turns a projectile towards the nearest target ahead.
struct Homing {
  float turn_rate = 0;
};
ECS_REFLECT(Homing, turn_rate);

/// Sends a projectile on from what it hit to the next target.
struct Ricochet {
  int left = 0;
};
ECS_REFLECT(Ricochet, left);

/// An event: a shock wave that hurts other sides within `radius` at once.
struct Blast {
  Vec2 position{};
  float radius = 0;
  Side side = Side::Players;
  Damage damage;
  Credit credit;
  Id by;  // Such as "volatile", "mine" or "nova".
};
ECS_REFLECT(Blast, position, radius, side, damage, credit, by);

/// Goes off as its Lifetime ends.
struct Charge {
  Blast blast;
};
ECS_REFLECT(Charge, blast);

/// An entity of its own, which every shard of the cascade names in its Credit.
struct Cascade {
  uint32_t length = 1;
  Vec2 position{};  // Of its latest link.
  int quiet = 0;    // Ticks since then.
  int8_t player = no_player;
  bool hot = false;
  bool aimed = false;  // A pilot fired it.
  int enemies = 0;     // Among its links.
  bool struck_enemy = false;
  int age = 0;
  bool swept = false, perfect = false;  // It has taken most of a formation, or all of one.
};
ECS_REFLECT(Cascade, length, position, quiet, player, hot, aimed, enemies, struck_enemy, age, swept, perfect);

/// Hides an entity in whole or in part.
struct Veil {
  float visibility = 1;
};
ECS_REFLECT(Veil, visibility);

/// What destroying an entity earns.
struct Bounty {
  int score = 0;
  int experience = 0;
  int crystals = 0;
};
ECS_REFLECT(Bounty, score, experience, crystals);

/// An enemy that flies and reloads at half speed.
struct Frozen {
  static constexpr auto storage = ecs::Storage::Sparse;
  int ticks = 0;
};
ECS_REFLECT(Frozen, ticks);

/// An enemy is hurt while this lasts, and a rock blows up as it ends.
struct Burning {
  static constexpr auto storage = ecs::Storage::Sparse;
  int ticks = 0;
  Credit credit;
};
ECS_REFLECT(Burning, ticks, credit);

/// A marked circle, in which a blast is about to strike. It has a Warning.
struct Squall {};

}  // namespace shardwake::game
