// One of each small thing that hurts or helps, at its real size, for comparing how they look.
#pragma once

#include "game/game.hpp"
#include "game/model/model.hpp"

namespace shardwake::pictures {

// Empties the field, and sets them out 16 units apart in two rows. At y = 10, from x = -24: an enemy's shot,
// a mine, a hunter and a volatile rock. At y = -10: a crystal, a prize, the player's shard and a rock of ore.
inline void set_out_specimens(game::Game& game) {
  using namespace game;
  ecs::World& world = game.app().world();
  for (const auto [body] : world.query<ecs::Entity, ecs::With<Body>>()) world.commands().despawn(body);
  world.commands().apply();
  const auto& tuning = world.resource<Tuning>();
  const auto place = [&world](Vec2 position, float radius, auto... parts) {
    world.spawn(Pose{position}, PreviousPose{position}, Body{radius}, parts...);
  };
  const Lifetime midway{200, 400};
  const Velocity flying{{25, 0}};
  const float rock = tuning.rocks.sizes[1].radius;

  place({-24, 10}, tuning.enemies.shot_radius, Projectile{Side::Enemies}, EnemyShot{}, flying, midway);
  place({-8, 10}, tuning.species("mine").radius, Kind{"mine"}, Enemy{});
  place({8, 10}, tuning.species("hunter").radius, Kind{"hunter"}, Enemy{});
  place({24, 10}, rock, Rock{Material::Volatile});
  place({-24, -10}, tuning.loot.crystal_radius, Kind{"crystal"}, Crystal{}, Touchable{});
  place({-8, -10}, tuning.loot.pickup_radius, Kind{"pickup"}, Pickup{Prize::Repair}, Touchable{});
  place({8, -10}, tuning.cascades.shard_radius, Projectile{}, Shard{}, flying, midway);
  place({24, -10}, rock, Rock{Material::Ore});
}

}  // namespace shardwake::pictures
