// Rocks that an enemy keeps about itself. They are its guard, and the way in: their shards are what hurts it.
#pragma once

#include "game/mechanics/mechanics.hpp"

namespace shardwake::game {

struct RockPlace {
  Vec2 offset{};  // From the keeper.
  Material material = Material::Stone;
};
ECS_REFLECT(RockPlace, offset, material);

/// Where the rocks belong. The keeper's own system sets `count` and `places` in Stage::Behaviour.
struct Retinue {
  int regrowth = 0;  // The ticks between one new rock and the next. 0 for a keeper that must find its own.
  int count = 0;
  std::array<RockPlace, 24> places{};
  int wait = 0;
};

ECS_REFLECT(Retinue, regrowth, count, places, wait);

using HeldRocks = Query<Entity, const Held&, const Pose&, Velocity&>;

/// Lets go of a keeper's rocks, each at `velocity_of(its position)`.
void release(Entity keeper, HeldRocks rocks, Commands& commands, const auto& velocity_of) {
  for (auto [rock, held, pose, velocity] : rocks) {
    if (held.keeper != keeper) continue;
    velocity.linear = velocity_of(pose.position);
    commands.remove<Held>(rock);
  }
}

void retinue_plugin(App& app);

}  // namespace shardwake::game
