// What a large or demanding program reaches for: its own memory, exact change detection, checked order,
// resources that come and go, lambdas, and errors as exceptions.
#include <array>
#include <cassert>
#include <memory_resource>
#include <stdexcept>
#include <string>

#include "ecs/ecs.hpp"

using namespace shardwake::ecs;

enum class Step { Weather };
struct Height {
  int metres;
};
struct Flood {
  int level;
};
struct Moves {
  int count = 0;
};

void float_up(Query<Mut<Height>> boats, Res<Flood> flood) {
  for (auto [height] : boats)
    if (height->metres < flood->level) height.write().metres = flood->level;
}

void count_moves(Query<Changed<Height>> moved, ResMut<Moves> moves) { moves->count = moved.size(); }

void flood_the_harbour() {
  static std::array<std::byte, 1 << 20> block;
  std::pmr::monotonic_buffer_resource memory(block.data(), block.size());
  App app(/*threads=*/1, &memory);

  app.insert_resource(Moves{});
  app.add_sets<Step::Weather>(Schedule::Tick, Order::Free);
  app.add_systems<count_moves>(Step::Weather);
  app.add_systems<float_up>(Step::Weather).before<count_moves>().run_if<resource_exists<Flood>>();

  World& world = app.world();
  for (int metres = 0; metres < 10; ++metres) world.spawn(Height{metres});
  app.tick();
  world.insert_resource(Flood{3});
  app.tick();
  assert(world.resource<Moves>().count == 3);
  world.remove_resource<Flood>();
  world.spawn(Height{0});
  app.tick();
  assert(world.query<const Height&>().size() == 11 && world.resource<Moves>().count == 1);
}

void count_wrecks() {
  App app;
  size_t wrecks = 0;
  app.add_systems(Schedule::Tick, [&wrecks](Removed<Height> sunk) { wrecks += sunk.size(); });

  app.world().despawn(app.world().spawn(Height{0}));
  app.tick();
  assert(wrecks == 1);
}

std::string ask_for_what_is_missing() {
  set_error_handler([](Error, std::string_view message) { throw std::logic_error(std::string(message)); });
  try {
    World().resource<Flood>();
  } catch (const std::logic_error& error) {
    return error.what();
  }
  return {};
}

int main() {
  flood_the_harbour();
  count_wrecks();
  assert(ask_for_what_is_missing().starts_with("MissingResource"));
}
