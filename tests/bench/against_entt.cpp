// The same work in this ECS and in EnTT. EnTT gets its fastest documented form each time: storages and groups
// are looked up once, outside the timing, and groups own every component that they can.
#include <algorithm>
#include <array>
#include <entt/entity/registry.hpp>
#include <random>

#include "components.hpp"
#include "ecs/ecs.hpp"
#include "measure.hpp"

namespace shardwake::bench {
namespace {

using namespace ecs;

constexpr size_t crowd = 100'000;
constexpr int heavy_pairs = 61;

/// The same movers in both libraries.
struct Twins {
  explicit Twins(size_t count) {
    for (size_t i = 0; i < count; ++i) {
      ours.push_back(world.spawn(Position{}, velocity_of(i), Health{100}));
      theirs.push_back(create(i));
    }
  }

  entt::entity create(size_t index) {
    const entt::entity entity = registry.create();
    positions.emplace(entity);
    velocities.emplace(entity, velocity_of(index));
    healths.emplace(entity, 100);
    return entity;
  }

  /// From the pools that it is known to be in, where `registry.destroy` would search them all.
  void destroy(entt::entity entity) {
    positions.erase(entity);
    velocities.erase(entity);
    healths.erase(entity);
    ids.erase(entity);
  }

  void shuffle() {
    std::ranges::shuffle(ours, std::minstd_rand(1));
    std::ranges::shuffle(theirs, std::minstd_rand(1));
  }

  App app;
  World& world = app.world();
  std::vector<Entity> ours;

  entt::registry registry;
  entt::storage_for_t<Position>& positions = registry.storage<Position>();
  entt::storage_for_t<Velocity>& velocities = registry.storage<Velocity>();
  entt::storage_for_t<Health>& healths = registry.storage<Health>();
  entt::storage_for_t<entt::entity>& ids = registry.storage<entt::entity>();
  std::vector<entt::entity> theirs;
};

struct Spin {
  float angle, rate;
};
struct Armour {
  int repair;
};
struct Poison {
  int damage;
};
struct Lifetime {
  int ticks;
};
struct Sprite {
  float x, y;
};
struct Weight {
  float pull;
};

void fall(Velocity& velocity, const Weight& weight) { velocity.y -= weight.pull * step; }
void turn(Spin& spin) { spin.angle += spin.rate * step; }
void repair(Health& health, const Armour& armour) {
  health.points = std::min(health.points + armour.repair, 100);
}
void sicken(Health& health, const Poison& poison) {
  health.points = std::max(health.points - poison.damage, 0);
}
void age(Lifetime& lifetime) { ++lifetime.ticks; }
void place(Sprite& sprite, const Position& position) { sprite = {position.x, position.y}; }

template <auto Rule, class... Terms>
void for_all(Query<Terms...> query) {
  query.each([](Terms... terms) { Rule(terms...); });
}

void systems() {
  constexpr size_t count = 16'000;
  Twins twins(count);
  entt::registry& registry = twins.registry;
  std::minstd_rand random(1);
  for (size_t i = 0; i < count; ++i) {
    const auto give_half = [&]<class T>(T component) {
      if (random() % 2 == 0) return;
      twins.world.insert(twins.ours[i], component);
      registry.emplace<T>(twins.theirs[i], component);
    };
    give_half(Weight{1});
    give_half(Spin{0, 1});
    give_half(Armour{1});
    give_half(Poison{2});
    give_half(Lifetime{0});
    give_half(Sprite{});
  }

  twins.app.add_systems<for_all<fall, Velocity&, const Weight&>, for_all<advance, Position&, const Velocity&>,
                        for_all<turn, Spin&>, for_all<repair, Health&, const Armour&>,
                        for_all<sicken, Health&, const Poison&>, for_all<age, Lifetime&>,
                        for_all<place, Sprite&, const Position&>>(Schedule::Tick);

  // Only one group may own a component, so three of these own one and look the other up.
  const auto falling = registry.group<Weight>(entt::get<Velocity>);
  const auto moving = registry.group<Position, Velocity>();
  const auto turning = registry.view<Spin>();
  const auto repairing = registry.group<Health, Armour>();
  const auto sickening = registry.group<Poison>(entt::get<Health>);
  const auto ageing = registry.view<Lifetime>();
  const auto placed = registry.group<Sprite>(entt::get<Position>);
  const auto tick_entt = [&] {
    falling.each([](const Weight& weight, Velocity& velocity) { fall(velocity, weight); });
    moving.each([](Position& position, const Velocity& velocity) { advance(position, velocity); });
    turning.each([](Spin& spin) { turn(spin); });
    repairing.each([](Health& health, const Armour& armour) { repair(health, armour); });
    sickening.each([](const Poison& poison, Health& health) { sicken(health, poison); });
    ageing.each([](Lifetime& lifetime) { age(lifetime); });
    placed.each([](Sprite& sprite, const Position& position) { place(sprite, position); });
  };
  compare({"systems", "entt", count}, [&] { twins.app.tick(); }, tick_entt);

  for (size_t i = 0; i < count; ++i) {
    require_same("systems", twins.world.get<Position>(twins.ours[i])->y,
                 twins.positions.get(twins.theirs[i]).y);
    require_same("systems", twins.world.get<Health>(twins.ours[i])->points,
                 twins.healths.get(twins.theirs[i]).points);
  }
}

/// Ours always checks the id. EnTT's fastest form does not, and a stale id there is undefined behaviour.
template <bool Checked>
void get(const char* workload, bool spread = false) {
  Twins twins(crowd);
  for (size_t i = 0; spread && i < crowd; i += 2) twins.world.insert(twins.ours[i], Weight{});
  twins.shuffle();
  const Query<const Velocity&> velocities = twins.world.query<const Velocity&>();
  float ours = 0;
  float theirs = 0;
  const auto get_ours = [&] {
    float sum = 0;
    for (const Entity entity : twins.ours)
      if (const auto row = velocities.get(entity)) sum += std::get<0>(*row).x;
    ours = sum;
  };
  const auto get_theirs = [&] {
    const auto& storage = twins.velocities;
    float sum = 0;
    for (const entt::entity entity : twins.theirs)
      if (!Checked || storage.contains(entity)) sum += storage.get(entity).x;
    theirs = sum;
  };
  compare({workload, "entt", crowd}, get_ours, get_theirs);
  require_same(workload, ours, theirs);
}

template <Storage Home>
struct Burning {
  static constexpr Storage storage = Home;
  int ticks;
};

template <Storage Home>
void add_remove(const char* workload, size_t count = crowd) {
  Twins twins(count);
  auto& burning = twins.registry.storage<Burning<Home>>();
  const auto ours = [&] {
    for (const Entity entity : twins.ours) twins.world.insert(entity, Burning<Home>{3});
    for (const Entity entity : twins.ours) twins.world.remove<Burning<Home>>(entity);
  };
  const auto theirs = [&] {
    for (const entt::entity entity : twins.theirs) burning.emplace(entity, 3);
    for (const entt::entity entity : twins.theirs) burning.erase(entity);
  };
  compare({workload, "entt", static_cast<double>(count), heavy_pairs}, ours, theirs);
  require_same(workload, twins.world.query<With<Burning<Home>>>().size(),
               static_cast<double>(burning.size()));
}

/// Through the world itself or, as an ordinary system must, through commands that are applied in batches.
template <bool Deferred>
void churn(const char* workload) {
  constexpr size_t batch = 256;
  Twins twins(crowd);
  const auto ours = [&] {
    const auto replace = [&](auto& target, size_t i) {
      target.despawn(twins.ours[i]);
      twins.ours[i] = target.spawn(Position{}, velocity_of(i), Health{100});
    };
    for (size_t i = 0; i < crowd; ++i) {
      Deferred ? replace(twins.world.commands(), i) : replace(twins.world, i);
      if (Deferred && i % batch == 0) twins.world.commands().apply();
    }
    twins.world.commands().apply();
  };
  const auto theirs = [&] {
    for (size_t i = 0; i < crowd; ++i) {
      twins.destroy(twins.theirs[i]);
      twins.theirs[i] = twins.create(i);
    }
  };
  compare({workload, "entt", crowd, heavy_pairs}, ours, theirs);
  require_same(workload, twins.world.size(), static_cast<double>(twins.positions.size()));
}

void despawn_all() {
  Twins twins(0);
  const auto refill_ours = [&] {
    for (size_t i = 0; i < crowd; ++i) twins.world.spawn(Position{}, velocity_of(i), Health{100});
  };
  const auto refill_theirs = [&] {
    for (size_t i = 0; i < crowd; ++i) twins.create(i);
  };
  const auto ours = [&] {
    require_same("despawn_all", twins.world.despawn_all(twins.world.query<With<Health>>()), crowd);
  };
  compare(
      {"despawn_all", "entt", crowd, heavy_pairs}, ours, [&] { twins.registry.clear(); }, refill_ours,
      refill_theirs);
  require_same("despawn_all", twins.world.size(), static_cast<double>(twins.positions.size()));
}

constexpr std::array workloads{
    Workload{"systems", systems},
    Workload{"get", [] { get<false>("get"); }},
    Workload{"get_spread", [] { get<false>("get_spread", true); }},
    Workload{"get_checked", [] { get<true>("get_checked"); }},
    Workload{"add_remove", [] { add_remove<Storage::Sparse>("add_remove"); }},
    Workload{"add_remove_table", [] { add_remove<Storage::Table>("add_remove_table"); }},
    Workload{"add_remove_table_small", [] { add_remove<Storage::Table>("add_remove_table_small", 5000); }},
    Workload{"despawn_all", despawn_all},
    Workload{"churn", [] { churn<false>("churn"); }},
    Workload{"churn_commands", [] { churn<true>("churn_commands"); }},
};

}  // namespace

std::span<const Workload> entt_workloads() { return workloads; }

}  // namespace shardwake::bench
