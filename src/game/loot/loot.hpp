// Things that a ship collects by flying into them.
#pragma once

#include <cstdint>

namespace shardwake::game {

struct Crystal {};

enum class Prize : uint8_t { RapidFire, Overdrive, Nova, Repair, ExtraShip };

/// Has a Label, and blinks out with its Lifetime.
struct Pickup {
  Prize prize = Prize::RapidFire;
};

/// Sells the upgrade that its Label describes.
struct Pod {
  int offer = 0;  // An index into Tuning::offers.
  int price = 0;
  int rarity = 0;  // 0 common, 1 rare, 2 exotic.
  bool affordable = false;
};

/// The way out of the shop. Has a Label.
struct Gate {};

}  // namespace shardwake::game
