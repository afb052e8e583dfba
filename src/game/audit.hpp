// What must hold of a run after every tick, whoever flies it. The soak test and the balance table check it.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "game/game.hpp"

namespace shardwake::game {

class Audit {
 public:
  /// Call it after each tick of one run. Names the first invariant that is broken, or gives nothing.
  std::string_view check(const Game& game);

 private:
  std::string_view check_arrivals(const ecs::World& world);
  std::string_view check_progress(const Game& game);

  std::vector<ecs::Entity> solids_;  // By index: those that could collide after the last tick.
  Status last_;
  int ticks_in_wave_ = 0;
  int ticks_without_ship_ = 0;
};

}  // namespace shardwake::game
