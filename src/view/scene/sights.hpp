// What each charged lance at this screen would break. A look costs as much as a hundred ticks, so there is
// one every few ticks at most, and between looks the marks ride on their rocks.
#pragma once

#include <memory>

#include "game/sight.hpp"
#include "view/draw_list.hpp"

namespace shardwake::view {

struct Scene;

class Sights {
 public:
  // In ticks: between any two looks, and between two for a ship that has not turned.
  static constexpr uint64_t least_gap = 3, resting_gap = 8;

  struct Reading {
    bool valid = false;
    uint64_t tick = 0;
    float heading = 0;
    uint32_t count = 0;
    bool recharges = false, perfect = false;
    int damage = 0;
    float reach = 0;  // to the first thing that the lance hits, or 0
    Batch<game::Sight::Mark> marks{160};
    Batch<glm::vec2> path{200};  // of a level's lance
  };

  // Takes all the memory that looking at this game will need.
  void prepare(const game::Game& game);
  void forget();
  void update(const game::Game& game, const Scene& scene);

  // Null unless the player's lance is charged, and has been looked along.
  const Reading* reading(int player) const;
  // A lance has left, with the last count as its promise, which can be taken once.
  void fire(int player);
  uint32_t take_promise(int player);

 private:
  void look(const game::Game& game, int player);

  std::unique_ptr<game::Sight> sight_;
  std::array<Reading, game::max_players> readings_;
  std::array<uint32_t, game::max_players> promises_{};
  uint64_t looked_at_ = 0;
};

}  // namespace shardwake::view
