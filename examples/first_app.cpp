// The smallest useful app: two components, an event, a resource, three systems and a plugin.
#include <cassert>

#include "ecs/ecs.hpp"

using namespace shardwake::ecs;

struct Lifetime {
  int ticks;
};
struct Laser {};  // A marker takes no storage.
struct Expired {
  Entity laser;
};
struct Misses {
  int count = 0;
};

void fire(Commands& commands) { commands.spawn(Laser{}, Lifetime{3}); }

void expire(Query<Entity, Lifetime&, With<Laser>> lasers, EventWriter<Expired> expired, Commands& commands) {
  for (auto [laser, lifetime] : lasers) {
    if (--lifetime.ticks > 0) continue;
    commands.despawn(laser);
    expired.send({laser});
  }
}

void count_misses(EventReader<Expired> expired, ResMut<Misses> misses) { misses->count += expired.size(); }

void weapons_plugin(App& app) {
  app.insert_resource(Misses{});
  app.add_systems<fire, expire, count_misses>(Schedule::Tick);
}

int main() {
  App app;
  app.add_plugin(weapons_plugin);
  for (int tick = 0; tick < 10; ++tick) app.tick();
  assert(app.world().resource<Misses>().count == 8);
}
