// What a query costs over the same loop on plain arrays, and what a second thread gains.
#include <array>
#include <cmath>

#include "components.hpp"
#include "ecs/ecs.hpp"
#include "ecs/query/thread_pool.hpp"
#include "measure.hpp"

namespace shardwake::bench {
namespace {

using namespace ecs;

template <int>
struct Letter {
  float value;
};

void move(Query<Position&, const Velocity&> movers) {
  for (auto [position, velocity] : movers) advance(position, velocity);
}

void move_each(Query<Position&, const Velocity&> movers) {
  movers.each([](Position& position, const Velocity& velocity) { advance(position, velocity); });
}

double sum_of_x(const World& world) {
  double sum = 0;
  for (auto [position] : world.query<const Position&>()) sum += position.x;
  return sum;
}

void compare_with_arrays(const char* workload, World& world, const SystemInfo& loop = system_info<move>) {
  Arrays arrays(world.size());
  System system(world, {&loop});
  system.prepare();
  compare(
      {workload, "arrays", static_cast<double>(world.size())}, [&] { system.call(); },
      [&] { arrays.move(); });

  double sum = 0;
  for (const Position& position : arrays.positions) sum += position.x;
  require_same(workload, sum_of_x(world), sum);
}

template <class... Extra>
void add_movers(World& world, size_t count) {
  for (size_t i = 0; i < count; ++i)
    world.spawn(Position{}, velocity_of(world.size()), Health{100}, Extra{}...);
}

void iterate(const char* workload, size_t count, const SystemInfo& loop = system_info<move>) {
  World world;
  add_movers(world, count);
  compare_with_arrays(workload, world, loop);
}

void iterate_fragmented() {
  World world;
  [&]<int... Index>(std::integer_sequence<int, Index...>) {
    (add_movers<Letter<Index>>(world, 100), ...);
  }(std::make_integer_sequence<int, 26>{});
  compare_with_arrays("iterate_fragmented", world);
}

template <int>
struct Flat {
  float x, y;
};
using Place = Flat<0>;
using Pace = Flat<1>;

void slide(Place& place, const Pace& pace) {
  place.x += pace.x * step;
  place.y += pace.y * step;
}

void slide_all(Query<Place&, const Pace&> movers) {
  for (auto [place, pace] : movers) slide(place, pace);
}

[[gnu::noinline]] void slide_arrays(Place* places, const Pace* paces, size_t count) {
  for (size_t i = 0; i < count; ++i) slide(places[i], paces[i]);
}

void iterate_2d() {
  constexpr size_t count = 100'000;
  World world;
  std::vector<Place> places(count);
  std::vector<Pace> paces;
  for (size_t i = 0; i < count; ++i) world.spawn(Place{}, paces.emplace_back(Pace{velocity_of(i).x, 1}));
  System system(world, {&system_info<slide_all>});
  system.prepare();
  compare(
      {"iterate_2d", "arrays", count}, [&] { system.call(); },
      [&] { slide_arrays(places.data(), paces.data(), places.size()); });
  for (auto [entity, place] : world.query<Entity, const Place&>())
    require_same("iterate_2d", place.x, places[entity.index].x);
}

// Enough arithmetic for each entity that memory is not the limit.
void orbit(Query<Position&, Velocity&> bodies) {
  bodies.par_each([](Position& position, Velocity& velocity) {
    for (int substep = 0; substep < 4; ++substep) {
      const float softened = position.x * position.x + position.y * position.y + 1;
      const float pull = step / (softened * std::sqrt(softened));
      velocity.x -= position.x * pull;
      velocity.y -= position.y * pull;
      advance(position, velocity);
    }
  });
}

void two_threads() {
  if (!ThreadPool::available) return;
  constexpr size_t count = 100'000;
  App serial(1);
  App parallel(2);
  for (App* app : {&serial, &parallel}) {
    app->add_systems<orbit>(Schedule::Tick);
    add_movers(app->world(), count);
  }
  compare({"two_threads", "one_thread", count}, [&] { parallel.tick(); }, [&] { serial.tick(); });
  require_same("two_threads", sum_of_x(parallel.world()), sum_of_x(serial.world()));
}

constexpr std::array workloads{
    Workload{"iterate", [] { iterate("iterate", 100'000); }},
    Workload{"iterate_2d", iterate_2d},
    Workload{"iterate_small", [] { iterate("iterate_small", 64); }},
    Workload{"iterate_fragmented", iterate_fragmented},
    Workload{"iterate_million", [] { iterate("iterate_million", 1'000'000); }},
    Workload{"iterate_each", [] { iterate("iterate_each", 100'000, system_info<move_each>); }},
    Workload{"two_threads", two_threads},
};

}  // namespace

std::span<const Workload> array_workloads() { return workloads; }

}  // namespace shardwake::bench
