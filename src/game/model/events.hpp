// What happened in a tick. Each event carries all that a reader needs, since its entity may be gone by then.
#pragma once

#include <cstdint>

#include "game/model/combat.hpp"
#include "game/model/loot.hpp"
#include "game/model/rock.hpp"
#include "game/model/space.hpp"
#include "game/model/status.hpp"

namespace shardwake::game {

// These pass between systems, and go no further.

/// Two solid bodies overlap, and are `closing` at this speed if it is positive.
struct Contact {
  ecs::Entity a;
  ecs::Entity b;
  Vec2 position{};
  Vec2 normal{};  // From a to b.
  float depth = 0;
  float closing = 0;
  bool hostile = false;  // They are of different sides.
};

/// A ship is on something Touchable.
struct Touched {
  ecs::Entity ship;
  ecs::Entity thing;
  Vec2 position{};  // The thing's.
};

struct Hit {
  ecs::Entity target;
  ecs::Entity projectile;  // Nobody for a ram or a blast.
  Damage damage;
  Credit credit;
  Vec2 position{};
  Vec2 direction{};
  Id by;                   // The kind of thing that rammed, fired or blew up.
  bool good_shot = false;  // The first hit of a shot from a ship's own gun.
};

/// Points before the multiplier.
struct Earned {
  int points = 0;
  Vec2 position{};
  bool feat = false;
  Source source = Source::Other;
  ecs::Entity cascade;
};

/// A ship has picked up a prize, or bought one.
struct Awarded {
  ecs::Entity ship;
  Prize prize = Prize::Repair;
  Vec2 position{};
};

/// A pilot has fired a lance.
struct LanceFired {
  ecs::Entity ship;
  Pose pose;
  Credit credit;
};

/// A pod has been paid for.
struct Sold {
  ecs::Entity ship;
  Pod pod;
  Vec2 position{};
};

// These also go into the journal, as Blast does.

struct Fired {
  Vec2 position{};
  float heading = 0;
  Side side = Side::Players;
  Id by;  // The enemy's kind, or the players' weapon.
  int8_t player = no_player;
};

/// An enemy's Warning has begun.
struct Warned {
  Vec2 position{};
  Id by;
};

/// A hit landed and its target lives on.
struct Damaged {
  ecs::Entity entity;
  Side side = Side::Rocks;
  Id kind;
  Vec2 position{};   // Of the impact.
  Vec2 direction{};  // In which the blow went.
  int points = 0;    // 0 when a shield or armour turned it away.
  Id by;
  Credit credit;
  int8_t player = no_player;  // Whose ship it is.
};

struct Destroyed {
  ecs::Entity entity;
  Side side = Side::Rocks;
  Id kind;
  Rock rock;  // If the side is Rocks.
  Vec2 position{};
  Vec2 velocity{};
  Vec2 direction{};  // In which the last blow went.
  float radius = 0;
  int points = 0;  // That the last blow took.
  Id by;
  Credit credit;
  uint32_t chain = 0;  // Its place in a cascade, from 1. 0 outside one.
  Bounty bounty;
  int8_t player = no_player;  // Whose ship it was.
};

inline Source source_of(const Destroyed& dead) {
  return dead.side == Side::Enemies ? Source::Enemies : Source::Rocks;
}

/// Two bodies bounced, within the viewport.
struct Bounced {
  Vec2 position{};
  float speed = 0;
};

struct Scored {
  Vec2 position{};
  uint64_t points = 0;  // With the multiplier.
  ecs::Entity cascade;
};

/// A moment that the players should hear of.
struct Notice {
  enum class Kind : uint8_t {
    WaveStarted,
    WaveCleared,
    BossArrived,
    BossDefeated,
    ShopOpened,
    GateEntered,
    Bought,
    Refused,  // A pod costs more than the players have.
    CrystalTaken,
    PickupTaken,
    LevelUp,
    ExtraShip,     // Has a subject unless a pod or a pick-up has told of it.
    MultiplierUp,  // `value` is the new one.
    CascadeEnded,  // `value` is its length.
    ShipArrived,
    Hyperspace,  // Sent for the place left. ShipArrived follows.
    ShieldUp,
    CloakOn,
    CloakOff,
    TetherCaught,
    TetherReleased,
    EnergySpent,
    NearMiss,
    DashReady,
    Dash,
    Heartbeat,  // Classic's. `value` alternates between 0 and 1.
    Countdown,  // `value` is the seconds left.
    Victory,
    LanceReady,  // `value` is 1 if a cascade has recharged it, and else 0.
    Fizzle,      // A lance broke next to nothing, and cost a step of the multiplier.
    BossPhase,   // `value` is the new one.
    SetBonus,
    Frozen,
    Saved,  // The subject has stopped a hit.
    Overdue,
    Bonus,     // `value` crystals, for the subject.
    RoundWon,  // `value` is the seat, or -1.
    GameOver,
    Perfect,     // One cascade took the `value` rocks of a formation.
    LastTarget,  // Of a level.
    TryFailed,
  };

  Kind kind = Kind::WaveStarted;
  Vec2 position{};
  int value = 0;
  Id subject;  // The boss, the upgrade or the prize.
  int8_t player = no_player;
};

}  // namespace shardwake::game
