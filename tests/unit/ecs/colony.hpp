// A small simulation that uses every kind of state that an app has, and whose outcome depends on the order of
// all of it: rows, ids, events, locals and change ticks.
#pragma once

#include "support.hpp"

namespace shardwake::ecs::test::colony {

struct Died {
  Entity entity;
};

inline void found(World& world) {
  for (int i = 0; i < world.resource<Score>().value; ++i) world.spawn(Position{}, Health{1 + i % 23});
}

inline void mourn(EventReader<Died> deaths, Local<uint32_t> seed, Commands& commands) {
  for (const Died& death : deaths) {
    *seed = *seed * 1664525 + death.entity.index + death.entity.generation;
    const Entity born = commands.spawn(Position{}, Health{static_cast<int>(1 + *seed % 23)});
    if (*seed % 3 == 0) commands.insert(born, Burning{2});
    if (*seed % 5 == 0) commands.insert(born, Enemy{});
    if (*seed % 7 == 0) commands.spawn(Parent{born}, Position{});
  }
}

inline void drift(Query<Entity, Position&> cells) {
  cells.par_each(
      [](Entity entity, Position& position) { position.x += static_cast<float>(entity.index % 5); });
}

inline void wither(Query<Health&, const Burning*> cells) {
  cells.par_each(
      [](Health& health, const Burning* burning) { health.points -= burning ? burning->ticks : 1; });
}

inline void tally(Query<Entity, Added<Enemy>> newcomers, ResMut<Score> score) {
  for (auto [entity] : newcomers)
    score->value = (score->value * 31 + static_cast<int>(entity.index)) % 100'003;
}

inline void reap(Query<Entity, const Health&, Changed<Health>> cells, EventWriter<Died> deaths,
                 Commands& commands) {
  for (auto [entity, health] : cells) {
    if (health.points > 0) continue;
    commands.despawn(entity);
    deaths.send({entity});
  }
}

inline void build(App& app, int cells) {
  app.insert_resource(Score{cells});
  app.add_systems<found>(Schedule::Startup);
  app.add_systems<mourn, drift, wither, tally, reap>(Schedule::Tick);
}

inline uint64_t hash_after(App& app, int ticks) {
  for (int i = 0; i < ticks; ++i) app.tick();
  return app.world().hash();
}

}  // namespace shardwake::ecs::test::colony
