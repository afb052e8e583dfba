// What a lance would do if it were fired now. The sight rehearses the shot in a second game, by the very
// rules of the first, so it knows every upgrade and cannot drift from them. It changes nothing in the game
// that it looks at.
//
// It takes every pilot to stop turning and to hold all else as it is held: a Heron keeps its rock.
#pragma once

#include <memory>
#include <optional>
#include <span>

#include "game/game.hpp"
#include "game/model/model.hpp"

namespace shardwake::game {

class StormCrop;

class Sight {
 public:
  /// A cascade is followed for at most this long, which bounds a look's cost.
  static constexpr int horizon = seconds(5);

  struct Mark {
    Entity entity;   // In the game looked at, where it may not exist yet.
    Vec2 position;   // Where it will break,
    Vec2 direction;  // and which way the blow will go.
    uint8_t depth;   // 0 for what the lance itself breaks.
  };

  struct Shot {
    uint32_t count = 0;           // The length of the cascade.
    std::span<const Mark> marks;  // The first few hundred of its links, in order.
    bool recharges = false, perfect = false;
    int damage = 0;              // To enemies.
    std::optional<Vec2> strike;  // Where the lance first hits something.
    std::span<const Vec2> path;  // Where a short sight sees its lances, tick by tick.
  };

  /// For games of this configuration.
  explicit Sight(const Config& config);
  ~Sight();

  /// Nothing unless the player has a charged lance. The result is valid until the next call.
  std::optional<Shot> look(const Game& game, int player);

 private:
  /// Nothing if the cascade outgrows the crop.
  std::optional<Shot> rehearse(int player);
  void note(const Event& event, Entity cascade, Shot& shot);
  [[nodiscard]] bool is_seen(const Credit& credit) const;
  [[nodiscard]] bool is_spreading(Entity cascade) const;

  Game twin_;
  ecs::Snapshot stage_;
  std::unique_ptr<StormCrop> crop_;  // In a large Storm, in place of the snapshot.
  std::vector<Mark> marks_;
  std::vector<Vec2> path_;
};

}  // namespace shardwake::game
