#include "support.hpp"

namespace shardwake::ecs::test {
namespace {

TEST_CASE("commands wait, apply in order, and give real ids at once") {
  World world;
  Commands& commands = world.commands();
  const Entity parent = commands.spawn(Health{1}, Enemy{});
  const Entity child = commands.spawn(Parent{parent});
  commands.insert(parent, Health{2});
  commands.remove<Enemy>(parent);
  commands.run([parent](World& in) { in.get<Health>(parent)->points *= 10; });
  CHECK(!world.alive(parent));
  commands.apply();
  CHECK(world.get<Health>(parent)->points == 20);
  CHECK(!world.has<Enemy>(parent));
  CHECK(world.parent(child) == parent);
}

TEST_CASE("a command on a dead entity is skipped and its payload destroyed") {
  World world;
  const Entity doomed = world.spawn(Health{});
  Commands& commands = world.commands();
  commands.despawn(doomed);
  commands.despawn(doomed);
  commands.run([](World& in) { in.spawn(Health{5}); });  // Takes the same slot.
  commands.insert(doomed, CountedInTable(1), CountedSparsely(2));
  commands.remove<Health>(doomed);
  commands.despawn(doomed);
  CHECK(CountedInTable::living == 1);
  commands.apply();
  CHECK(CountedInTable::living == 0);
  CHECK(CountedSparsely::living == 0);
  CHECK(ids_in(world.query<Entity, With<Health>>()) == Ids{{0, 2}});
}

TEST_CASE("commands that are never applied give back their values and ids") {
  {
    World world;
    world.commands().spawn(CountedInTable(1));
    world.commands().discard();
    CHECK(world.spawn() == Entity{0, 2});
    world.commands().spawn(CountedInTable(2));
    world.commands().run([held = CountedInTable(3)](World&) {});
  }
  CHECK(CountedInTable::living == 0);
}

TEST_CASE("a queue of the caller's own gives back its values and ids as it ends") {
  World world;
  Commands(world).spawn(CountedInTable(1));
  CHECK(CountedInTable::living == 0);
  CHECK(world.spawn() == Entity{0, 2});
}

TEST_CASE("a restore voids a queue of the caller's own, whose ids may now be another's") {
  World other;
  const Entity tenant = other.spawn(Health{7});
  World world;
  Commands commands(world);
  REQUIRE(commands.spawn(CountedInTable(1)) == tenant);
  commands.despawn(tenant);
  world.restore(other.snapshot());
  SUBCASE("applied") { commands.apply(); }
  SUBCASE("discarded") { commands.discard(); }
  CHECK(world.hash() == other.hash());
  CHECK(CountedInTable::living == 0);
}

TEST_CASE("a queue holds values of any size and number") {
  struct Huge {
    std::array<int, 9000> values;
  };
  World world;
  for (int i = 0; i < 3000; ++i) world.commands().spawn(CountedInTable(i));
  Huge huge{};
  huge.values.back() = 7;
  const Entity last = world.commands().spawn(huge);
  world.commands().apply();
  CHECK(CountedInTable::living == 3000);
  CHECK(world.get<CountedInTable>({2999, 1})->value == 2999);
  CHECK(world.get<Huge>(last)->values.back() == 7);
}

}  // namespace
}  // namespace shardwake::ecs::test
