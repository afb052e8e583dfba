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

}  // namespace shardwake::ecs::test
