// Components whose constructors and destructors throw or call back. model_test.cpp mixes these at random.
#include "support.hpp"

namespace shardwake::ecs::test {
namespace {

/// Runs `when_destroyed` once, in whichever object holds it last.
template <Storage Home>
struct Farewell {
  static constexpr Storage storage = Home;

  explicit Farewell(std::function<void()> action = {}) : when_destroyed(std::move(action)) {}
  Farewell(Farewell&& other) noexcept : when_destroyed(std::exchange(other.when_destroyed, {})) {}
  ~Farewell() noexcept(false) {
    if (when_destroyed) when_destroyed();
  }

  std::function<void()> when_destroyed;
};

using TableFarewell = Farewell<Storage::Table>;
using SparseFarewell = Farewell<Storage::Sparse>;

TEST_CASE_TEMPLATE("a destructor may despawn, queue commands and read plain components", T, TableFarewell,
                   SparseFarewell) {
  World world;
  const Entity owner = world.spawn(Health{1}, T{});
  const Entity owned = world.spawn(Health{2}, T{});
  const Entity last = world.spawn(Health{3}, T{}, Name{"last"});
  std::string seen;
  world.get<T>(owner)->when_destroyed = [&] {
    for (auto [health] : world.query<const Health&>()) seen += std::to_string(health.points);
    CHECK(world.despawn(owned));
    world.commands().insert(last, Enemy{});
    CHECK(error_of([&] { world.spawn(); }) ==
          "Reentry: spawn must wait for the constructor or destructor to end: use Commands");
    CHECK(error_of([&] { world.get<const Name>(last); }).starts_with("Reentry: Name"));
    CHECK(error_of([&] { world.query<T&>().each([](T&) {}); }).starts_with("Reentry: a query"));
    CHECK(error_of([&] { world.snapshot(); }).starts_with("Reentry"));
    CHECK(error_of([&] { world.commands().apply(); }).starts_with("Reentry"));
  };
  SUBCASE("by despawning") { world.despawn(owner); }
  SUBCASE("by removal") { world.remove<T>(owner); }
  SUBCASE("by replacement") { world.insert(owner, T{}); }
  CHECK(seen == "123");
  CHECK(!world.alive(owned));
  CHECK(world.has<Enemy>(last));
}

TEST_CASE_TEMPLATE("a destructor that throws does so once the change is made", T, TableFarewell,
                   SparseFarewell) {
  World world;
  const Entity first = world.spawn(T([] { throw std::string("late"); }), CountedInTable(1));
  const Entity second = world.spawn(T([] { throw std::string("dropped at teardown"); }), CountedInTable(2));
  CHECK(error_of([&] { world.despawn(first); }) == "late");
  CHECK(ids_in(world.query<Entity, With<T>>()) == Ids{second});
  CHECK(CountedInTable::living == 1);
}

TEST_CASE("what the value of a skipped command queues as it dies is applied too") {
  World world;
  world.commands().insert(Entity{}, TableFarewell([&] {
                            for (int i = 0; i < 100; ++i) world.commands().spawn(CountedInTable(i));
                          }));
  world.commands().apply();
  CHECK(world.size() == 100);
}

TEST_CASE("a command may restore the world, which drops the commands after it") {
  World world;
  world.commands().run([held = CountedInTable(1)](World& in) {
    in.restore(Snapshot());
    CHECK(held.intact());
  });
  world.commands().spawn(CountedInTable(2));
  world.commands().apply();
  CHECK(world.hash() == World().hash());
  CHECK(CountedInTable::living == 0);
}

TEST_CASE("a resource or an event cannot replace itself from its destructor") {
  App app;
  World& world = app.world();
  std::string errors;
  world.insert_resource(TableFarewell([&] {
    errors += error_of([&] { world.insert_resource(TableFarewell{}); }).substr(0, 8);
    world.remove_resource<TableFarewell>();
    world.insert_resource(Score{3});
  }));
  world.remove_resource<TableFarewell>();
  world.send(TableFarewell([&] {
    errors += error_of([&] { world.send(TableFarewell{}); }).substr(0, 8);
    world.send(Score{});
  }));
  app.tick();
  CHECK(errors == "Reentry:Reentry:");
  CHECK(world.resource<Score>().value == 3);
}

TEST_CASE("teardown runs no hooks, and ends commands, components, events and then resources, newest first") {
  std::string order;
  const auto note = [&order](char letter) { return [&order, letter] { order += letter; }; };
  {
    World world;
    world.on_remove<Health>([&order](World&, Entity) { order += "hook"; });
    world.insert_resource(SparseFarewell(note('6')));
    world.insert_transient(TableFarewell(note('5')));
    world.send(TableFarewell(note('4')));
    const Entity other = world.spawn(SparseFarewell(note('3')), Health{});
    world.spawn(TableFarewell([&, other] {
      order += '2';
      CHECK(world.find_resource<TableFarewell>());
      CHECK(!world.despawn(other));
      world.commands().spawn(CountedInTable(1));
    }));
    world.commands().spawn(TableFarewell(note('1')));
  }
  CHECK(order == "123456");
  CHECK(CountedInTable::living == 0);
}

/// Its copy, which is its only move, throws when the fuse has burnt down.
struct Fragile : CountedInTable {
  static inline int fuse = -1;

  explicit Fragile(int initial) : CountedInTable(initial) {}
  Fragile(const Fragile& other) : CountedInTable(other) {
    if (fuse < 0) return;
    if (fuse-- == 0) throw std::string("copy");
  }
};

/// Has each copy in `action` throw in turn, on a world of one full table, until it needs no more.
void at_each_copy(const std::function<void(World&)>& action, const std::function<void(World&)>& check) {
  for (int fuse = 0;; ++fuse) {
    CAPTURE(fuse);
    World world;
    for (int i = 0; i < 16; ++i) world.spawn(Fragile(i), Health{i});
    Fragile::fuse = fuse;
    const std::string error = error_of([&] { action(world); });
    Fragile::fuse = -1;
    if (error.empty()) return void(REQUIRE(fuse > 0));
    for (auto [fragile, health] : world.query<const Fragile&, const Health&>())
      REQUIRE((fragile.intact() && fragile.value == health.points));
    check(world);
  }
}

TEST_CASE("a spawn, a snapshot or a growth that throws changes no entity") {
  const auto unchanged = [](World& world) {
    world.commands().apply();
    REQUIRE(world.size() == 16);
    REQUIRE(Fragile::living == 16);
    REQUIRE(world.query<With<Burning>>().empty());
  };
  at_each_copy([](World& world) { world.spawn(Burning{}, Fragile(0), Health{}); }, unchanged);
  at_each_copy([](World& world) { world.spawn_many(10, Burning{}, Fragile(0), Health{}); }, unchanged);
  at_each_copy([](World& world) { world.commands().spawn(CountedInTable(0), Fragile(0)); }, unchanged);
  at_each_copy([](World& world) { world.reserve<Fragile, Health>(100); }, unchanged);
  at_each_copy([](World& world) { world.snapshot(); }, unchanged);
  at_each_copy([](World& world) { world.send(Fragile(0)); }, unchanged);
  at_each_copy([](World& world) { world.insert_resource(Fragile(0)); },
               [](World& world) { REQUIRE(!world.find_resource<Fragile>()); });
  CHECK(Fragile::living == 0);
}

TEST_CASE("a move that throws loses only that value, and the change is made") {
  at_each_copy([](World& world) { world.insert({0, 1}, Enemy{}); },
               [](World& world) {
                 REQUIRE(world.has<Enemy>({0, 1}));
                 REQUIRE(world.query<With<Health>>().size() == 16);
                 REQUIRE(world.query<With<Fragile>>().size() == 15);
                 REQUIRE(Fragile::living == 15);
               });
}

TEST_CASE("a restore that throws leaves an empty world") {
  World other;
  other.spawn_many(40, Fragile(0), Health{});
  const Snapshot snapshot = other.snapshot();
  at_each_copy([&](World& world) { world.restore(snapshot); },
               [](World& world) {
                 REQUIRE(world.hash() == World().hash());
                 REQUIRE(Fragile::living == 80);
               });
}

}  // namespace
}  // namespace shardwake::ecs::test
