#include <algorithm>

#include "arena.hpp"

namespace shardwake::game {
namespace {

/// Of the next 60 saucers.
int small_saucers_at(uint64_t score) {
  Arena arena(Mode::Classic);
  arena.enable("send_saucers");
  arena.resource<Score>().points = score;
  arena.resource<Tuning>().classic.shortest_saucer_wait = arena.resource<Tuning>().classic.saucer_wait = 1;
  int small = 0;
  for (int i = 0; i < 60; ++i) {
    arena.until([&] { return arena.count<Enemy>() == 1; });
    const Entity saucer = arena.all<Enemy>()[0];
    small += arena.get<Bounty>(saucer).score == 1000 ? 1 : 0;
    arena.world().despawn(saucer);
  }
  return small;
}

/// The widest angle between one of a saucer's shots and the ship.
float worst_aim(Id spawn) {
  Arena arena(Mode::Classic);
  arena.get<Ship>(arena.ship()).safe_ticks = seconds(60);
  const Entity saucer = arena.enemy(spawn, {-40, 0});
  arena.world().remove<Zigzag, Lifetime>(saucer);
  arena.get<Velocity>(saucer) = {};
  arena.until([&] { return arena.log().fired.size() == 12; });
  float worst = 0;
  for (const Fired& shot : arena.log().fired) worst = std::max(worst, std::abs(wrap_angle(shot.heading)));
  return worst;
}

}  // namespace

TEST_CASE("Classic's waves have 4, 6, 8, 10 and then 11 large rocks, away from the ship") {
  CHECK(Game({}).world().query<With<Rock>>().size() == 4);
  Arena arena(Mode::Classic);
  arena.enable("turn_classic_waves");
  for (const int rocks : {6, 8, 10, 11, 11}) {
    arena.until([&] { return arena.count<Rock>() > 0; });
    CHECK(arena.count<Rock>() == rocks);
    for (const Entity rock : arena.all<Rock>())
      CHECK((arena.get<Rock>(rock).size == RockSize::Large && length(arena.get<Pose>(rock).position) > 30));
    arena.clear_rocks();
  }
  CHECK(arena.game.status().wave == 6);
}

TEST_CASE("Classic's rocks score 20, 50 and 100, and the first two sizes split in two with no shards") {
  struct Case {
    RockSize size;
    uint64_t score;
    int halves;
  };
  for (const Case each :
       {Case{RockSize::Large, 20, 2}, Case{RockSize::Medium, 50, 2}, Case{RockSize::Small, 100, 0}}) {
    Arena arena(Mode::Classic);
    const Entity rock = arena.rock({30, 0}, {}, each.size);
    arena.tap(fire);
    arena.until([&] { return !arena.alive(rock); });
    CHECK(arena.game.status().score == each.score);
    CHECK(arena.count<Rock>() == each.halves);
    CHECK(arena.count<Projectile>() == 0);
    for (const Entity half : arena.all<Rock>())
      CHECK(static_cast<int>(arena.get<Rock>(half).size) == static_cast<int>(each.size) - 1);
  }
}

TEST_CASE("ramming a rock in Classic breaks it, scores, and costs a ship") {
  Arena arena(Mode::Classic);
  arena.rock({15, 0}, {}, RockSize::Medium);
  arena.until([&] { return !arena.ship(); }, thrust);
  CHECK((arena.game.status().score == 50 && arena.game.status().lives == 2 && arena.count<Rock>() == 2));
}

TEST_CASE("Classic's rocks pass through each other") {
  Arena arena(Mode::Classic);
  const Entity rock = arena.rock({20, 30}, {10, 0}, RockSize::Large);
  arena.rock({40, 30}, {-10, 0}, RockSize::Large);
  arena.run(seconds(2));
  CHECK((arena.get<Velocity>(rock).linear == Vec2{10, 0} && arena.count<Rock>() == 2));
}

TEST_CASE("Classic fires one shot for each press, with four in flight at most") {
  Arena arena(Mode::Classic);
  arena.run(seconds(2), fire);
  CHECK(arena.game.status().shots_fired == 1);
  for (int press = 0; press < 8; ++press) {
    arena.run(4);
    arena.tap(fire);
  }
  CHECK(arena.count<Laser>() == 4);
  arena.run(seconds(2));
  CHECK(arena.game.status().shots_fired == 5);
}

TEST_CASE("Classic has three ships, and then its result stands still") {
  Arena arena(Mode::Classic);
  for (int lives = 3; lives > 0; --lives) {
    arena.until([&] { return arena.ship() && arena.get<Ship>(arena.ship()).safe_ticks == 0; });
    CHECK(arena.game.status().lives == lives);
    arena.shoot(arena.ship(), 1, Side::Enemies);
  }
  arena.until([&] { return arena.game.over(); });
  const Status end = arena.game.status();
  arena.shoot(arena.rock({30, 0}), 1);
  arena.run(seconds(5), fire);
  const Status later = arena.game.status();
  CHECK((later.tick == end.tick && later.score == end.score && later.ship_count == 0 && !later.won));
  CHECK(arena.log().count(Notice::Kind::GameOver) == 1);
}

TEST_CASE("each 10,000 points in Classic earn a ship") {
  Arena arena(Mode::Classic);
  for (const int lives : {4, 5}) {
    arena.resource<Score>().points += 9900;
    arena.run(5);
    CHECK(arena.game.status().lives == lives - 1);
    arena.shoot(arena.rock({30, 0}), 1);
    CHECK(arena.game.status().lives == lives);
  }
}

TEST_CASE("the large saucer scores 200 and shoots at random, and the small one scores 1,000 and aims") {
  Arena arena(Mode::Classic);
  arena.shoot(arena.enemy("saucer", {-70, 30}), 1);
  CHECK(arena.game.status().score == 200);
  arena.shoot(arena.enemy("small_saucer", {-70, 30}), 1);
  CHECK(arena.game.status().score == 1200);
  CHECK(worst_aim("saucer") > 1.5F);
  CHECK(worst_aim("small_saucer") < 0.25F);
}

TEST_CASE("the small saucer comes more often as the score rises") {
  CHECK(small_saucers_at(0) < 15);
  CHECK(std::abs(small_saucers_at(20000) - 33) < 12);
  CHECK(small_saucers_at(40000) == 60);
}

TEST_CASE("a Classic saucer leaves at the far side, and rocks that it meets score nothing") {
  Arena arena(Mode::Classic);
  arena.get<Ship>(arena.ship()).safe_ticks = seconds(60);
  const Entity crosser = arena.enemy("saucer", {-79, 30});
  float x = 0;
  while (arena.alive(crosser)) {
    x = arena.get<Pose>(crosser).position.x;
    arena.run(1);
  }
  CHECK(x > 77);

  const Entity rammer = arena.enemy("saucer", {-79, 30});
  const Entity rock = arena.rock({-72, 30});
  arena.run(20);
  CHECK((!arena.alive(rammer) && !arena.alive(rock) && arena.game.status().score == 0));
}

TEST_CASE("hyperspace goes to a random place, at rest, with no streak, and at some risk") {
  Arena arena(Mode::Classic);
  arena.resource<Fleet>().lives = Fleet::most_lives;
  int wrecks = 0;
  float spread = 0;
  for (int jump = 0; jump < 60; ++jump) {
    arena.until([&] { return bool{arena.ship()}; });
    const Entity ship = arena.ship();
    arena.run(10, thrust);
    arena.run(1, ability);
    CHECK(arena.get<PreviousPose>(ship).position == arena.get<Pose>(ship).position);
    spread += length(arena.get<Pose>(ship).position) / 60;
    arena.run(arena.tuning().abilities.hyperspace_ticks, ability);
    if (arena.alive(ship)) CHECK(arena.get<Velocity>(ship).linear == Vec2{});
    wrecks += arena.alive(ship) ? 0 : 1;
  }
  CHECK(arena.log().count(Notice::Kind::Hyperspace) == 60);
  CHECK(spread > 30);
  CHECK((wrecks >= 2 && wrecks <= 18));
}

TEST_CASE("a ship that comes out of hyperspace inside a rock is wrecked") {
  Arena arena(Mode::Classic);
  arena.resource<Tuning>().abilities.hyperspace_risk = 0;
  arena.tap(ability);
  arena.rock(arena.get<Pose>(arena.ship()).position, {}, RockSize::Large);
  arena.run(10);
  CHECK(arena.game.status().lives == 3);
  arena.run(arena.tuning().abilities.hyperspace_ticks);
  CHECK(arena.game.status().lives == 2);
}

TEST_CASE("the heartbeat speeds up through a wave, and starts slow again in the next") {
  Arena arena(Mode::Classic);
  const auto beats_in_ten_seconds = [&] {
    const int before = arena.log().count(Notice::Kind::Heartbeat);
    arena.run(seconds(10));
    return arena.log().count(Notice::Kind::Heartbeat) - before;
  };
  const int early = beats_in_ten_seconds();
  arena.run(seconds(30));
  CHECK(beats_in_ten_seconds() > 2 * early);
  arena.enable("turn_classic_waves");
  arena.until([&] { return arena.game.status().wave == 2; });
  arena.enable("turn_classic_waves", false);
  arena.clear_rocks();
  CHECK(beats_in_ten_seconds() <= early + 1);
}

}  // namespace shardwake::game
