// Work on a whole world at once: filling it, making its tables and families, rolling it back, and scheduling
// it.
#include <array>
#include <cstring>
#include <memory>

#include "components.hpp"
#include "ecs/ecs.hpp"
#include "measure.hpp"

namespace shardwake::bench {
namespace {

using namespace ecs;

template <int>
struct Bit {};

template <int Bits>
void give_bits(World& world, Entity entity, uint32_t mask) {
  [&]<int... Index>(std::integer_sequence<int, Index...>) {
    (((mask >> Index & 1) != 0 ? world.insert(entity, Bit<Index>{}) : void()), ...);
  }(std::make_integer_sequence<int, Bits>{});
}

/// Allocates an array and writes each item once.
template <class Make>
auto filled(uint32_t count, Make make) {
  using Item = decltype(make(0));
  const auto release = [count](Item* items) { std::allocator<Item>().deallocate(items, count); };
  std::unique_ptr<Item[], decltype(release)> items(std::allocator<Item>().allocate(count), release);
  for (uint32_t i = 0; i < count; ++i) std::construct_at(&items[i], make(i));
  return items;
}

void spawn_many() {
  constexpr uint32_t count = 100'000;
  const auto prefab = std::tuple{Position{1, 2, 3}, Velocity{4, 5, 6}, Health{100}};
  double ours = 0;
  double theirs = 0;
  const auto into_world = [&] {
    World world;
    const Entity last = world.spawn_many(count, prefab).back();
    ours = last.index + world.get<Health>(last)->points;
  };
  const auto into_arrays = [&] {
    const auto positions = filled(count, [&](uint32_t) { return std::get<0>(prefab); });
    const auto velocities = filled(count, [&](uint32_t) { return std::get<1>(prefab); });
    const auto healths = filled(count, [&](uint32_t) { return std::get<2>(prefab); });
    const auto ids = filled(count, [](uint32_t i) { return Entity{i, 1}; });
    const auto slots = filled(count, [](uint32_t i) { return Entities::Slot{1, 1, i}; });
    keep({positions.get(), velocities.get(), healths.get(), ids.get(), slots.get()});
    theirs = ids[count - 1].index + healths[slots[count - 1].row].points;
  };
  compare({"spawn_many", "arrays", count}, into_world, into_arrays);
  require_same("spawn_many", ours, theirs);
}

template <int Bits>
void make_archetypes() {
  World world;
  for (uint32_t mask = 0; mask < 1U << Bits; ++mask) give_bits<Bits>(world, world.spawn(), mask);
  require_same("archetypes_scaling", world.occupied_tables().size(), 1U << Bits);
}

void make_chain(uint32_t length) {
  World world;
  for (Entity last = world.spawn(); world.size() < length;) {
    const Entity next = world.spawn();
    world.insert(next, Parent{std::exchange(last, next)});
  }
}

/// What a frame of online play does besides its ticks, against copying the components out and back.
void roll_back(bool hashing) {
  constexpr uint32_t count = 400;
  App app;
  World& world = app.world();
  for (uint32_t i = 0; i < count; ++i)
    give_bits<4>(world, world.spawn(Position{}, velocity_of(i), Health{100}), i);
  const uint64_t expected = world.hash();
  uint64_t hash = expected;
  Snapshot snapshot = app.snapshot();
  std::vector<std::byte> state(snapshot.bytes());
  std::vector<std::byte> copy = state;
  const auto out_and_back = [&] {
    std::memcpy(copy.data(), state.data(), state.size());
    keep({copy.data()});
    std::memcpy(state.data(), copy.data(), state.size());
  };
  const auto ours = [&] {
    app.snapshot(snapshot);
    app.restore(snapshot);
  };
  compare({hashing ? "hash" : "roll_back", "memcpy", 1}, hashing ? Work([&] { hash = world.hash(); }) : ours,
          out_and_back);
  require_same("roll_back", hash == expected && world.hash() == expected, 1);
}

struct Turns {
  uint32_t count = 0;
};

[[gnu::noinline]] void take_turn(Query<Health&, With<Bit<0>>> few, Query<const Position&, With<Bit<1>>> none,
                                 ResMut<Turns> turns) {
  for (auto [health] : few) ++health.points;
  for (auto [position] : none) turns->count += position.x > 0;
  ++turns->count;
}

bool has_turns(Res<Turns> turns) { return turns->count != UINT32_MAX; }

/// A tick of many systems with next to nothing to do, against calling their functions.
void small_systems() {
  enum class Stage { All };
  constexpr uint32_t count = 130;
  App app;
  World& world = app.world();
  Turns& turns = app.insert_resource(Turns{});
  world.spawn(Health{}, Bit<0>{});
  app.add_sets<Stage::All>(Schedule::Tick);
  for (uint32_t i = 0; i < count; ++i) {
    const SetConfig config = app.add_systems<take_turn>(Stage::All);
    if (i % 3 == 0) config.run_if<has_turns>();
  }
  System direct(world, {&system_info<take_turn>});
  direct.prepare();
  compare(
      {"small_systems", "calls", count}, [&] { app.tick(); },
      [&] {
        for (uint32_t i = 0; i < count; ++i) direct.call();
      });
  require_same("small_systems", std::get<0>(world.query<const Health&>().single()).points, turns.count);
}

constexpr std::array workloads{
    Workload{"spawn_many", spawn_many},
    Workload{"archetypes_scaling",
             [] {
               compare({"archetypes_scaling", "a_quarter", 1, 21}, make_archetypes<12>, make_archetypes<10>);
             }},
    Workload{"chain_scaling",
             [] {
               compare(
                   {"chain_scaling", "a_quarter", 1, 21}, [] { make_chain(20'000); },
                   [] { make_chain(5000); });
             }},
    Workload{"roll_back", [] { roll_back(false); }},
    Workload{"hash", [] { roll_back(true); }},
    Workload{"small_systems", small_systems},
};

}  // namespace

std::span<const Workload> bulk_workloads() { return workloads; }

}  // namespace shardwake::bench
