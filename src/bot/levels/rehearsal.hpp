// Tries shots on a level by the real rules, without the time that turning and waiting would take.
#pragma once

#include <bitset>

#include "game/game.hpp"

namespace shardwake::bot {

using game::TrickShot;

class Rehearsal {
 public:
  /// Either side of a shot, in steps of a heading and in ticks: what a person needs.
  static constexpr int least_margin = 2, least_leeway = 5;

  /// The level with all still, between two shots.
  using Scene = std::shared_ptr<const ecs::Snapshot>;

  using Pieces = std::bitset<game::Level::most_pieces>;

  struct Outcome {
    Pieces standing;
    uint64_t key = 0;  // The same for two that leave the same scene.
    int left = 0;      // Targets.
    bool spoiled = false;

    [[nodiscard]] bool won() const { return left == 0 && !spoiled; }
  };

  /// All the shots of a sweep that end alike.
  struct Choice {
    Outcome outcome;
    TrickShot shot;  // In the middle of the widest run of them.
    int width = 0, count = 0;
  };

  explicit Rehearsal(const game::SharedLevel& level);

  [[nodiscard]] const game::Level& level() const { return *game_.config().level; }
  [[nodiscard]] const Scene& start() const { return start_; }
  [[nodiscard]] const game::Game& game() const { return game_; }
  [[nodiscard]] uint64_t shots_played() const { return shots_played_; }

  Outcome play(const Scene& from, std::span<const TrickShot> shots);
  Outcome play(const Scene& from, TrickShot shot) { return play(from, std::span(&shot, 1)); }
  Scene after(const Scene& from, TrickShot shot);
  /// What a shot breaks beyond the links that the sight shows.
  Pieces unseen(const Scene& from, TrickShot shot);
  /// A shot every two degrees, from each stop, and if the level moves every third of a second.
  std::vector<Choice> sweep(const Scene& from);

  /// Moves each shot to the middle of the headings with which the whole plan still wins. Returns the least
  /// margin in steps, or -1 if the plan does not win, or would not with a shot a little early or late.
  int centre(std::span<TrickShot> plan);

 private:
  [[nodiscard]] Outcome outcome() const;
  /// How many steps one shot of a winning plan can be turned one way.
  int slack(const Scene& from, std::span<TrickShot> rest, int way);

  game::Game game_;
  Scene start_;
  uint64_t shots_played_ = 0;
};

}  // namespace shardwake::bot
