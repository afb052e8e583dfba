#include <limits>

#include "colony.hpp"

namespace shardwake::ecs::test {
namespace {

void onlooker(Query<const Position&, Changed<Position>> moved, EventReader<colony::Died> deaths,
              ResMut<Log> log) {
  log->text = std::to_string(moved.size() + deaths.size());
}

TEST_CASE("a restored app goes on identically, whatever it did meanwhile") {
  App original;
  colony::build(original, 60);
  colony::hash_after(original, 20);
  const Snapshot snapshot = original.snapshot();
  const uint64_t later = colony::hash_after(original, 40);
  CHECK(snapshot.bytes() > 60 * sizeof(Position));

  original.world().spawn(Score{}, Stunned{});
  original.insert_resource(Health{});
  original.restore(snapshot);
  CHECK(colony::hash_after(original, 40) == later);

  App fresh;
  colony::build(fresh, 0);
  fresh.restore(snapshot);
  CHECK(colony::hash_after(fresh, 40) == later);
}

TEST_CASE("per-frame systems and transient resources change no result") {
  App plain;
  LoggingApp watched;
  colony::build(plain, 60);
  colony::build(watched, 60);
  watched.add_systems<onlooker>(Schedule::Frame);
  for (int tick = 0; tick < 40; ++tick) {
    for (int frame = 0; frame < tick % 3; ++frame) watched.frame();
    if (tick == 15) watched.restore(plain.snapshot());
    if (tick == 30) plain.restore(watched.snapshot());
    REQUIRE(colony::hash_after(watched, 1) == colony::hash_after(plain, 1));
  }
  CHECK(!watched.said().empty());
}

TEST_CASE("the hash is the same on every compiler and platform") {
  App app;
  colony::build(app, 60);
  CHECK(colony::hash_after(app, 60) == 7440381616215060895U);
}

TEST_CASE("a snapshot of other systems is refused") {
  App app;
  colony::build(app, 5);
  const uint64_t before = colony::hash_after(app, 1);
  CHECK(error_of([&] { app.restore(App().snapshot()); }).starts_with("ForeignSnapshot"));
  CHECK(error_of([&] { app.restore(app.world().snapshot()); }).starts_with("ForeignSnapshot"));
  CHECK(app.world().hash() == before);
}

TEST_CASE("a snapshot taken into a copy leaves the original, and one that fails is empty") {
  World world;
  const Entity entity = world.spawn(Health{1}, Name{"first"});
  const Snapshot first = world.snapshot();
  Snapshot reused = first;
  world.insert(entity, Health{2}, Name{"second"}, CountedSparsely(1));
  world.snapshot(reused);
  world.restore(first);
  CHECK(world.get<Health>(world.find("first"))->points == 1);
  CHECK(CountedSparsely::living == 1);
  world.snapshot(reused);
  CHECK(CountedSparsely::living == 0);

  struct Ticket {
    Ticket() = default;
    Ticket(Ticket&&) = default;
    int number = 0;
  };
  world.spawn(Ticket{});
  CHECK(error_of([&] { world.snapshot(reused); }) == "NotCopyable: Ticket is move-only");
  world.restore(reused);
  CHECK(world.hash() == World().hash());
}

struct Roll {
  std::vector<CountedInTable> members;  // It claims to be assignable, and is not.
};
ECS_REFLECT(Roll, members);

struct Tree {
  std::vector<Tree> branches;
};
ECS_REFLECT(Tree, branches);

TEST_CASE("values that cannot be assigned, or that hold their own type, are copied afresh") {
  World world;
  const Entity entity = world.spawn(Roll{{CountedInTable(5)}}, Tree{{{}, {}}});
  Snapshot snapshot = world.snapshot();
  world.snapshot(snapshot);
  world.insert(entity, Roll{}, Tree{});
  world.restore(snapshot);
  CHECK(world.get<Roll>(entity)->members.at(0).value == 5);
  CHECK(world.get<Tree>(entity)->branches.size() == 2);
}

TEST_CASE("names and groups are restored") {
  World world;
  const Entity player = world.spawn(Name{"player"}, Groups{{"red"}});
  const Snapshot snapshot = world.snapshot();
  world.restore(Snapshot());
  CHECK(world.hash() == World().hash());
  CHECK(!world.find("player"));
  world.restore(snapshot);
  CHECK(world.find("player") == player);
  CHECK(world.group("red").size() == 1);
}

struct Everything {
  bool flag = false;
  int8_t small = 0;
  Storage choice = Storage::Table;
  double real = 0;
  Entity target{};
  std::array<Position, 2> pair{};
  std::optional<int> maybe{};
  std::vector<size_t> list{};
  std::string text{};
};
ECS_REFLECT(Everything, flag, small, choice, real, target, pair, maybe, list, text);

template <class... Parts>
uint64_t hash_of(const Parts&... parts) {
  World world;
  world.spawn(parts...);
  return world.hash();
}

TEST_CASE("every field and marker counts in the hash, and the sign of zero does not") {
  const std::vector<uint64_t> hashes{
      hash_of(Everything{}),
      hash_of(Everything{.flag = true}),
      hash_of(Everything{.small = -1}),
      hash_of(Everything{.choice = Storage::Sparse}),
      hash_of(Everything{.real = 0.5}),
      hash_of(Everything{.target = {0, 1}}),
      hash_of(Everything{.pair = {{{}, {0, 1}}}}),
      hash_of(Everything{.maybe = 0}),
      hash_of(Everything{.list = {0}}),
      hash_of(Everything{.text = "a"}),
      hash_of(Everything{}, Enemy{}),
      hash_of(Everything{}, Stunned{}),
  };
  for (const uint64_t hash : hashes) CHECK(std::count(hashes.begin(), hashes.end(), hash) == 1);
  CHECK(hash_of(Everything{.real = -0.0}) == hashes[0]);
  CHECK(hash_of(Health{1}, Score{2}) == hash_of(Score{2}, Health{1}));
  CHECK(hash_of(Health{1}, Score{2}) != hash_of(Health{2}, Score{1}));
  CHECK(error_of([] { hash_of(Log{}); }).starts_with("NotReflected: Log"));
}

template <auto>
struct Tag {};
template <class>
struct Of {};
template <class, size_t>
struct Mixed {};
template <int>
struct Outer {
  struct Inner {};
};

TEST_CASE("a template's arguments count in the hash, alike on every compiler") {
  const std::vector<uint64_t> hashes{hash_of(Tag<1>{}),
                                     hash_of(Tag<2>{}),
                                     hash_of(Tag<size_t{3}>{}),
                                     hash_of(Tag<Storage::Table>{}),
                                     hash_of(Tag<'x'>{}),
                                     hash_of(Of<Health>{}),
                                     hash_of(Of<Everything>{}),
                                     hash_of(Of<int64_t>{}),
                                     hash_of(Of<uint64_t>{}),
                                     hash_of(Of<Tag<1>>{}),
                                     hash_of(Of<Tag<2>>{}),
                                     hash_of(Of<std::string>{}),
                                     hash_of(Of<const Health*>{}),
                                     hash_of(Mixed<Health, 1>{}),
                                     hash_of(Mixed<Health, 2>{}),
                                     hash_of(Mixed<Score, 1>{}),
                                     hash_of(Outer<1>::Inner{}),
                                     hash_of(Outer<-1>::Inner{}),
                                     hash_of(uint64_t{0}),
                                     hash_of(int16_t{0}),
                                     hash_of(Everything{.real = std::numeric_limits<double>::quiet_NaN()})};
  uint64_t all = 0;
  for (const uint64_t hash : hashes) {
    CHECK(std::count(hashes.begin(), hashes.end(), hash) == 1);
    all = mix_hash(all, hash);
  }
  CHECK(all == 17423496084705043833U);
  CHECK(hash_of(Everything{.real = -std::numeric_limits<double>::quiet_NaN()}) == hashes.back());
}

TEST_CASE("reflection gives short names and fields") {
  CHECK(std::string(type_name<State<Storage>>) == "State<Storage>");
  CHECK(std::string(value_name<onlooker>) == "onlooker");
  CHECK(std::string(value_name<Schedule::Tick>) == "Tick");
  CHECK(std::string(shape_of<Schedule>.enumerators) == "Startup,Tick,Frame,Shutdown");
  CHECK(shape_of<Schedule>.count == 4);
  CHECK(!shape_of<std::byte>.enumerators);
  const Field& field = shape_of<Position>.fields()[1];
  CHECK(std::string(field.name) == "y");
  CHECK(field.offset == 4);
  CHECK(field.shape->kind == Shape::Kind::Float);
}

}  // namespace
}  // namespace shardwake::ecs::test
