// Also built alone as test_ecs_threads, under ThreadSanitizer.
#include <latch>
#include <thread>

#include "colony.hpp"
#include "ecs/query/thread_pool.hpp"

namespace shardwake::ecs::test {
namespace {

TEST_CASE("the result is identical on 1, 2 and 8 threads") {
  std::vector<uint64_t> hashes;
  for (const int threads : {1, 2, 8}) {
    App app(threads);
    colony::build(app, 7000);
    hashes.push_back(colony::hash_after(app, 12));
  }
  CHECK(hashes[1] == hashes[0]);
  CHECK(hashes[2] == hashes[0]);
}

#if ECS_THREADS

/// Whoever arrives waits for a second thread, so these tests end only if the work really overlaps.
struct Meeting {
  std::latch* both_here;
};

template <class T>
void meet(Query<T&> /*own*/, Res<Meeting> meeting) {
  meeting->both_here->arrive_and_wait();
}

TEST_CASE("systems that do not conflict run at the same time") {
  std::latch both_here(2);
  App app(2);
  app.insert_transient(Meeting{&both_here});
  app.add_systems<meet<Position>, meet<Health>>(Schedule::Tick);
  app.tick();
  CHECK(both_here.try_wait());
}

TEST_CASE("a large query is split across the threads") {
  std::latch both_here(2);
  App app(2);
  app.world().spawn_many(10'000, Health{});
  app.world().query<Entity, Health&>().par_each([&](Entity entity, Health& health) {
    if (entity.index == 0 || entity.index == 9999) both_here.arrive_and_wait();
    ++health.points;
  });
  for (auto [health] : app.world().query<const Health&>()) REQUIRE(health.points == 1);
}

TEST_CASE("a conflict or a system with commands ends a batch") {
  App app(2);
  colony::build(app, 0);
  std::string batches;
  for (const ScheduledSystem* entry : app.systems(Schedule::Tick))
    batches += (entry->joins_previous ? " " : "|") + std::string(entry->system.info().name);
  CHECK(batches.substr(1) == "mourn|drift wither tally|reap");
}

template <class T>
void expect_one(Query<T&> query) {
  query.single();
}

TEST_CASE("an error on another thread reaches the caller") {
  App app(4);
  app.add_systems<expect_one<Position>, expect_one<Health>>(Schedule::Tick);
  CHECK(error_of([&] { app.tick(); }).starts_with("NoMatch"));
}

TEST_CASE("separate worlds run on separate threads") {
  std::array<uint64_t, 2> hashes{};
  const auto simulate = [](uint64_t* hash) {
    App app;
    colony::build(app, 50);
    *hash = colony::hash_after(app, 20);
  };
  std::thread other(simulate, &hashes[0]);
  simulate(&hashes[1]);
  other.join();
  CHECK(hashes[0] == hashes[1]);
}

#endif

}  // namespace
}  // namespace shardwake::ecs::test
