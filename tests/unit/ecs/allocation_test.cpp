#include "colony.hpp"
#include "unit/count_allocations.hpp"

namespace shardwake::ecs::test {

TEST_CASE("an app that has reached its peak allocates nothing as it spawns, despawns and sends events") {
  App app;
  colony::build(app, 100);
  colony::hash_after(app, 1);
  const Snapshot start = app.snapshot();
  colony::hash_after(app, 300);
  app.restore(start);
  CHECK(allocations > 0);
  const size_t before = allocations;
  for (int i = 0; i < 300; ++i) {
    app.tick();
    app.frame();
  }
  CHECK(allocations == before);
}

struct Diary {
  std::string title;
  std::vector<int> entries;
};
ECS_REFLECT(Diary, title, entries);

TEST_CASE("rolling back on every tick allocates nothing once warm, and gives a straight run's hashes") {
  const auto build = [](App& app) {
    colony::build(app, 100);
    app.insert_resource(Diary{std::string(100, 'x'), {1, 2, 3}});
    app.add_systems<propagate_transforms>(Schedule::Tick);
    app.world().spawn(Name{std::string(100, 'n')}, Groups{{std::string(100, 'g')}}, CountedInTable(1));
    app.startup();
  };
  App straight;
  App app;
  build(straight);
  build(app);
  const Snapshot start = app.snapshot();
  std::array<Snapshot, 4> ring;
  const auto play = [&] {
    app.restore(start);
    uint64_t hash = 0;
    for (size_t tick = 0; tick < 120; ++tick) {
      const size_t from = tick < ring.size() ? tick : tick - 3;
      if (from < tick) app.restore(ring[from % ring.size()]);
      for (size_t again = from; again <= tick; ++again) {
        app.snapshot(ring[again % ring.size()]);
        hash = colony::hash_after(app, 1);
      }
    }
    return hash;
  };
  const uint64_t expected = colony::hash_after(straight, 120);
  CHECK(play() == expected);
  const size_t before = allocations;
  const uint64_t hash = play();
  CHECK(allocations == before);
  CHECK(hash == expected);
}

TEST_CASE("a snapshot with room allocates nothing even the first time, whatever tables come") {
  World world;
  Snapshot snapshot = Snapshot::with_room(4096);
  world.spawn_many(20, Health{}, Burning{});
  world.spawn_many(20, Position{});
  const size_t before = allocations;
  world.snapshot(snapshot);
  CHECK(allocations == before);
}

/// Counts the bytes that are held.
struct Scales : std::pmr::memory_resource {
  void* do_allocate(size_t size, size_t alignment) override {
    held += size;
    return std::pmr::new_delete_resource()->allocate(size, alignment);
  }
  void do_deallocate(void* memory, size_t size, size_t alignment) override {
    held -= size;
    std::pmr::new_delete_resource()->deallocate(memory, size, alignment);
  }
  bool do_is_equal(const memory_resource& other) const noexcept override { return this == &other; }

  size_t held = 0;
};

TEST_CASE("an entity takes at most 24 bytes besides its components") {
  Scales scales;
  World world(&scales);
  const size_t empty = scales.held;
  while (world.size() < 100'000) {
    world.spawn(Enemy{});
    if (world.size() > 3000 && world.size() % 50 == 0) REQUIRE(scales.held - empty <= 24 * world.size());
  }
}

TEST_CASE("shrink_to_fit leaves an emptied world little but its slots") {
  constexpr uint32_t count = 5000;
  Scales scales;
  World world(&scales);
  const Entity survivor = world.spawn(Health{7}, CountedInTable(1), CountedSparsely(2));
  const auto healthy = world.query<const Health&>();
  const auto pass_through = [&] {
    const auto spawned = world.spawn_many(count, Position{}, Burning{});
    const Ids crowd(spawned.begin(), spawned.end());
    for (const Entity entity : crowd) world.commands().insert(entity, Health{});
    for (const Entity entity : crowd) world.commands().insert(entity, Enemy{});
    world.commands().despawn_all(world.query<With<Position>>());
    world.commands().apply();
  };
  pass_through();
  CHECK(scales.held > 100 * count);
  const uint64_t hash = world.hash();
  world.shrink_to_fit();
  CHECK(scales.held < sizeof(Entities::Slot) * count + 64 * 1024);
  CHECK(world.hash() == hash);
  CHECK(std::get<0>(*healthy.get(survivor)).points == 7);
  pass_through();
  CHECK(world.size() == 1);
}

}  // namespace shardwake::ecs::test
