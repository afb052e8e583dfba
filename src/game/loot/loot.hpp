// Things that a ship collects by flying into them.
#pragma once

#include <cstdint>

#include "ecs/type_info.hpp"

namespace shardwake::game {

/// Sends Touched when a ship meets it.
struct Touchable {};

/// Is drawn in by a ship's Magnet.
struct Loot {};

struct Magnet {
  float reach = 0;
};
ECS_REFLECT(Magnet, reach);

struct Crystal {};

enum class Prize : uint8_t { RapidFire, Overdrive, Nova, Repair, ExtraShip };

/// Has a Label, and blinks out with its Lifetime.
struct Pickup {
  Prize prize = Prize::RapidFire;
};
ECS_REFLECT(Pickup, prize);

/// A prize that lasts for a while, on the ship that took it.
struct Boost {
  static constexpr auto storage = ecs::Storage::Sparse;
  Prize prize = Prize::RapidFire;
  int ticks = 0;
};
ECS_REFLECT(Boost, prize, ticks);

/// Sells the upgrade that its Label describes.
struct Pod {
  int offer = 0;  // An index into Tuning::offers.
  int price = 0;
  int rarity = 0;  // 0 common, 1 rare, 2 exotic.
  bool affordable = false;
};
ECS_REFLECT(Pod, offer, price, rarity, affordable);

/// The way out of the shop. Has a Label.
struct Gate {};

}  // namespace shardwake::game
