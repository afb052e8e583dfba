#include "app/controls/level_aim.hpp"

#include <doctest/doctest.h>

#include "app/session.hpp"

namespace shardwake::app {

TEST_CASE("a retry takes up the last first shot's place and heading, and another level does not") {
  game::Level level{.rules = 3, .ship = {-120, 0}, .rail_end = {-120, 80}, .stops = 5, .pieces = {{}}};
  LevelAim aim;
  std::optional<game::Game> game;
  const auto begin = [&] { aim.begin(game.emplace(config_of(game::SharedLevel(level))).config()); };
  const auto puzzle = [&] { return game->world().resource<game::Puzzle>(); };
  const auto hold = [&](game::Input input, int ticks) {
    while (ticks-- > 0) game->tick({aim.steer(puzzle(), input)});
  };
  begin();
  hold({.turn = 1, .thrust = true}, 30);
  hold({.turn = 1, .fire = true}, 1);
  const game::TrickShot first = puzzle().aim;
  REQUIRE(first.stop > 1);
  hold({.turn = 1}, 120);
  hold({.fire = true}, 5);

  begin();
  hold({}, 20);
  CHECK(puzzle().aim.stop == first.stop);
  CHECK(puzzle().aim.heading == first.heading);
  hold({.turn = -1}, 3);
  CHECK(puzzle().aim.heading == first.heading - 1);

  level.par = 2;
  begin();
  hold({}, 20);
  CHECK(puzzle().aim.stop + puzzle().aim.heading == 0);
}

TEST_CASE("a race against a level's ghost takes no assist that a level lacks") {
  Session session(1);
  session.start(config_of(game::SharedLevel({.rules = 3, .ship = {-120, 0}, .pieces = {{}}})));
  session.step([] { return game::Inputs{}; });
  session.watch(std::make_unique<replay::Playback>(session.replay().value()));
  session.race_ghost({.auto_fire = true, .auto_shield = true});
  CHECK_FALSE(session.game().config().options.assisted());
}

}  // namespace shardwake::app
