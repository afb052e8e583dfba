#include "support.hpp"

namespace shardwake::ecs::test {
namespace {

Ids children_of(const World& world, Entity parent) {
  Ids children;
  for (const Entity child : world.children(parent)) children.push_back(child);
  return children;
}

struct Family {
  World world;
  Entity root = world.spawn();
  Entity first = world.spawn(Parent{root});
  Entity second = world.spawn(Parent{root});
  Entity third = world.spawn(Parent{root});
  Entity grandchild = world.spawn(Parent{second});
};

TEST_CASE_FIXTURE(Family, "children keep their order as they come and go") {
  CHECK(children_of(world, root) == Ids{first, second, third});
  world.insert(first, Parent{second});
  world.remove<Parent>(third);
  CHECK(children_of(world, root) == Ids{second});
  CHECK(children_of(world, second) == Ids{grandchild, first});
  world.despawn(second);
  CHECK(!world.has<Children>(root));
  CHECK(world.size() == 2);
}

TEST_CASE_FIXTURE(Family, "a cycle is refused and changes nothing") {
  const uint64_t before = world.hash();
  CHECK(error_of([&] { world.insert(root, Parent{grandchild}); }) ==
        "HierarchyCycle: 0v1 cannot be a child of 4v1");
  CHECK(error_of([&] { world.insert(first, Parent{first}); }).starts_with("HierarchyCycle"));
  CHECK(world.hash() == before);
}

TEST_CASE_FIXTURE(Family, "there are no orphans, even of a parent that died earlier in the queue") {
  world.commands().despawn(root);
  world.commands().spawn(Parent{root});
  world.commands().spawn(Parent{grandchild});
  world.commands().apply();
  CHECK(world.size() == 0);
}

TEST_CASE_FIXTURE(Family, "removing Children despawns them, and spares one that comes after") {
  world.commands().remove<Children>(root);
  const Entity late = world.commands().spawn(Parent{root});
  world.commands().apply();
  CHECK(children_of(world, root) == Ids{late});
  CHECK(world.size() == 2);
}

TEST_CASE("a deep chain is despawned without recursion") {
  World world;
  Entity top = world.spawn();
  for (int i = 0; i < 20'000; ++i) {
    const Entity above = world.spawn();
    world.insert(std::exchange(top, above), Parent{above});
  }
  world.despawn(top);
  CHECK(world.size() == 0);
}

void slide(Query<Transform&, Without<Parent>> roots) {
  for (auto [transform] : roots) transform.x += 1;
}

TEST_CASE("a move reaches every descendant's GlobalTransform in the same tick") {
  App app;
  app.add_systems<slide, propagate_transforms>(Schedule::Tick);
  World& world = app.world();
  const Entity tip = world.spawn(Transform{.x = 1}, GlobalTransform{});
  const Entity ship = world.spawn(Transform{.x = 9, .cos = 0, .sin = 1, .scale = 2}, GlobalTransform{});
  world.insert(tip,
               Parent{world.spawn(Parent{ship}, Transform{.x = 3, .cos = 0, .sin = 1}, GlobalTransform{})});
  app.tick();
  const GlobalTransform& global = *world.get<GlobalTransform>(tip);
  CHECK(std::array{global.x, global.y, global.cos, global.scale} == std::array{8.F, 6.F, -1.F, 2.F});
}

TEST_CASE("a name finds its entity, and is unique") {
  World world;
  const Entity player = world.spawn(Name{"player"});
  CHECK(world.find("player") == player);
  CHECK(error_of([&] { world.spawn(Name{"player"}); }) == "DuplicateName: \"player\" is 0v1");
  CHECK(error_of([&] { world.spawn_many(2, Name{"twin"}); }).starts_with("DuplicateName"));
  world.insert(player, Name{"player"});
  world.insert(player, Name{"pilot"});
  CHECK(!world.find("player"));
  CHECK(world.find("pilot") == player);
  world.despawn(player);
  CHECK(!world.find("pilot"));
}

TEST_CASE("groups list their living members in the order that they joined") {
  World world;
  const auto members = [&](const char* name) {
    return Ids(world.group(name).begin(), world.group(name).end());
  };
  const Entity a = world.spawn();
  const Entity b = world.spawn(Groups{{"red", "fast"}});
  world.join(a, "red");
  world.join(a, "red");
  CHECK(members("red") == Ids{b, a});
  world.leave(b, "red");
  CHECK(members("red") == Ids{a});
  CHECK(members("fast") == Ids{b});
  world.despawn(b);
  CHECK(members("fast").empty());
  CHECK(error_of([&] { world.join(b, "red"); }).starts_with("DeadEntity"));
}

}  // namespace
}  // namespace shardwake::ecs::test
