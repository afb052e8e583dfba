#include "arena.hpp"
#include "bot/crew.hpp"
#include "game/modes/modes.hpp"

namespace shardwake::game {

TEST_CASE("Dodge has no weapon; turning steers, thrust speeds the belt, and distance scores") {
  Arena arena(Mode::Dodge);
  arena.run(seconds(2), fire);
  const uint64_t cruised = arena.game.status().score;
  CHECK((arena.count<Laser>() == 0 && cruised == arena.resource<Tally>().distance && cruised > 60));
  arena.run(seconds(2), thrust);
  CHECK(arena.game.status().score - cruised > cruised * 5 / 4);

  arena.run(30, {.turn = 1});
  CHECK(arena.get<Pose>(arena.ship()).position.x < -15);
  arena.run(seconds(1.2), {.aiming = true, .aim = heading_to_aim(0)});
  CHECK(arena.get<Pose>(arena.ship()).position.x > 15);
}

TEST_CASE("Dodge's belt grows faster and denser, and a ship can always steer through it") {
  for (const double start : {0.0, 8000.0, 1e9}) {
    Arena arena(Mode::Dodge, {}, 7);
    arena.enable("lay_belt");
    Belt& belt = arena.resource<Belt>();
    const DodgeTuning& rules = arena.tuning().dodge;
    belt.flown = start;
    belt.laid = start + 45;
    const Entity ship = arena.ship();
    arena.get<Pose>(ship).position.x = lane_at(belt, start, rules);
    for (int tick = 0; tick < seconds(15); ++tick) {
      const float off_lane =
          lane_at(belt, belt.flown + belt.speed / 15, rules) - arena.get<Pose>(ship).position.x;
      const float lean = std::clamp(off_lane * 15 / rules.steer_speed, -1.0F, 1.0F);
      arena.run(1, {.aiming = true, .aim = heading_to_aim(pi / 2 - lean * pi / 4)});
      REQUIRE(arena.alive(ship));
    }
    CHECK((belt.speed > 1.6F * rules.first_speed) == (start > 0));
    CHECK((arena.count<Rock>() > 40) == (start > 0));
  }
}

TEST_CASE("near misses score and charge the dash, which smashes through rocks") {
  Arena arena(Mode::Dodge);
  const Entity ship = arena.ship();
  const auto pass = [&](float x, Input input = {}) {
    arena.rock({x, Belt::ship_y + 10});
    arena.run(30, input);
  };
  pass(12, ability);
  CHECK((arena.log().count(Notice::Kind::NearMiss) == 0 && arena.log().count(Notice::Kind::Dash) == 0));
  pass(5);
  CHECK(arena.log().count(Notice::Kind::NearMiss) == 1);
  CHECK(arena.game.status().score == arena.resource<Tally>().distance + 50);
  for (int miss = 0; miss < 7; ++miss) pass(-5);
  CHECK((arena.ready() && arena.resource<Score>().multiplier > 1));

  pass(0, ability);
  CHECK((arena.alive(ship) && arena.game.status().rocks_destroyed == 1 && !arena.ready()));
  arena.run(seconds(2));
  pass(0);
  CHECK_FALSE(arena.alive(ship));
}

TEST_CASE("Storm starts with exactly its rocks, none touching the ship, in a field many screens wide") {
  for (const uint32_t rocks : {1U, 400U, 500U, 10000U}) {
    const Game game({.rules_version = 1, .mode = Mode::Storm, .options = {.rocks = rocks}});
    CHECK(game.world().query<With<Rock>>().size() == rocks);
    CHECK(game.status().ship_count == 1);
    if (rocks == 10000)
      CHECK(game.world().resource<Field>().size.x > 6 * game.world().resource<Viewport>().size.x);
  }
}

TEST_CASE("Storm's cascades run to a hundred and more, and broken rocks are replaced away from the ship") {
  const Config config{.rules_version = 1, .mode = Mode::Storm, .seed = 3, .options = {.rocks = 2000}};
  Game game(config);
  bot::Crew crew(bot::Skill::Expert, config);
  for (int tick = 0; tick < seconds(20) && game.status().best_cascade < 100; ++tick)
    game.tick(crew.decide(game));
  CHECK(game.status().best_cascade >= 100);

  Arena arena(Mode::Storm, {.rocks = 500});
  arena.enable("replace_rocks");
  for (int tick = 0; tick < 10; ++tick) {
    arena.clear_rocks();
    arena.run(1);
    for (const Entity rock : arena.all<Rock>()) CHECK(length(arena.get<Pose>(rock).position) > 30);
  }
  arena.get<Ship>(arena.ship()).safe_ticks = seconds(60);
  arena.until([&] { return arena.count<Rock>() == 500; });
}

TEST_CASE("Storm's camera follows the ship round the field, and rocks collide out of its sight") {
  Arena arena(Mode::Storm, {.rocks = 1000});
  const Entity rock = arena.rock({0, 110}, {10, 0});
  arena.rock({10, 110}, {-10, 0});
  for (int step = 0; step < 60; ++step) {
    arena.run(10, thrust);
    REQUIRE(arena.resource<Field>().distance(arena.resource<Viewport>().centre,
                                             arena.get<Pose>(arena.ship()).position) < 20);
  }
  CHECK(arena.get<Velocity>(rock).linear.x < 0);
}

TEST_CASE("Storm ends after three minutes, won") {
  Arena arena(Mode::Storm, {.rocks = 1});
  arena.until([&] { return arena.game.over(); }, {}, seconds(181));
  CHECK((arena.game.status().tick == seconds(180) && arena.game.status().won));
  CHECK(arena.log().count(Notice::Kind::Countdown) == 10);
}

}  // namespace shardwake::game
