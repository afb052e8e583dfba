// How to make something that a ship can collect.
#pragma once

#include <tuple>

#include "game/mechanics/motion.hpp"

namespace shardwake::game {

inline auto loot(Id kind, Vec2 position, Vec2 velocity, float radius, int lifetime) {
  return std::tuple{moving({position}, {velocity, 2}, {radius}), Lifetime{lifetime}, Touchable{}, Loot{},
                    Kind{kind}};
}

void drop_crystals_at(Vec2 position, int count, const LootTuning& rules, Random& random, Commands& commands);

}  // namespace shardwake::game
