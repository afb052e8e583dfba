// Saving a world to bytes, and loading it into another.
#include <cassert>

#include "ecs/save.hpp"

using namespace shardwake::ecs;

struct Health {
  int points = 10;
};
ECS_REFLECT(Health, points);

struct Rock {};

int main() {
  World world;
  world.spawn(Rock{}, Health{3}, Name{"boulder"});

  const auto format = SaveFormat::of<Health, Rock>();
  std::vector<std::byte> bytes = format.save(world);

  World loaded;
  std::optional<LoadError> error = format.load(loaded, bytes);
  assert(!error && loaded.hash() == world.hash());

  bytes.pop_back();
  error = format.load(loaded, bytes);
  assert(error->message == "DamagedSave: it is cut short");
}
