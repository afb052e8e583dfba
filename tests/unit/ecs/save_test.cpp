#include <fstream>
#include <random>

#include "saved_town.hpp"
#include "support.hpp"

namespace shardwake::ecs::test {
namespace {

using Bytes = std::vector<std::byte>;

std::string message_of(const std::optional<LoadError>& error) { return error ? error->message : ""; }

uint64_t hash_after_ticks(App& app, int ticks) {
  for (int tick = 0; tick < ticks; ++tick) app.tick();
  return app.world().hash();
}

TEST_CASE("a loaded app goes on identically, from any tick") {
  App original;
  town::build(original);
  for (int tick = 0; tick < 25; ++tick, original.tick()) {
    CAPTURE(tick);
    const Bytes bytes = town::format().save(original);
    App loaded;
    town::build(loaded);
    if (tick % 2 == 0) hash_after_ticks(loaded, 3);
    REQUIRE(message_of(town::format().load(loaded, bytes)).empty());
    REQUIRE(loaded.world().hash() == original.world().hash());
    const Snapshot now = original.snapshot();
    REQUIRE(hash_after_ticks(loaded, 20) == hash_after_ticks(original, 20));
    original.restore(now);
  }
}

TEST_CASE("a save of version 1 loads, and every compiler writes those bytes") {
  std::ifstream file("tests/unit/ecs/town-1.save", std::ios::binary);
  const std::string text(std::istreambuf_iterator<char>(file), {});
  const auto stored = std::as_bytes(std::span(text));
  CHECK(std::ranges::equal(stored, town::save_after(5)));
  App app;
  town::build(app);
  REQUIRE(message_of(town::format().load(app, stored)).empty());
  App unsaved;
  town::build(unsaved);
  CHECK(hash_after_ticks(unsaved, 55) == 5580306166661445346U);
  CHECK(hash_after_ticks(app, 50) == unsaved.world().hash());
}

TEST_CASE("a loaded world keeps its names, groups, free list and retired slots, and its own transients") {
  World world({}, 2);
  for (int i = 0; i < 3; ++i) world.despawn(world.spawn());
  const Entity ship = world.spawn(Name{"ship"}, Stunned{});
  const Entity turret = world.spawn(Parent{ship}, Groups{{"armed"}});
  world.join(ship, "armed");
  world.despawn(world.spawn());
  const auto format = SaveFormat::of<Stunned>();

  World loaded;
  loaded.insert_transient(Log{"kept"});
  loaded.spawn(Name{"gone"});
  REQUIRE(!format.load(loaded, format.save(world)));
  CHECK(format.save(loaded) == format.save(world));
  CHECK(!loaded.find("gone"));
  CHECK(loaded.resource<Log>().text == "kept");
  CHECK(std::ranges::equal(loaded.group("armed"), Ids{turret, ship}));
  for (World* each : {&world, &loaded}) each->despawn(each->find("ship"));
  for (int i = 0; i < 4; ++i) CHECK(loaded.spawn() == world.spawn());
}

namespace before {

struct Part {
  int wear;
  std::string maker;
};
ECS_REFLECT(Part, wear, maker);

struct Ship {
  int hull;
  std::vector<Part> parts;
  float speed;
  std::array<int, 3> ammo;
  std::vector<Part> spares;
};
ECS_REFLECT(Ship, hull, parts, speed, ammo, spares);

struct Flag {};

}  // namespace before

namespace after {

struct Part {
  int grade = 3;
  int wear = 0;
};
ECS_REFLECT(Part, grade, wear);

struct Ship {
  double speed = 0;
  int shield = 50;
  std::array<int8_t, 2> ammo{};
  std::vector<Part> parts{};
  uint8_t hull = 0;
};
ECS_REFLECT(Ship, speed, shield, ammo, parts, hull);

struct Flag {
  int colour = 9;
};
ECS_REFLECT(Flag, colour);

}  // namespace after

namespace unrelated {

struct Ship {
  std::string hull;
};
ECS_REFLECT(Ship, hull);

struct Flag {
  static constexpr Storage storage = Storage::Sparse;
};

}  // namespace unrelated

Bytes ship_with_hull(int hull) {
  World world;
  world.spawn(before::Ship{hull, {{4, "yard"}}, 1.5, {-1, 2, 3}, {{5, "dock"}}}, before::Flag{});
  return SaveFormat::of<before::Ship, before::Flag>().save(world);
}

TEST_CASE("a save survives fields that are added, removed, reordered and resized") {
  World world;
  const auto format = SaveFormat::of<after::Flag, after::Ship, Health>();
  REQUIRE(message_of(format.load(world, ship_with_hull(200))).empty());
  const auto [ship, flag] = world.query<const after::Ship&, const after::Flag&>().single();
  CHECK(ship.speed == 1.5);
  CHECK(std::array<int, 7>{ship.hull, ship.shield, ship.ammo[0], ship.ammo[1], ship.parts.at(0).grade,
                           ship.parts.at(0).wear, flag.colour} == std::array{200, 50, -1, 2, 3, 4, 9});
  CHECK(!SaveFormat::of<before::Ship, before::Flag>().load(world, format.save(world)));
}

template <class... Ts>
std::string refusal_of(const Bytes& bytes) {
  World world;
  return message_of(SaveFormat::of<Ts...>().load(world, bytes));
}

TEST_CASE("a save that does not fit the program is refused by name") {
  for (const int hull : {256, -1})
    CHECK(refusal_of<after::Ship, after::Flag>(ship_with_hull(hull)) ==
          "IncompatibleSave: hull cannot hold the number that was saved");
  const Bytes bytes = ship_with_hull(1);
  CHECK(refusal_of<after::Ship>(bytes) == "IncompatibleSave: Flag is not listed in the SaveFormat");
  CHECK(refusal_of<unrelated::Ship, after::Flag>(bytes) ==
        "IncompatibleSave: hull was saved as another kind of value");
  CHECK(refusal_of<after::Ship, unrelated::Flag>(bytes) ==
        "IncompatibleSave: Flag was saved in a table, and is sparse now");
  CHECK(refusal_of<>(detail::seal_save(town::body_of(bytes), 2)) ==
        "IncompatibleSave: version 2 of the format is not known to this program");

  App app;
  CHECK(message_of(town::format().load(app, town::save_after(1))) ==
        "IncompatibleSave: the number of systems is not as in the app that was saved");
  CHECK(message_of(town::format().load(app, town::format().save(app.world())))
            .starts_with("IncompatibleSave: it holds a world alone"));
  app.insert_resource(Score{});
  CHECK(error_of([&] { town::format().save(app); }).starts_with("NotReflected: Score must be listed"));
  CHECK(error_of([] { SaveFormat::of<before::Ship, after::Ship>(); }).starts_with("DuplicateComponent"));
}

TEST_CASE("a damaged save is refused by name") {
  Bytes bytes = ship_with_hull(1);
  CHECK(refusal_of<>({}) == "DamagedSave: it is empty");
  CHECK(refusal_of<>(Bytes(100, std::byte{'x'})) == "DamagedSave: it is not a saved world");
  for (size_t size = 4; size < bytes.size(); ++size)
    REQUIRE(refusal_of<>({bytes.begin(), bytes.begin() + size}) == "DamagedSave: it is cut short");
  for (std::byte& byte : bytes) {
    byte ^= std::byte{0x10};
    REQUIRE(refusal_of<>(bytes).starts_with("DamagedSave"));
    byte ^= std::byte{0x10};
  }
  bytes.push_back(std::byte{'\n'});
  CHECK(refusal_of<>(bytes) == "DamagedSave: it has bytes after its end");
}

TEST_CASE("a forged family is refused") {
  World world;
  const Entity root = world.spawn();
  const Entity child = world.spawn(Parent{root});
  const Entity grandchild = world.spawn(Parent{child});
  auto& link = *static_cast<Parent*>(world.get(child, type_info<Parent>));
  link.next_sibling = child;
  CHECK(refusal_of<>(SaveFormat::of<>().save(world)) == "DamagedSave: a child and its parent disagree");
  link.next_sibling = {};
  static_cast<Parent*>(world.get(grandchild, type_info<Parent>))->entity = grandchild;
  CHECK(refusal_of<>(SaveFormat::of<>().save(world)).starts_with("DamagedSave"));
}

TEST_CASE("forged saves with true checksums are refused, or give a sound world") {
  std::mt19937 random(1);
  for (const int ticks : {4, 12}) {
    const Bytes file = town::save_after(ticks);
    REQUIRE(town::survives(file));
    for (size_t at = 0; at < town::body_of(file).size(); ++at) {
      Bytes body(town::body_of(file).begin(), town::body_of(file).end());
      body[at] = static_cast<std::byte>(random() % 4 == 0 ? random() : random() % 8);
      CAPTURE(at);
      REQUIRE(town::survives(detail::seal_save(body)));
    }
  }
}

}  // namespace
}  // namespace shardwake::ecs::test
