#include "arena.hpp"

namespace shardwake::game {

TEST_CASE("a ship turns and banks while a key is held, and stops turning at once") {
  Arena arena(Mode::Classic);
  arena.run(15, {.turn = 1});
  const float heading = arena.get<Pose>(arena.ship()).heading;
  CHECK(heading > 0.8F);
  CHECK(arena.get<Ship>(arena.ship()).bank > 0.8F);
  arena.run(20);
  CHECK(arena.get<Pose>(arena.ship()).heading == heading);
  CHECK(arena.get<Ship>(arena.ship()).bank == 0);
}

TEST_CASE("an aim turns the ship the short way, no faster than a key, and settles on it") {
  Arena arena(Mode::Classic);
  const Input down{.aiming = true, .aim = heading_to_aim(-pi / 2)};
  arena.run(6, down);
  CHECK(arena.get<Pose>(arena.ship()).heading == doctest::Approx(-arena.tuning().flight.turn_rate / 10));
  arena.run(30, down);
  CHECK(arena.get<Pose>(arena.ship()).heading == doctest::Approx(-pi / 2));
}

TEST_CASE("thrust lights the flame and builds up to a top speed, and the ship then drifts with drag") {
  Arena arena(Mode::Classic);
  arena.run(seconds(4), thrust);
  const float top = arena.tuning().flight.top_speed;
  const Entity flame = arena.all<Flame>().at(0);
  CHECK(arena.get<Velocity>(arena.ship()).linear.x == doctest::Approx(top));
  CHECK(arena.get<Flame>(flame).power == 1);
  CHECK(arena.resource<Field>().distance(arena.get<Pose>(flame).position,
                                         arena.get<Pose>(arena.ship()).position) < 2);

  arena.run(seconds(1), {.turn = 1});
  const Vec2 drift = arena.get<Velocity>(arena.ship()).linear;
  CHECK((drift.x > top / 2 && drift.x < top * 0.7F && drift.y == 0));
  CHECK(arena.get<Flame>(flame).power == 0);
}

TEST_CASE("what crosses an edge comes back at the other, and is drawn with no streak") {
  Arena arena(Mode::Classic);
  // Enough for both the four-at-a-time loop and its remainder.
  for (int i = 0; i < 7; ++i) arena.rock({79.9F, 44.9F}, {30, 30});
  arena.run(1);
  for (const Entity rock : arena.all<Rock>()) {
    const Pose now = arena.get<Pose>(rock);
    CHECK(length(now.position - Vec2{-79.6F, -44.6F}) < 0.001F);
    const Pose drawn = arena.resource<Field>().between(arena.get<PreviousPose>(rock), now, 0.5F);
    CHECK(length(drawn.position - now.position) < 0.5F);
  }
}

TEST_CASE("a laser lasts for its lifetime") {
  Arena arena(Mode::Classic);
  arena.run(1, fire);
  CHECK(arena.until([&] { return arena.count<Laser>() == 0; }) + 1 == arena.tuning().gun.lifetime);
}

TEST_CASE("an automatic gun keeps to its cooldown, and a tap during that fires once when it ends") {
  Arena arena(Mode::Voyage);
  const int cooldown = arena.tuning().gun.cooldown;
  arena.run(cooldown * 3, fire);
  CHECK(arena.game.status().shots_fired == 3);
  arena.run(cooldown);
  arena.tap(fire);
  arena.tap(fire);
  CHECK(arena.game.status().shots_fired == 4);
  arena.run(cooldown * 3);
  CHECK(arena.game.status().shots_fired == 5);
}

TEST_CASE("accuracy counts the lasers that hit") {
  Arena arena(Mode::Voyage);
  arena.rock({30, 0});
  arena.rock({40, 0});
  arena.tap(fire);
  arena.run(60);
  arena.run(10, {.turn = 1});
  arena.tap(fire);
  arena.run(60);
  const Status status = arena.game.status();
  CHECK((status.shots_fired == 2 && status.shots_hit == 1 && status.rocks_destroyed == 2));
}

TEST_CASE("two rocks in one tick cost one life") {
  Arena arena(Mode::Classic);
  arena.rock({5, 0}, {-20, 0});
  arena.rock({-5, 0}, {20, 0});
  arena.run(30);
  CHECK(arena.game.status().lives == 2);
  CHECK(arena.count<Flame>() == 0);
}

TEST_CASE("a dead ship's lasers still score, even the last ship's") {
  Arena arena(Mode::Classic);
  arena.resource<Fleet>().lives = 1;
  arena.rock({75, 0});
  arena.tap(fire);
  arena.shoot(arena.ship(), 1, Side::Enemies);
  CHECK((!arena.ship() && arena.game.status().score == 0));
  arena.until([&] { return arena.game.over(); });
  CHECK(arena.game.status().score == 100);
}

TEST_CASE("a new ship waits for a clear spot and is safe for a moment") {
  Arena arena(Mode::Classic);
  arena.shoot(arena.ship(), 1, Side::Enemies);
  const Entity blocker = arena.rock({8, 0});
  arena.run(arena.tuning().fleet.respawn_wait + 30);
  CHECK_FALSE(arena.ship());

  arena.world().despawn(blocker);
  arena.run(1);
  const Entity ship = arena.ship();
  CHECK(arena.get<PreviousPose>(ship).position == arena.get<Pose>(ship).position);
  const Entity passer = arena.rock({6, 0}, {-20, 0});
  arena.run(40);
  CHECK((arena.alive(ship) && arena.alive(passer)));
  arena.run(arena.tuning().fleet.safe_when_new - 40);
  arena.shoot(ship, 1, Side::Enemies);
  CHECK_FALSE(arena.alive(ship));
}

TEST_CASE("a new ship whose spot never clears starts somewhere else") {
  Arena arena(Mode::Classic);
  arena.shoot(arena.ship(), 1, Side::Enemies);
  arena.rock({0, 0}, {}, RockSize::Large);
  arena.until([&] { return bool{arena.ship()}; }, {}, seconds(6));
  CHECK(length(arena.get<Pose>(arena.ship()).position) > 15);
}

TEST_CASE("something arriving stays harmless while a ship is in its place") {
  Arena arena(Mode::Classic);
  const Entity rock = arena.rock({1, 0}, {-2, 0});
  arena.world().insert(rock, Arriving{5});
  arena.run(60);
  CHECK((arena.world().has<Arriving>(rock) && arena.game.status().lives == 3));
  arena.until([&] { return !arena.world().has<Arriving>(rock); });
}

TEST_CASE("in co-op each player flies their own ship, and they neither shoot nor ram each other") {
  for (const Mode mode : {Mode::Classic, Mode::Voyage}) {
    Arena arena(mode, {.players = 4});
    CHECK((arena.game.status().ship_count == 4 && arena.game.status().lives == 12));
    arena.get<Pose>(arena.ship(1)).position = {12, 0};
    const Vec2 third = arena.get<Pose>(arena.ship(2)).position;
    arena.get<Pose>(arena.ship(3)).position = {-40, 30};
    const float fourth = arena.get<Pose>(arena.ship(3)).heading;
    arena.get<Pose>(arena.ship(2)).position = third + Vec2{0, -20};
    arena.run(50, Inputs{Input{.thrust = true, .fire = true}, {}, {}, Input{.turn = -1}});
    CHECK(arena.get<Pose>(arena.ship(2)).position == third + Vec2{0, -20});
    CHECK(arena.get<Pose>(arena.ship(3)).heading != fourth);
    CHECK((arena.log().damaged.empty() && arena.log().destroyed.empty()));
  }
}

TEST_CASE("co-op players share their ships, and the run goes on while any of them flies") {
  Arena arena(Mode::Classic, {.players = 2});
  arena.resource<Fleet>().lives = 2;
  arena.get<Pose>(arena.ship(1)).position = {40, 20};
  arena.shoot(arena.ship(0), 1, Side::Enemies);
  arena.run(seconds(5));
  CHECK((!arena.ship(0) && !arena.game.over()));
  arena.resource<Fleet>().add_life();
  arena.run(1);
  CHECK(arena.game.status().ship_count == 2);
}

TEST_CASE("auto-fire fires with no input, even a gun that needs a press for each shot") {
  for (const Mode mode : {Mode::Classic, Mode::Voyage}) {
    Arena arena(mode, {.auto_fire = true});
    arena.run(seconds(2));
    CHECK(arena.game.status().shots_fired >= 7);
  }
}

TEST_CASE("the auto-shield stops a hit in every mode, and then has to rest") {
  for (const Mode mode : {Mode::Classic, Mode::Voyage, Mode::Dodge, Mode::Storm}) {
    Arena arena(mode, {.rocks = 10, .auto_shield = true});
    const Entity ship = arena.ship();
    arena.shoot(ship, 500, Side::Enemies);
    CHECK(arena.get<Shield>(ship).up);
    arena.run(arena.tuning().abilities.auto_shield_ticks + arena.tuning().abilities.auto_shield_wait);
    arena.shoot(ship, 500, Side::Enemies);
    CHECK(arena.alive(ship));
    arena.run(seconds(2));
    arena.shoot(ship, 500, Side::Enemies);
    CHECK_FALSE(arena.alive(ship));
  }
}

}  // namespace shardwake::game
