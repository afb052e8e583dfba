#include "plugin.hpp"

using namespace shardwake::ecs;

struct Cargo {
  char hold[4096];
};

extern "C" bool call_from_plugin(int number, App& app, Entity entity) {
  set_error_handler(throw_error);
  World own;  // Always allowed. It also uses up the ids that the host gave to other types.
  own.spawn(Cargo{}, Health{});

  World& world = app.world();
  switch (number) {
    case 0: world.get<Health>(entity)->points += 1; break;
    case 1: world.insert(entity, Cargo{}); break;
    case 2: world.query<Health&>().each([](Health& health) { health.points += 1; }); break;
    case 3: world.commands().spawn(Cargo{}); break;
    case 4: world.insert_resource(Cargo{}); break;
    case 5: world.find_resource<Cargo>(); break;
    case 6: world.send(Cargo{}); break;
    case 7: app.add_systems(Schedule::Tick, [](Res<Cargo>) {}); break;
    case 8: world.remove<Cargo>(entity); break;
    default: return false;
  }
  return true;
}
