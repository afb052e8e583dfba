#include "arena.hpp"

namespace shardwake::game {
namespace {

/// Shoots a rock straight ahead, and stops in the tick when it breaks.
void break_rock(Arena& arena, RockSize size, Material material) {
  const Entity rock = arena.rock({20, 0}, {}, size, material);
  arena.tap(fire);
  arena.until([&] { return !arena.alive(rock); });
}

/// One shot into a line of ten small rocks.
uint32_t cascade_down_a_line(Arena& arena) {
  for (int i = 0; i < 10; ++i) arena.rock({10 + 6 * static_cast<float>(i), 0});
  arena.tap(fire);
  arena.run(seconds(2));
  return arena.game.status().best_cascade;
}

}  // namespace

TEST_CASE("a shot rock bursts into shards that fly on the way the shot went, and spare its own halves") {
  Arena arena(Mode::Voyage);
  break_rock(arena, RockSize::Large, Material::Stone);
  CHECK(arena.count<Shard>() == 4);
  for (const Entity shard : arena.all<Shard>()) CHECK(std::abs(arena.get<Pose>(shard).heading) < 0.7F);
  arena.run(seconds(1));
  CHECK((arena.count<Shard>() == 0 && arena.count<Rock>() == 2));
}

TEST_CASE("a cascade runs until its heat is spent, and each link is counted and scored") {
  Arena arena(Mode::Voyage);
  arena.get<Gun>(arena.ship()).spec.heat = 1;
  const uint32_t cool = cascade_down_a_line(arena);
  CHECK((cool >= 2 && cool <= 4));
  CHECK(arena.game.status().score == 30 * cool);
  CHECK(arena.log().destroyed.back().chain == cool);
  CHECK(arena.log().count(Notice::Kind::CascadeEnded) == 1);

  Arena hotter(Mode::Voyage);
  hotter.get<Gun>(hotter.ship()).spec.heat = 1;
  hotter.fit("chain_reaction");
  CHECK(cascade_down_a_line(hotter) > cool);
}

TEST_CASE("shards never hurt a ship, and a rock broken by an enemy makes none") {
  Arena arena(Mode::Voyage, {.players = 2});
  arena.get<Pose>(arena.ship(1)).position = {25, 0};
  break_rock(arena, RockSize::Small, Material::Ice);
  arena.run(seconds(1));
  CHECK(arena.log().damaged.empty());

  arena.shoot(arena.rock({-40, 20}), 50, Side::Enemies);
  CHECK((arena.count<Rock>() == 0 && arena.count<Shard>() == 0));
}

TEST_CASE("cascades raise a multiplier, which multiplies the score and then decays") {
  Arena arena(Mode::Voyage);
  arena.get<Gun>(arena.ship()).spec.heat = 20;
  REQUIRE(cascade_down_a_line(arena) == 10);
  CHECK(arena.resource<Score>().multiplier == 2);
  const uint64_t before = arena.game.status().score;
  arena.shoot(arena.rock({-40, 20}), 50);
  CHECK(arena.game.status().score - before == 60);
  arena.run(arena.tuning().score.hold);
  CHECK(arena.resource<Score>().multiplier == 1);
}

TEST_CASE("damage halves the multiplier and a wreck resets it") {
  Arena arena(Mode::Voyage);
  arena.resource<Score>() = {.multiplier = 8, .hold = 1000};
  arena.shoot(arena.ship(), 1, Side::Enemies);
  CHECK(arena.resource<Score>().multiplier == 4);
  arena.run(seconds(1));
  arena.shoot(arena.ship(), 500, Side::Enemies);
  CHECK(arena.resource<Score>().multiplier == 1);
}

TEST_CASE("ice makes more and faster shards than stone") {
  Arena stone(Mode::Voyage);
  Arena ice(Mode::Voyage);
  break_rock(stone, RockSize::Medium, Material::Stone);
  break_rock(ice, RockSize::Medium, Material::Ice);
  CHECK(ice.count<Shard>() > 2 * stone.count<Shard>());
  for (const Entity shard : ice.all<Shard>())
    CHECK(length(ice.get<Velocity>(shard).linear) >
          length(stone.get<Velocity>(stone.all<Shard>()[0]).linear));
}

TEST_CASE("iron takes several hits and is pushed by them") {
  Arena arena(Mode::Voyage);
  const Entity iron = arena.rock({20, 0}, {}, RockSize::Medium, Material::Iron);
  arena.tap(fire);
  arena.run(20);
  CHECK(arena.get<Velocity>(iron).linear.x > 3);
  arena.until([&] { return !arena.alive(iron); }, fire);
  CHECK(arena.game.status().shots_hit >= 3);
}

TEST_CASE("a volatile rock blasts its neighbours on all sides, as part of the cascade, and spares the ship") {
  Arena arena(Mode::Voyage);
  const Entity beside = arena.rock({20, 14});
  const Entity behind = arena.rock({10, -8});
  const Entity beyond = arena.rock({20, -38});
  arena.get<Pose>(arena.ship()).position.x = 8;
  arena.get<Gun>(arena.ship()).spec.heat = 1;
  break_rock(arena, RockSize::Medium, Material::Volatile);
  arena.run(10);
  CHECK((!arena.alive(beside) && !arena.alive(behind) && arena.alive(beyond)));
  CHECK((arena.log().blasts.size() == 1 && arena.game.status().best_cascade == 3 &&
         arena.log().damaged.empty()));
}

TEST_CASE("ore drops crystals, which are money once a ship has them, and fade if it does not") {
  Arena arena(Mode::Voyage);
  break_rock(arena, RockSize::Large, Material::Ore);
  CHECK((arena.count<Crystal>() == 3 && arena.resource<Purse>().crystals == 0));
  arena.get<Pose>(arena.ship()).position = {20, 3};
  arena.until([&] { return arena.count<Crystal>() == 0; }, {}, seconds(1));
  CHECK(arena.resource<Purse>().crystals == 3);

  arena.shoot(arena.rock({-50, 0}, {}, RockSize::Small, Material::Ore), 50);
  arena.run(arena.tuning().loot.crystal_lifetime);
  CHECK((arena.count<Crystal>() == 0 && arena.resource<Purse>().crystals == 3));
}

TEST_CASE("damage is rolled over the whole of a weapon's range") {
  Arena arena(Mode::Voyage);
  const Entity wall = arena.rock({20, 0}, {}, RockSize::Large, Material::Iron);
  arena.get<Health>(wall) = {100000};
  arena.get<Body>(wall).mass = 0;
  arena.run(seconds(12), fire);
  int least = 1000;
  int most = 0;
  for (const Damaged& blow : arena.log().damaged) {
    least = std::min(least, blow.points);
    most = std::max(most, blow.points);
  }
  const Damage range = arena.tuning().gun.damage;
  CHECK((least == range.least && most == range.most));
}

TEST_CASE("in Voyage a rock dents the hull and bounces the ship, and two at once dent it once") {
  Arena arena(Mode::Voyage);
  arena.rock({8, 2}, {-20, 0}, RockSize::Medium, Material::Iron);
  arena.rock({8, -5}, {-20, 8}, RockSize::Medium, Material::Iron);
  arena.run(25);
  const Damage dent = arena.tuning().rock(RockSize::Medium).ram;
  const int lost = 100 - arena.hull();
  CHECK((lost >= dent.least && lost <= dent.most));
  CHECK(arena.get<Velocity>(arena.ship()).linear.x < -10);
}

}  // namespace shardwake::game
