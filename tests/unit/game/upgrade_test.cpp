#include "arena.hpp"

namespace shardwake::game {
namespace {

/// What a scene comes to without an upgrade, and with it.
std::pair<float, float> compare(Id upgrade, const std::function<float(Arena&)>& scene) {
  Arena plain(Mode::Voyage);
  Arena fitted(Mode::Voyage);
  fitted.fit(upgrade);
  return {scene(plain), scene(fitted)};
}

/// A scene: how many of these rocks one shot breaks.
std::function<float(Arena&)> one_shot_at(const std::vector<Vec2>& places, uint8_t heat = 0) {
  return [=](Arena& arena) {
    arena.get<Gun>(arena.ship()).spec.heat = heat;
    for (const Vec2 place : places) arena.rock(place);
    arena.tap(fire);
    arena.run(seconds(1.5));
    return static_cast<float>(arena.game.status().rocks_destroyed);
  };
}

using Scores = std::pair<float, float>;

}  // namespace

TEST_CASE("upgrades change what one shot can break") {
  CHECK(compare("spread", one_shot_at({{60, 4}, {60, -4}})) == Scores{0, 2});
  CHECK(compare("pierce", one_shot_at({{20, 0}, {30, 0}, {40, 0}})) == Scores{1, 2});
  CHECK(compare("ricochet", one_shot_at({{20, 0}, {15, 25}})) == Scores{1, 2});
  CHECK(compare("homing", one_shot_at({{50, 8}})) == Scores{0, 1});
  CHECK(compare("tail_gun", one_shot_at({{20, 0}, {-20, 0}})) == Scores{1, 2});
  CHECK(compare("seeker_shards", one_shot_at({{20, 0}, {33, 17}}, 1)) == Scores{1, 2});
}

TEST_CASE("upgrades combine: both lasers of a spread pierce and then ricochet") {
  Arena arena(Mode::Voyage);
  for (const Id upgrade : std::initializer_list<Id>{"spread", "pierce", "ricochet"}) arena.fit(upgrade);
  CHECK(one_shot_at({{45, 3}, {45, -3}, {60, 4}, {60, -4}, {62, 11}, {62, -11}})(arena) == 6);
}

TEST_CASE("upgrades raise the rate of fire, the damage, the shards, the hull and the ability's time") {
  const auto gains = [](Id upgrade, const std::function<float(Arena&)>& scene) {
    const auto [plain, fitted] = compare(upgrade, scene);
    return plain > 0 && fitted > plain * 1.1F;
  };
  CHECK(gains("quick_loader", [](Arena& arena) {
    arena.run(seconds(5), fire);
    return arena.game.status().shots_fired;
  }));
  CHECK(gains("heavy_lasers", [](Arena& arena) {
    arena.rock({20, 0}, {}, RockSize::Large, Material::Iron);
    arena.until([&] { return !arena.log().damaged.empty(); }, fire);
    return arena.log().damaged[0].points;
  }));
  CHECK(gains("shrapnel", [](Arena& arena) {
    arena.rock({20, 0});
    arena.until([&] { return arena.count<Shard>() > 0; }, fire);
    return arena.count<Shard>();
  }));
  CHECK(gains("plating", [](Arena& arena) { return arena.hull(); }));
  CHECK(
      gains("capacitor", [](Arena& arena) { return arena.until([&] { return !arena.ready(); }, ability); }));
  CHECK(gains("afterburner", [](Arena& arena) {
    arena.run(seconds(3), thrust);
    return arena.get<Velocity>(arena.ship()).linear.x;
  }));
}

TEST_CASE("the magnet draws crystals from afar, and nanites mend the hull") {
  CHECK(compare("magnet", [](Arena& arena) {
          arena.world().spawn(loot("crystal", {35, 0}, {}, 0.8F, seconds(5)), Crystal{});
          arena.run(seconds(2));
          return arena.resource<Purse>().crystals;
        }) == Scores{0, 1});
  CHECK(compare("nanites", [](Arena& arena) {
          arena.get<Health>(arena.ship()).points = 50;
          arena.run(seconds(10));
          return arena.hull();
        }) == Scores{50, 60});
}

TEST_CASE("the drone, the afterburner's wake and the reactive hull break rocks with no shot fired") {
  const auto breaks = [](Vec2 place, const std::function<void(Arena&)>& act) {
    return [=](Arena& arena) {
      arena.rock(place);
      act(arena);
      arena.run(seconds(1));
      CHECK(arena.game.status().shots_fired == 0);
      return static_cast<float>(arena.game.status().rocks_destroyed);
    };
  };
  CHECK(compare("drone", breaks({-15, 15}, [](Arena&) {})) == Scores{0, 1});
  CHECK(compare("afterburner", breaks({-8, 0}, [](Arena& arena) { arena.run(15, thrust); })) == Scores{0, 1});
  CHECK(compare("reactive_hull", breaks({-12, 8}, [](Arena& arena) {
                  arena.shoot(arena.ship(), 5, Side::Enemies);
                })) == Scores{0, 1});
}

TEST_CASE("every player's ship has the upgrades, and so does one that replaces a wreck") {
  Arena arena(Mode::Voyage, {.players = 2});
  for (const Id upgrade : std::initializer_list<Id>{"spread", "spread", "drone", "tether"})
    arena.fit(upgrade);
  arena.get<Pose>(arena.ship(1)).position = {40, 20};
  const int entities = arena.count<Kind>();
  arena.shoot(arena.ship(), 1000, Side::Enemies);
  CHECK(arena.count<Kind>() == entities - 2);
  arena.until([&] { return bool{arena.ship()}; });
  arena.run(1);
  CHECK(arena.count<Kind>() == entities);
  for (const Entity ship : arena.all<Ship>())
    CHECK((arena.get<Gun>(ship).spec.barrels == 3 && arena.world().has<Tether>(ship) &&
           !arena.world().has<ShieldGenerator>(ship)));
}

}  // namespace shardwake::game
