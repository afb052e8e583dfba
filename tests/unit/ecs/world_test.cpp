#include <memory>

#include "support.hpp"

namespace shardwake::ecs::test {
namespace {

TEST_CASE("a stale id never reaches the next entity in its slot") {
  World world;
  const Entity first = world.spawn(Health{1});
  CHECK(world.despawn(first));
  const Entity second = world.spawn(Health{2});
  CHECK(to_string(first) == "0v1");
  CHECK(to_string(second) == "0v2");
  CHECK(!world.get<Health>(first));
  CHECK(!world.despawn(first));
  world.remove<Health>(first);
  CHECK(error_of([&] { world.insert(first, Enemy{}); }) == "DeadEntity: cannot insert into 0v1");
  CHECK(world.get<Health>(second)->points == 2);
  CHECK(!world.alive(Entity{}));
}

TEST_CASE("a slot whose generations run out is retired") {
  World world({}, 3);
  std::string ids;
  for (int i = 0; i < 5; ++i) {
    const Entity entity = world.spawn();
    ids += to_string(entity) + ' ';
    world.despawn(entity);
  }
  CHECK(ids == "0v1 0v2 0v3 1v1 1v2 ");
  CHECK(!world.alive({0, 3}));
}

TEST_CASE("nested tuples spawn in one move, and markers take no column") {
  World world;
  const Entity entity = world.spawn(std::tuple{Position{1, 2}, std::tuple{Enemy{}, Burning{4}}}, Health{3});
  REQUIRE(world.occupied_tables().size() == 1);
  CHECK(world.occupied_tables()[0]->index() == 1);  // No table was made on the way.
  CHECK(world.occupied_tables()[0]->columns().size() == 2);
  CHECK(world.components(entity).size() == 4);
  CHECK(world.get<Burning>(entity)->ticks == 4);
  CHECK(error_of([&] { world.spawn(Health{}, std::tuple{Health{}}); }) ==
        "DuplicateComponent: Health appears twice in one bundle");
  CHECK(world.spawn() == Entity{1, 1});
}

TEST_CASE("a sparse component comes and goes without moving the row") {
  World world;
  const Entity entity = world.spawn(Health{1});
  const Health* health = world.get<Health>(entity);
  world.insert(entity, Burning{2}, Stunned{});
  CHECK(world.get<Health>(entity) == health);
  world.remove<Burning>(entity);
  CHECK(!world.has<Burning>(entity));
  world.despawn(entity);
  CHECK(!world.has<Stunned>(world.spawn()));
}

template <int N>
struct Numbered {
  int value;
};

TEST_CASE("an entity can hold 300 types of component") {
  []<int... N>(std::integer_sequence<int, N...>) {
    World world;
    const Entity entity = world.spawn(Health{});
    const std::array<const TypeInfo*, 300> types{&type_info<Numbered<N>>...};
    for (const auto insert : {+[](World& into, Entity id) { into.insert(id, Numbered<N>{N}); }...})
      insert(world, entity);
    world.remove<Health>(entity);
    for (int n = 0; n < 300; ++n) REQUIRE(*static_cast<const int*>(world.get(entity, *types[n])) == n);
    CHECK(std::get<0>(world.query<const Numbered<299>&, With<Numbered<0>>>().single()).value == 299);
  }(std::make_integer_sequence<int, 300>{});
}

struct Owner {
  std::unique_ptr<int> value;
};

struct alignas(128) Wide {
  float lanes[3];
};

TEST_CASE("move-only and over-aligned components survive growth, moves and commands") {
  World world;
  for (int i = 0; i < 200; ++i) {
    const Entity entity = world.commands().spawn(Health{i}, Owner{std::make_unique<int>(i)}, Wide{});
    if (i % 3 == 0) world.commands().insert(entity, Enemy{});
  }
  world.commands().apply();
  CHECK(world.size() == 200);
  for (auto [health, owner, wide] : world.query<const Health&, const Owner&, const Wide&>()) {
    REQUIRE(*owner.value == health.points);
    REQUIRE(reinterpret_cast<uintptr_t>(&wide) % 128 == 0);
  }
  CHECK(error_of([&] { world.snapshot(); }) == "NotCopyable: Owner is move-only");
  CHECK(error_of([&] { world.spawn_many(2, Owner{}); }) == "NotCopyable: Owner is move-only");
}

template <int Bytes>
struct Cargo {
  std::array<uint8_t, Bytes> hold;
};

template <int Bytes>
Cargo<Bytes> cargo_of(Entity entity) {
  Cargo<Bytes> cargo{};
  for (int i = 0; i < Bytes; ++i) cargo.hold[i] = static_cast<uint8_t>(entity.index * 7 + i);
  return cargo;
}

// Inserting two types at once takes no fast path, so that world is the model.
TEST_CASE_TEMPLATE("a run of entities along one edge ends as the long way would", Odd, Cargo<20>, Cargo<3>) {
  World quick;
  World slow;
  for (World* world : {&quick, &slow}) {
    for (uint32_t i = 0; i < 200; ++i)
      world->spawn(cargo_of<4>({i}), cargo_of<8>({i}), cargo_of<12>({i}), cargo_of<sizeof(Odd)>({i}),
                   Enemy{});
  }
  int hooked = 0;
  for (uint32_t turn = 0; turn < 800; ++turn) {
    const Entity entity{turn * 37 % 200, 1};
    if (turn / 200 % 2 == 0) {
      quick.insert(entity, Health{static_cast<int>(turn)});
      slow.insert(entity, Health{static_cast<int>(turn)}, Enemy{});
    } else {
      quick.remove<Health>(entity);
      slow.remove<Health, Burning>(entity);
    }
    if (turn % 90 == 0) quick.shrink_to_fit();
    if (turn % 130 == 0) quick.restore(quick.snapshot());
    if (turn == 699) quick.on_remove<Health>([&hooked](World&, Entity) { ++hooked; });
    if (turn % 50 > 0) continue;
    REQUIRE(ids_in(quick.query<Entity>()) == ids_in(slow.query<Entity>()));
    for (auto [id, a, b, c, odd, health] :
         quick.query<Entity, Cargo<4>&, Cargo<8>&, Cargo<12>&, Odd&, const Health*>()) {
      REQUIRE((a.hold == cargo_of<4>(id).hold && b.hold == cargo_of<8>(id).hold));
      REQUIRE((c.hold == cargo_of<12>(id).hold && odd.hold == cargo_of<sizeof(Odd)>(id).hold));
      REQUIRE(quick.get<Odd>(id) == &odd);
      REQUIRE((!health || health->points == slow.get<Health>(id)->points));
    }
  }
  CHECK(hooked == 100);
}

TEST_CASE("worlds share nothing") {
  World first;
  World second;
  const Entity entity = first.spawn(Health{1}, Burning{1});
  CHECK(second.spawn(Health{2}) == entity);
  first.insert_resource(Score{5});
  CHECK(first.get<Health>(entity)->points == 1);
  CHECK(!second.has<Burning>(entity));
  CHECK(!second.find_resource<Score>());
}

TEST_CASE("spawn_many copies a prefab, and runs hooks for each copy") {
  World world;
  const Entity parent = world.spawn();
  const auto prefab = std::tuple{Health{7}, Burning{2}, Enemy{}, Parent{parent}};
  CHECK(world.spawn_many(100, prefab).size() == 100);
  CHECK(world.spawn_many(0, prefab).empty());
  CHECK(error_of([&] { world.spawn_many(-1, prefab); }).starts_with("TooManyEntities"));
  int total = 0;
  for (auto [health, burning] : world.query<const Health&, const Burning&, With<Enemy>>())
    total += health.points + burning.ticks;
  CHECK(total == 900);
  CHECK(world.get<const Children>(parent)->count == 100);
}

TEST_CASE("a sparse component is removed even if its type was first met as an event") {
  World world;
  world.send(CountedSparsely(1));
  const Entity entity = world.spawn(CountedSparsely(2));
  world.remove<CountedSparsely>(entity);
  CHECK(!world.has<CountedSparsely>(entity));
}

TEST_CASE("a resource keeps its address, and a missing one is named") {
  World world;
  CHECK(error_of([&] { world.resource<Score>(); }) ==
        "MissingResource: the caller needs Score, which was not inserted");
  const Score* score = &world.insert_resource(Score{1});
  CHECK(&world.insert_resource(Score{2}) == score);
  CHECK(score->value == 2);
  world.remove_resource<Score>();
  CHECK(!world.find_resource<Score>());
}

TEST_CASE("hooks see each value arrive and leave") {
  World world;
  const Log& log = world.insert_transient(Log{});
  world.on_add<Health>([](World& in, Entity entity) {
    in.resource<Log>().text += '+' + std::to_string(in.get<Health>(entity)->points);
    in.commands().insert(entity, Enemy{});
  });
  world.on_remove<Health>([](World& in, Entity entity) {
    in.resource<Log>().text += '-' + std::to_string(in.get<Health>(entity)->points);
  });
  const Entity entity = world.spawn(Health{1});
  CHECK(world.has<Enemy>(entity));
  world.insert(entity, Health{2});
  world.insert(entity, Position{});
  world.remove<Health>(entity);
  world.remove<Health>(entity);
  world.insert(entity, Health{3});
  world.despawn(entity);
  CHECK(log.text == "+1-1+2-2+3-3");
}

TEST_CASE("a hook may be a lambda with captures") {
  World world;
  int total = 0;
  world.on_add<Health>([&total](World& in, Entity entity) { total += in.get<Health>(entity)->points; });
  world.on_remove<Health>(
      [&total, calls = std::make_unique<int>()](World&, Entity) mutable { total *= ++*calls; });
  world.despawn(world.spawn(Health{3}));
  world.despawn(world.spawn(Health{4}));
  CHECK(total == 14);
}

TEST_CASE("each archetype has one table, however it is reached") {
  [&]<int... N>(std::integer_sequence<int, N...>) {
    World world;
    for (int mask = 0; mask < 256; ++mask) {
      const Entity built = world.spawn();
      const Entity carved = world.spawn(Numbered<N>{}...);
      (((mask >> N & 1) != 0 ? world.insert(built, Numbered<N>{}) : world.remove<Numbered<N>>(carved)), ...);
    }
    CHECK(world.occupied_tables().size() == 256);
    for (const Table* table : world.occupied_tables()) REQUIRE(table->size() == 2);
  }(std::make_integer_sequence<int, 8>{});
}

TEST_CASE("a hook on a sparse component runs too, and may not change the structure itself") {
  World world;
  const Entity entity = world.spawn(Burning{});
  world.on_remove<Burning>([](World& in, Entity id) { in.despawn(id); });
  CHECK(error_of([&] { world.remove<Burning>(entity); }).starts_with("ChangeDuringIteration: despawn"));
  CHECK(world.has<Burning>(entity));
}

}  // namespace
}  // namespace shardwake::ecs::test
