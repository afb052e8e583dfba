// A boss is a tree of entities: a core, parts that ride on it, and parts that ride on those. Whatever still
// carries a part is Armoured, so a boss comes apart from the outside in, one piece at a time.
#pragma once

#include "ecs/reflect.hpp"
#include "game/enemies/enemies.hpp"

namespace shardwake::game {

/// On the core and on every part.
struct BossPart {};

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

  /// Spawns the core, which turns at `spin` as it patrols.
  BossBuilder(Launch& launch, const BossTuning& tuning, std::string_view model, float spin,
              std::string_view attack_sound);

  [[nodiscard]] const Part& core() const { return core_; }

  /// Each sits `distance` from its parent's centre, at `angle`, facing outwards.
  Part add_armour(const Part& parent, std::string_view model, float angle, float distance);
  Part add_gun(const Part& parent, std::string_view model, float angle, float distance,
               std::string_view attack_sound);

  /// Call it last.
  void name(std::string_view name);

 private:
  Part add(const Part& parent, const EnemyTuning& kind, std::string_view model, Voice voice, float angle,
           float distance);

  Launch& launch_;
  const BossTuning& tuning_;
  Part core_;
  int health_ = 0;
};

}  // namespace shardwake::game
