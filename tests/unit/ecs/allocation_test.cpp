// Replaces the global allocator of the whole test program, in order to count its calls.
#include <atomic>
#include <cstdlib>
#include <new>

#include "colony.hpp"

namespace {

std::atomic<size_t> allocations = 0;

void* allocate(size_t size, size_t alignment) {
  ++allocations;
  return std::aligned_alloc(alignment, (size / alignment + 1) * alignment);
}

}  // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
void* operator new(size_t size) { return allocate(size, 16); }
void* operator new(size_t size, std::align_val_t alignment) {
  return allocate(size, static_cast<size_t>(alignment));
}
void* operator new(size_t size, const std::nothrow_t&) noexcept { return allocate(size, 16); }
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, size_t) noexcept { std::free(memory); }
void operator delete(void* memory, std::align_val_t) noexcept { std::free(memory); }
void operator delete(void* memory, size_t, std::align_val_t) noexcept { std::free(memory); }
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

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
