#include "arena.hpp"

namespace shardwake::game {
namespace {

void take(Arena& arena, Prize prize) {
  arena.world().spawn(loot("pickup", {8, 0}, {}, 1.7F, seconds(5)), Pickup{prize});
  arena.until([&] { return arena.count<Pickup>() == 0; }, {}, seconds(1));
}

}  // namespace

TEST_CASE("the shield blocks hits at a cost, runs dry, and works again once it has partly recharged") {
  Arena arena(Mode::Voyage);
  const Entity ship = arena.ship();
  arena.rock({9, 0}, {-30, 0});
  arena.run(20, ability);
  CHECK(arena.hull() == 100);
  CHECK(arena.get<Energy>(ship).charge < 1 - arena.tuning().abilities.shield_drain / 3 - 0.1F);
  CHECK(arena.game.status().best_cascade == 1);

  arena.until([&] { return !arena.get<Shield>(ship).up; }, ability, seconds(3));
  CHECK_FALSE(arena.ready());
  CHECK(arena.until([&] { return arena.get<Shield>(ship).up; }, ability) > seconds(2));
}

TEST_CASE("the cloak replaces the shield, and enemies hold their fire while it is on") {
  Arena arena(Mode::Voyage);
  arena.fit("cloak");
  const Entity hunter = arena.enemy("hunter", {35, 20});
  arena.run(seconds(4), ability);
  CHECK((arena.log().warned.empty() && !arena.get<Target>(hunter).found));
  CHECK((!arena.get<Shield>(arena.ship()).up && arena.get<Veil>(arena.ship()).visibility < 0.5F));
  CHECK(arena.world().has<Cloak>(arena.ship()));
  arena.until([&] { return !arena.log().fired.empty(); });

  arena.fit("shield");
  arena.run(1, ability);
  CHECK((arena.get<Shield>(arena.ship()).up && !arena.world().has<Cloak>(arena.ship())));
}

TEST_CASE("the tether swings a rock round to the nose, and when let go it smashes what it meets") {
  Arena arena(Mode::Voyage);
  arena.fit("tether");
  const Entity held = arena.rock({5, 20}, {}, RockSize::Medium);
  const Entity target = arena.rock({55, 0}, {}, RockSize::Large, Material::Iron);
  arena.run(seconds(1.5), ability);
  CHECK(arena.get<Tether>(arena.ship()).rock == held);
  CHECK(length(arena.get<Pose>(held).position - Vec2{arena.get<Tether>(arena.ship()).length, 0}) < 1);

  arena.until([&] { return !arena.alive(target); }, {}, seconds(1));
  CHECK((arena.game.status().score > 0 && arena.hull() == 100));
  arena.until([&] { return !arena.alive(held); }, {}, seconds(2));
}

TEST_CASE("the tether finds nothing beyond its reach, and lets go of a rock that breaks") {
  Arena arena(Mode::Voyage);
  arena.fit("tether");
  const Entity rock = arena.rock({45, 0});
  arena.run(10, ability);
  CHECK_FALSE(arena.get<Tether>(arena.ship()).holding);
  arena.get<Pose>(rock).position.x = 20;
  arena.run(10, ability);
  arena.world().despawn(rock);
  arena.run(1, ability);
  CHECK_FALSE(arena.get<Tether>(arena.ship()).holding);
}

TEST_CASE("boosts strengthen the gun for a short while") {
  Arena arena(Mode::Voyage);
  take(arena, Prize::RapidFire);
  arena.run(seconds(2), fire);
  CHECK((arena.game.status().shots_fired >= 18 && arena.get<Boost>(arena.ship()).prize == Prize::RapidFire));
  arena.run(arena.tuning().loot.boost_ticks);
  CHECK(!arena.world().has<Boost>(arena.ship()));

  take(arena, Prize::Overdrive);
  arena.run(1, fire);
  const auto& laser = arena.get<Projectile>(arena.all<Laser>().at(0));
  CHECK((laser.pierce > 0 && laser.damage.least == 2 * arena.tuning().gun.damage.least));
}

TEST_CASE("a nova clears the rocks around, a repair mends the hull, and an extra ship is a life") {
  Arena arena(Mode::Voyage);
  const Entity near = arena.rock({-20, 20}, {}, RockSize::Large, Material::Iron);
  const Entity far = arena.rock({60, -30});
  take(arena, Prize::Nova);
  arena.run(2);
  CHECK((!arena.alive(near) && arena.alive(far)));

  arena.get<Health>(arena.ship()).points = 90;
  take(arena, Prize::Repair);
  CHECK(arena.hull() == 100);
  take(arena, Prize::ExtraShip);
  CHECK(arena.game.status().lives == 4);
}

TEST_CASE("enemies now and then leave a pick-up, but never two close together") {
  Arena arena(Mode::Voyage);
  arena.enable("drop_pickups");
  for (int kill = 0; kill < 40; ++kill) arena.shoot(arena.enemy("saucer", {60, 30}), 1000);
  REQUIRE(arena.count<Pickup>() == 1);
  CHECK(arena.get<Kind>(arena.all<Pickup>()[0]).id == Id("pickup"));
}

}  // namespace shardwake::game
