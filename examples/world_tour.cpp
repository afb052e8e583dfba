// What a world can do without an app: storage, queries, hooks, relations, and snapshots.
#include <algorithm>
#include <cassert>

#include "ecs/ecs.hpp"

using namespace shardwake::ecs;

struct Health {
  int points;
};
ECS_REFLECT(Health, points);

struct Burning {
  static constexpr auto storage = Storage::Sparse;  // It comes and goes often.
  int damage;
};
ECS_REFLECT(Burning, damage);

struct Rock {};

auto rock(int points) { return std::tuple{Rock{}, Health{points}}; }  // A bundle.

void query(World& world) {
  const Entity lit = world.spawn(rock(9), Burning{2});
  world.spawn_many(100, rock(5));

  for (auto [health, fire] : world.query<Health&, const Burning*>())
    if (fire) health.points -= fire->damage;

  world.query<Health&>().each_chunk([](std::span<Health> column) {
    for (Health& health : column) health.points += 1;
  });

  const auto [health] = world.query<const Health&, With<Burning>>().single();
  assert(health.points == 8 && world.get<Health>(lit) == &health);

  assert(std::ranges::count_if(world.query<const Burning*>(), [](auto row) { return std::get<0>(row); }) ==
         1);
}

void relate(World& world) {
  const Entity ship = world.spawn(Name{"player"});
  const Entity turret = world.spawn(Parent{ship});
  world.join(turret, "weapons");
  assert(world.group("weapons").size() == 1);

  world.despawn(world.find("player"));
  assert(!world.alive(turret) && world.group("weapons").empty());
}

void hook(World& world) {
  world.on_remove<Burning>([](World& in, Entity entity) { in.commands().insert(entity, Name{"scorched"}); });
  const Entity torch = world.spawn(Burning{1});
  world.remove<Burning>(torch);
  assert(world.find("scorched") == torch);
}

void rewind_time(World& world) {
  const Snapshot before = world.snapshot();
  const Entity first = world.spawn(rock(1));
  const uint64_t hash = world.hash();

  world.restore(before);
  const Entity second = world.spawn(rock(1));
  assert(second == first && world.hash() == hash);
}

void roll_back(World& world) {
  std::array<Snapshot, 8> history;
  for (int tick = 0; tick < 100; ++tick) world.snapshot(history[tick % history.size()]);
}

void clear(World& world) {
  world.despawn_all(world.query<With<Rock>>());
  world.shrink_to_fit();
  assert(world.query<With<Rock>>().empty());
}

int main() {
  World world;
  query(world);
  relate(world);
  hook(world);
  rewind_time(world);
  roll_back(world);
  clear(world);
}
