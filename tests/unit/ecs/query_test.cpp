#include <algorithm>
#include <ranges>

#include "support.hpp"

namespace shardwake::ecs::test {
namespace {

struct Cast {
  World world;
  Entity plain = world.spawn(Health{1});
  Entity enemy = world.spawn(Health{2}, Enemy{});
  Entity burning = world.spawn(Health{3}, Burning{30});
  Entity both = world.spawn(Health{4}, Enemy{}, Burning{40}, Position{});
};

TEST_CASE_FIXTURE(Cast, "filters mix table and sparse components") {
  CHECK(ids_in(world.query<Entity>()) == Ids{plain, burning, enemy, both});
  CHECK(ids_in(world.query<Entity, With<Enemy>, Without<Position>>()) == Ids{enemy});
  CHECK(ids_in(world.query<Entity, With<Enemy, Burning>>()) == Ids{both});
  CHECK(ids_in(world.query<Entity, Without<Burning>>()) == Ids{plain, enemy});
  CHECK(ids_in(world.query<Entity, With<Stunned>>()).empty());
  CHECK(world.query<With<Burning>>().size() == 2);
  CHECK(world.query<With<Score>>().empty());
}

TEST_CASE_FIXTURE(Cast, "optional terms are null where the component is absent") {
  for (auto [health, fire, marker] : world.query<Health&, const Burning*, const Enemy*>())
    health.points += (fire ? fire->ticks : 0) + (marker ? 100 : 0);
  std::vector<int> points;
  world.query<const Health&>().each([&](const Health& health) { points.push_back(health.points); });
  CHECK(points == std::vector{1, 33, 102, 144});
}

TEST_CASE_FIXTURE(Cast, "get finds one entity's row only if it matches") {
  const auto query = world.query<Health&, Burning&, With<Enemy>>();
  CHECK(std::get<1>(*query.get(both)).ticks == 40);
  CHECK(!query.get(enemy));
  CHECK(!query.get(burning));
  const auto healthy = world.query<const Health&>();
  const Entity late = world.spawn(Health{9}, Score{});  // In a table that the queries have not met.
  CHECK(std::get<0>(*healthy.get(late)).points == 9);
  CHECK(!healthy.get({1000, 1}));
  world.despawn(both);
  CHECK(!query.contains(both));
  CHECK(!healthy.get(both));
}

TEST_CASE_FIXTURE(Cast, "single names what it expected") {
  CHECK(std::get<0>(world.query<Entity, With<Position>>().single()) == both);
  CHECK(error_of([&] { world.query<Score&>().single(); }) ==
        "NoMatch: a query expected a single entity with Score");
  CHECK(error_of([&] { world.query<Health&, With<Enemy>>().single(); }) ==
        "SeveralMatches: a query expected a single entity with Health Enemy");
  CHECK(!world.query<Health&>().try_single());
  CHECK(world.query<Position&>().try_single());
}

TEST_CASE_FIXTURE(Cast, "each_chunk hands out whole aligned columns, and no empty tables") {
  world.spawn_many(98, Health{});
  world.despawn(enemy);
  std::vector<size_t> sizes;
  world.query<Health&, const Position*>().each_chunk(
      [&](std::span<Health> healths, std::span<const Position> places) {
        CHECK(reinterpret_cast<uintptr_t>(healths.data()) % 16 == 0);
        sizes.insert(sizes.end(), {healths.size(), places.size()});
      });
  CHECK(sizes == std::vector<size_t>{100, 0, 1, 1});
  CHECK(world.occupied_tables().size() == 2);
}

TEST_CASE_FIXTURE(Cast, "a direct structural change during iteration is refused") {
  const Snapshot snapshot = world.snapshot();
  const std::vector<std::function<void()>> changes{
      [&] { world.spawn(); },
      [&] { world.spawn_many(2, Health{}); },
      [&] { world.reserve<Health>(1000); },
      [&] { world.despawn(plain); },
      [&] { world.insert(plain, Enemy{}); },
      [&] { world.insert(plain, Burning{}); },
      [&] { world.remove<Burning>(both); },
      [&] { world.restore(snapshot); },
      [&] { world.shrink_to_fit(); },
      [&] { world.despawn_all(world.query<Entity>()); },
  };
  const uint64_t before = world.hash();
  for (const auto& change : changes) {
    for ([[maybe_unused]] auto row : world.query<Health&>())
      REQUIRE(error_of(change).starts_with("ChangeDuringIteration"));
    CHECK(error_of([&] {
            world.query<Entity>().each([&](Entity) { change(); });
          }).starts_with("ChangeDuringIteration"));
  }
  CHECK(world.hash() == before);
  CHECK(world.despawn(plain));
}

void overlapping(Query<Health&, With<Enemy>> /*enemies*/, Query<Health&> /*all*/) {}
void disjoint(Query<Health&, With<Enemy>> /*enemies*/, Query<Health&, Without<Enemy>> /*others*/) {}
void scores_twice(Res<Score> /*reader*/, ResMut<Score> /*writer*/) {}
void echoes(EventReader<Score> /*reader*/, EventWriter<Score> /*writer*/) {}

TEST_CASE("a query follows its tables, however many others fill and empty between two looks") {
  World world;
  const auto query = world.query<Entity, const Health&>();
  for (int others = 0; others < 40; ++others) {
    CAPTURE(others);
    const Entity entity =
        others < 20 || others % 2 == 0 ? world.spawn(Health{others}) : world.spawn(Health{others}, Enemy{});
    for (int i = 0; i < others; ++i) world.despawn(world.spawn(Score{}));
    REQUIRE(ids_in(query) == Ids{entity});
    REQUIRE(std::get<1>(query.get(entity).value()).points == others);
    world.despawn(entity);
    const Entity stranger = world.spawn(Score{});
    REQUIRE((query.empty() && !query.get(entity) && !query.get(stranger)));
    world.despawn(stranger);
  }
}

TEST_CASE("aliasing writes are refused") {
  App app;
  CHECK(error_of([&] { app.add_systems<overlapping>(Schedule::Tick); }) ==
        "AliasedAccess: overlapping reaches Health through two parameters, and writes it");
  CHECK(error_of([&] { app.add_systems<scores_twice>(Schedule::Tick); }).starts_with("AliasedAccess"));
  CHECK(error_of([&] { app.add_systems<echoes>(Schedule::Tick); }).starts_with("AliasedAccess"));
  CHECK(error_of([&] { app.world().query<Health&, const Health*>(); }).starts_with("AliasedAccess"));
  CHECK(error_of([&] { app.add_systems<disjoint>(Schedule::Tick); }).empty());
}

template <class T>
void log_changes(Query<Entity, Added<T>> added, Query<Entity, Changed<T>> changed, ResMut<Log> log) {
  for (auto [entity] : added) log->text += '+' + std::to_string(entity.index);
  for (auto [entity] : changed) log->text += '~' + std::to_string(entity.index);
}

TEST_CASE_TEMPLATE("Added and Changed report each change once", T, Health, Burning) {
  LoggingApp app;
  World& world = app.world();
  const Entity first = world.spawn(T{});
  app.add_systems<log_changes<T>>(Schedule::Tick);
  const Entity second = world.spawn(T{});
  CHECK(app.said_in_tick() == "+0+1~0~1");

  world.get<const T>(first);
  world.insert(second, Enemy{});
  for ([[maybe_unused]] auto row : world.query<const T&>()) continue;
  CHECK(app.said_in_tick().empty());

  world.get<T>(first);
  CHECK(app.said_in_tick() == "~0");
  world.insert(second, T{});
  CHECK(app.said_in_tick() == "~1");
  world.query<T&, With<Enemy>>().each([](T&) {});
  CHECK(app.said_in_tick() == "~1");
  for (auto [entity, value] : world.query<Entity, Mut<T>>())
    if (entity == first) value.write();
  CHECK(app.said_in_tick() == "~0");
  world.remove<T>(first);
  world.insert(first, T{});
  CHECK(app.said_in_tick() == "+0~0");
}

TEST_CASE_TEMPLATE("Removed reports each loss once, by removal or death but not by replacement", T, Health,
                   Burning, Enemy, Name) {
  LoggingApp app;
  World& world = app.world();
  const auto log_losses = [](Removed<T> losses, ResMut<Log> log) {
    for (const Entity entity : losses) log->text += to_string(entity) + ' ';
  };
  app.add_systems(Schedule::Tick, log_losses, log_losses);
  const Entity first = world.spawn(T{});
  world.insert(first, T{});
  CHECK(app.said_in_tick().empty());
  world.remove<T>(first);
  world.remove<T>(first);
  world.despawn(world.spawn(T{}));
  world.spawn(T{});
  world.despawn_all(world.query<With<T>>());
  const Snapshot unread = app.snapshot();
  CHECK(app.said_in_tick() == "0v1 1v1 1v2 0v1 1v1 1v2 ");
  CHECK(app.said_in_tick().empty());
  app.restore(unread);
  CHECK(app.said_in_tick() == "0v1 1v1 1v2 0v1 1v1 1v2 ");
}

TEST_CASE_FIXTURE(Cast, "a query is a standard range") {
  using Healths = Query<Entity, const Health&>;
  static_assert(std::ranges::forward_range<Healths> && std::ranges::view<Healths> &&
                std::ranges::sized_range<Healths>);
  const auto points = [](Healths::Row row) { return std::get<1>(row).points; };
  const Healths healths = world.query<Entity, const Health&>();
  CHECK(std::get<0>(*std::ranges::max_element(healths, {}, points)) == both);
  CHECK(std::get<0>(*std::ranges::find(world.query<Entity, const Health&>(), 2, points)) == enemy);
  CHECK(std::ranges::count_if(world.query<Entity, With<Burning>>(),
                              [&](auto row) { return std::get<0>(row) != both; }) == 1);
  CHECK(
      std::ranges::equal(healths | std::views::transform(points) | std::views::drop(1), std::array{3, 2, 4}));
  for (Health& health : world.query<Health&>() | std::views::elements<0>) health.points = 0;
  CHECK(world.get<Health>(plain)->points == 0);
  CHECK(world.despawn(plain));  // Every copy of an iterator has let go of its lock.
}

TEST_CASE_TEMPLATE("despawn_all is despawning each match in turn", Filter, With<Enemy>, With<Position>,
                   With<Health>, With<Burning>, Without<Burning>, With<Score>, With<>) {
  std::array<Cast, 2> casts;
  for (Cast& cast : casts) {
    cast.world.despawn(cast.both);
    cast.world.spawn_many(20, Position{});
    cast.world.spawn(Parent{cast.plain}, CountedInTable(1));
    cast.world.spawn_many(20, Position{}, Enemy{});
  }
  const Ids matches = ids_in(casts[0].world.query<Entity, Filter>());
  for (const Entity entity : matches) casts[0].world.despawn(entity);
  CHECK(casts[1].world.despawn_all(casts[1].world.query<Filter>()) == matches.size());
  CHECK(casts[1].world.query<Filter>().empty());
  CHECK(casts[1].world.hash() == casts[0].world.hash());
}

void heal_the_hurt(Query<Health&, Changed<Health>> hurt) {
  for (auto [health] : hurt) ++health.points;
}

TEST_CASE("a system does not see its own writes, and changes wait for one that is switched off") {
  App app;
  app.add_systems<heal_the_hurt>(Schedule::Tick);
  const Entity entity = app.world().spawn(Health{});
  app.set_enabled<heal_the_hurt>(false);
  app.tick();
  app.set_enabled<heal_the_hurt>(true);
  app.tick();
  app.tick();
  CHECK(app.world().get<Health>(entity)->points == 1);
}

}  // namespace
}  // namespace shardwake::ecs::test
