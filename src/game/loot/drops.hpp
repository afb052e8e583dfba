// What the loot plugins and the shop share.
#pragma once

#include <tuple>

#include "ecs/reflect.hpp"
#include "game/loot/loot.hpp"
#include "game/space/motion.hpp"

namespace shardwake::game {

/// What the players have earned, shared in co-op.
struct Purse {
  static constexpr int most_crystals = 9999;
  static constexpr int top_level = 99;

  int crystals = 0;
  int level = 1;
  int experience = 0;  // Since the last level.

  void add_crystals(int count) {
    crystals = crystals + count < most_crystals ? crystals + count : most_crystals;
  }
};
ECS_REFLECT(Purse, crystals, level, experience);

/// An event: a ship has picked up a prize, or bought one.
struct Awarded {
  Entity ship;
  Prize prize = Prize::Repair;
  Vec2 position{};
};

inline auto loot(Vec2 position, Vec2 velocity, float radius, int lifetime) {
  return std::tuple{moving({position}, {velocity, 2}, {radius}), Lifetime{lifetime}, Touchable{}, Loot{}};
}

}  // namespace shardwake::game
