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

TEST_CASE("an entity cannot be its own ancestor through an id that is yet to be given") {
  World world;
  CHECK(error_of([&] { world.spawn(Parent{{0, 1}}); }) == "HierarchyCycle: 0v1 cannot be a child of 0v1");
  world.despawn(world.spawn());
  CHECK(error_of([&] { world.spawn(Parent{{0, 2}}); }).starts_with("HierarchyCycle"));
  for (const Entity coming : Ids{{0, 2}, {1, 1}, {2, 1}})
    CHECK(error_of([&] { world.spawn_many(3, Parent{coming}); }).starts_with("HierarchyCycle"));
  world.commands().spawn(Parent{{0, 2}});
  CHECK(error_of([&] { world.commands().apply(); }).starts_with("HierarchyCycle"));

  world.commands().run([](World& in) { in.spawn(Parent{in.spawn(Parent{{1, 1}})}); });
  world.commands().apply();
  CHECK(world.size() == 0);
}

TEST_CASE_FIXTURE(Family, "only the world gives an entity Children") {
  CHECK(error_of([&] { world.insert(first, Children{root, root, 1}); }).starts_with("KeptByWorld"));
  CHECK(error_of([&] { world.spawn(Children{}); }).starts_with("KeptByWorld"));
}

TEST_CASE_FIXTURE(Family, "a hook that throws leaves the links whole") {
  world.on_remove<Health>([](World&, Entity) { throw std::string("remove"); });
  world.on_add<Score>([](World&, Entity) { throw std::string("add"); });
  world.insert(second, Health{});
  CHECK(error_of([&] { world.despawn(second); }) == "remove");
  CHECK(!world.alive(grandchild));
  CHECK(children_of(world, root) == Ids{first, third});
  CHECK(error_of([&] { world.spawn_many(2, Score{}, Parent{first}); }) == "add");
  CHECK(children_of(world, first).size() == 2);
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

void count_moved(Query<Changed<GlobalTransform>> moved, ResMut<Log> log) {
  log->text += std::to_string(moved.size());
}

TEST_CASE("propagation marks only what has moved") {
  LoggingApp app;
  app.add_systems<propagate_transforms, count_moved>(Schedule::Tick);
  World& world = app.world();
  const Entity root = world.spawn(Transform{}, GlobalTransform{});
  const Entity child = world.spawn(Transform{}, GlobalTransform{}, Parent{root});
  world.spawn(Transform{}, GlobalTransform{});
  CHECK(app.said_in_tick() == "3");
  CHECK(app.said_in_tick() == "0");
  world.get<Transform>(child)->x = 1;
  CHECK(app.said_in_tick() == "1");
  world.get<Transform>(root)->x = 1;
  CHECK(app.said_in_tick() == "2");
}

TEST_CASE("what is spawned at startup or on entering a state is placed before the next frame") {
  enum class Scene { First, Second };
  LoggingApp app;
  const auto spawn = [](Commands& commands) { commands.spawn(Transform{.x = 7}, GlobalTransform{}); };
  app.add_state(Scene::First);
  app.add_systems(Schedule::Startup, spawn);
  app.add_systems(on_enter(Scene::First), spawn);
  app.add_systems(on_enter(Scene::Second), spawn);
  app.add_systems<propagate_transforms>(Schedule::Tick);
  app.add_systems(Schedule::Tick, [](ResMut<State<Scene>> scene) { scene->set(Scene::Second); });
  app.add_systems(Schedule::Frame, [](Query<const GlobalTransform&> drawn, ResMut<Log> log) {
    for (auto [global] : drawn) log->text += std::to_string(static_cast<int>(global.x));
  });
  app.frame();
  CHECK(app.said() == "77");
  app.tick();
  app.frame();
  CHECK(app.said() == "777");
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
