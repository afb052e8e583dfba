// A Storm is too large to copy for each look of the sight. A crop is the circle of it in front of the ship,
// with all else that bears on a shot, set out in a second game whose field is just large enough.
//
// It keeps that game's dice in step with the real ones, since they place the new rocks, and a long cascade
// reaches some of those. The dice fall out of step when another cascade breaks a rock outside the crop, or
// two rocks break in another order, and then the count can be off: docs/balance.md says how often.
#pragma once

#include <array>
#include <vector>

#include "game/game.hpp"
#include "game/mechanics/grid.hpp"
#include "game/modes/storm.hpp"

namespace shardwake::game {

class StormCrop final : StormField {
 public:
  /// To be tried in turn. Nine cascades in ten stay within the first.
  static constexpr std::array<float, 3> radii{96, 140, 205};

  /// `twin` is a new Storm of one rock, which only this may change from now on.
  explicit StormCrop(Game& twin);

  /// `game` has its ship, and must stay as it is until the last call of `finish_tick`.
  void cut(const Game& game, float radius);
  /// Call it after each tick of the twin. False if `cascade` has come so near the edge that a wider crop is
  /// needed, and there is one.
  [[nodiscard]] bool finish_tick(Entity cascade);

  [[nodiscard]] Vec2 real_place(Vec2 place) const;
  /// Nobody for what the real game does not have yet.
  [[nodiscard]] Entity real_entity(Entity copy) const;

 private:
  struct Link {
    Entity real, copy;
  };

  void copy_run();
  void copy_rocks();
  void copy_the_rest();
  [[nodiscard]] Vec2 own_place(Vec2 real) const;
  [[nodiscard]] Entity own_entity(Entity real) const;
  [[nodiscard]] bool holds(Vec2 place, float margin = 0) const;

  [[nodiscard]] bool has_room(Vec2 place) const override;
  void add(const RockBundle& rock, int arrival) override;

  Game& twin_;
  World& world_;
  ecs::Snapshot blank_;
  std::vector<const ecs::TypeInfo*> ship_parts_;

  const World* real_ = nullptr;
  Field real_field_;
  Vec2 centre_{};  // In the real field.
  float radius_ = 0;
  int ticks_ = 0;
  ecs::Vector<Link> links_{world_.allocator()};

  // The rocks outside the crop are only counted. Those that may be in a new one's way are also in a grid, as
  // they were at the cut, and are taken to fly straight on.
  uint32_t rocks_outside_ = 0;
  ecs::Vector<Entity> entities_{world_.allocator()};
  ecs::Vector<Pose> poses_{world_.allocator()};
  ecs::Vector<Body> bodies_{world_.allocator()};
  Grid outskirts_{world_.allocator()};
};

}  // namespace shardwake::game
