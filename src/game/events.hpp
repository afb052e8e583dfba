// What happened in a tick. The rules act on some of these, and the view and the sound on all of them.
// Each carries all that a reader needs, since the entity may be gone by the time a frame reads it.
#pragma once

#include <cstdint>
#include <string_view>

#include "ecs/reflect.hpp"
#include "game/combat/combat.hpp"
#include "game/rocks/rock.hpp"

namespace shardwake::game {

struct Fired {
  Vec2 position{};
  float heading = 0;
  Side side = Side::Players;
  std::string_view sound;
};

/// An enemy's Warning has begun.
struct Warned {
  Vec2 position{};
  std::string_view sound;
};

/// A hit landed and its target lives on.
struct Damaged {
  ecs::Entity entity;
  Side side = Side::Rocks;
  Vec2 position{};   // Of the impact.
  Vec2 direction{};  // In which the blow went.
  int points = 0;    // 0 when a shield or armour turned it away.
};

struct Destroyed {
  ecs::Entity entity;
  Side side = Side::Rocks;
  Rock rock;  // If the side is Rocks.
  Vec2 position{};
  Vec2 velocity{};
  Vec2 direction{};  // In which the last blow went.
  float radius = 0;
  Credit credit;
  uint32_t chain = 0;  // Its place in a cascade, from 1. 0 outside one.
  Bounty bounty;
  std::string_view sound;  // Its Voice's, if it has one.
};

/// Two bodies bounced, within the viewport.
struct Bounced {
  Vec2 position{};
  float speed = 0;
};

/// A shock wave that hurts other sides within `radius` at once: a volatile rock, a mine or a nova.
struct Blast {
  Vec2 position{};
  float radius = 0;
  Side side = Side::Players;
  Damage damage;
  Credit credit;

  [[nodiscard]] bool is_nova() const { return radius > 35; }
};
ECS_REFLECT(Blast, position, radius, side, damage, credit);

struct Scored {
  Vec2 position{};
  uint64_t points = 0;  // With the multiplier.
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
    ExtraShip,
    MultiplierUp,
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
    GameOver,
  };

  Kind kind = Kind::WaveStarted;
  Vec2 position{};
  int value = 0;
  std::string_view text;  // A few words to float at the position, if any.
};

}  // namespace shardwake::game
