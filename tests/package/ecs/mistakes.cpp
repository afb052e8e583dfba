// Each macro turns on one mistake, which must not compile.
#include <atomic>

#include "ecs/ecs.hpp"

using namespace shardwake::ecs;

struct Health {
  int points;
};
struct Burning {
  static constexpr Storage storage = Storage::Sparse;
  int damage;
};
struct Rock {};
struct Document {
  bool immutable;
};
struct Crate {
  Storage storage;
};
struct Pinned {
  std::atomic<int> count;
};

void make_mistake([[maybe_unused]] World& world) {
#if defined(SPARSE_CHUNK)
  world.query<Health&, Burning&>().each_chunk([](std::span<Health>, std::span<Burning>) {});
#elif defined(MARKER_CHUNK)
  world.query<const Rock&>().each_chunk([](auto) {});
#elif defined(REPEATED_TERM)
  world.query<const Health&, const Health&>();
#elif defined(REMOVED_TERM)
  world.query<Entity, Removed<Health>>();
#elif defined(IMMUTABLE_FIELD)
  world.spawn(Document{true});
#elif defined(STORAGE_FIELD)
  world.spawn(Crate{});
#elif defined(PINNED_COMPONENT)
  world.spawn(Pinned{});
#elif defined(PINNED_RESOURCE)
  world.insert_transient(Pinned{});
#endif
}
