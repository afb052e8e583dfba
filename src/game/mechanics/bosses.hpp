// A boss is a tree of entities: a core, parts that ride on it, and parts that ride on those. Whatever still
// carries a part is Armoured, so a boss comes apart from the outside in, one piece at a time.
#pragma once

#include "game/mechanics/enemies.hpp"

namespace shardwake::game {

/// Flies a figure of eight about the middle of the field.
struct Patrol {
  float speed = 0;
  float angle = 0;
};
ECS_REFLECT(Patrol, speed, angle);

/// Swings a part to and fro about its place on its parent.
struct Sway {
  float rest = 0;
  float reach = 0;
};
ECS_REFLECT(Sway, rest, reach);

class BossBuilder {
 public:
  struct Part {
    Entity entity;
    Pose pose;
  };

  /// Spawns the core.
  BossBuilder(Launch& launch, const Species& core);

  [[nodiscard]] const Part& core() const { return core_; }

  /// It sits `distance` from its parent's centre, at `angle`, facing outwards, with its species' weapon if
  /// any.
  Part add(const Part& parent, Id id, float angle, float distance);

  /// Call it last.
  void finish();

 private:
  Launch& launch_;
  Part core_;
  int health_ = 0;
};

}  // namespace shardwake::game
