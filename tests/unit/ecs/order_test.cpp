// The order of iteration, rule by rule as docs/ecs.md gives it. Recorded games depend on every one.
#include "support.hpp"

namespace shardwake::ecs::test {
namespace {

struct Lineup {
  template <class... Filters>
  Ids order() {
    return ids_in(world.query<Entity, Filters...>());
  }

  World world;
  Entity a = world.spawn(Health{});
  Entity b = world.spawn(Health{});
  Entity c = world.spawn(Health{});
  Entity d = world.spawn(Health{});
};

TEST_CASE_FIXTURE(Lineup, "order: tables come as they last became occupied") {
  const Entity enemy = world.spawn(Enemy{});
  const Entity scorer = world.spawn(Score{});
  const Entity late = world.spawn(Health{});
  CHECK(order() == Ids{a, b, c, d, late, enemy, scorer});
  world.despawn(enemy);
  const Entity second_enemy = world.spawn(Enemy{});
  CHECK(order() == Ids{a, b, c, d, late, scorer, second_enemy});
}

TEST_CASE_FIXTURE(Lineup, "order: a row joins at the end, and the last row fills a gap") {
  world.despawn(a);
  CHECK(order() == Ids{d, b, c});
  world.insert(d, Enemy{});
  CHECK(order() == Ids{c, b, d});
  world.remove<Enemy>(d);
  world.insert(c, Enemy{});
  world.remove<Enemy>(c);
  CHECK(order() == Ids{d, b, c});
}

TEST_CASE_FIXTURE(Lineup, "order: replacing, sparse components, and memory move no row") {
  world.insert(a, Health{1});
  world.insert(b, Burning{});
  world.remove<Burning, Enemy>(b);
  world.reserve<Enemy>(100);
  world.shrink_to_fit();
  CHECK(order() == Ids{a, b, c, d});
}

TEST_CASE_FIXTURE(Lineup, "order: the first required sparse component leads, and other filters only skip") {
  for (const Entity entity : {c, a, d, b}) world.insert(entity, Burning{});
  for (const Entity entity : {b, d, a}) world.insert(entity, Stunned{});
  world.remove<Burning>(c);
  CHECK(order<With<Burning, Stunned>>() == Ids{b, a, d});
  CHECK(order<With<Health, Stunned, Burning>>() == Ids{b, d, a});
  CHECK(order<const Burning*, Changed<Health>>() == Ids{a, b, c, d});
  world.remove<Stunned>(a);
  CHECK(order<Without<Stunned>>() == Ids{a, c});
}

TEST_CASE_FIXTURE(Lineup,
                  "order: the slot freed last is used first, and commands take ids as they are given") {
  world.despawn(b);
  world.despawn(d);
  CHECK(world.commands().spawn() == Entity{3, 2});
  const auto many = world.spawn_many(2, Enemy{});
  CHECK(Ids(many.begin(), many.end()) == Ids{{1, 2}, {4, 1}});
  world.commands().apply();
  CHECK(order() == Ids{a, c, {1, 2}, {4, 1}, {3, 2}});
}

TEST_CASE_FIXTURE(Lineup, "order: descendants die after their parent, oldest first") {
  world.insert(c, Parent{a});
  world.insert(d, Parent{c});
  world.insert(b, Parent{a});
  static Ids deaths;
  world.on_remove<Health>([](World&, Entity entity) { deaths.push_back(entity); });
  const Snapshot family = world.snapshot();
  world.despawn(a);
  CHECK(std::exchange(deaths, {}) == Ids{a, c, d, b});
  world.restore(family);
  world.commands().despawn(a);
  world.commands().apply();
  CHECK(std::exchange(deaths, {}) == Ids{a, c, b, d});
}

}  // namespace
}  // namespace shardwake::ecs::test
