#include "scene.hpp"

namespace shardwake::game::today {
namespace {

TEST_CASE("a Voyage begins charged at the ten pins, which all go down in one cascade") {
  for (uint32_t seed = 1; seed <= 40; ++seed) {
    CAPTURE(seed);
    Game game({rules.version, Mode::Voyage, seed});
    CHECK(game.world().query<With<Rock>>().size() == 10);
    for (int tick = 0; tick < seconds(2.5); ++tick) game.tick({Input{.fire = tick == 0}});
    CHECK(game.status().best_cascade >= 10);
  }
}

TEST_CASE("the gun charges while it rests, says so once, and the next press is a lance that kicks") {
  Scene scene;
  const LanceTuning& lance = scene.tuning().lance;
  scene.run(1, fire);
  CHECK(scene.count<LanceShot>() == 1);
  CHECK(scene.count<Laser>() == 0);
  CHECK(-scene.motion(scene.ship()).x == doctest::Approx(lance.kick).epsilon(0.05));
  CHECK(std::abs(scene.until([&] { return scene.gun().ready(); }) - lance.charge_ticks) <= 1);
  scene.run(seconds(2));
  CHECK(scene.log().count(Notice::Kind::LanceReady) == 1);
  scene.loose();
  CHECK(scene.shots("lance") == 2);
}

TEST_CASE("neither holding fire nor tapping it faster than the charge gives a second lance") {
  Scene scene;
  const int period = scene.tuning().lance.charge_ticks - 2;
  SUBCASE("held") { scene.run(5 * period, fire); }
  SUBCASE("tapped") {
    for (int tick = 0; tick < 5 * period; ++tick) scene.run(1, {.fire = tick % period == 0});
  }
  CHECK(scene.shots("lance") == 1);
  CHECK(scene.shots("laser") >= 4);
}

TEST_CASE("with auto-fire the gun charges more slowly as it fires, and only the button fires the lance") {
  Scene scene({.auto_fire = true});
  const LanceTuning& lance = scene.tuning().lance;
  scene.dummy({60, 0});
  scene.run(seconds(1));
  CHECK(scene.shots("laser") > 1);
  CHECK(scene.shots("lance") == 0);
  scene.run(1, fire);
  CHECK(scene.shots("lance") == 1);
  const int ticks = scene.until([&] { return scene.gun().ready(); });
  CHECK(ticks > lance.charge_ticks);
  CHECK(ticks == doctest::Approx(lance.charge_ticks / lance.auto_rate).epsilon(0.05));
}

TEST_CASE("a laser's shards go one rock deep, and a lance's as deep as its heat") {
  Scene scene;
  scene.row(scene.tuning().lance.heat + 3, {-60, 20});
  scene.place(scene.ship()) = {-75, 20};
  int broken = 2;
  SUBCASE("a laser") { scene.laser(); }
  SUBCASE("a lance") { scene.loose(), broken = scene.tuning().lance.heat + 1; }
  scene.run(seconds(2));
  CHECK(scene.kills() == broken);
}

TEST_CASE("a laser splits a large rock, and a lance leaves none of it") {
  Scene scene;
  scene.rock({25, 0}, {}, RockSize::Large);
  int halves = 2;
  SUBCASE("a laser") { scene.laser(); }
  SUBCASE("a lance") { scene.loose(), halves = 0; }
  scene.until([&] { return scene.kills() > 0; });
  CHECK(scene.count<Rock>() == halves);
}

TEST_CASE("shards fan out evenly about the blow, whatever the dice say") {
  const auto fan = [](uint32_t seed, Material material) {
    Scene scene({}, Mode::Voyage, seed);
    scene.shards_from(material);
    std::vector<Vec2> ways;
    for (const Entity shard : scene.all<Shard>()) ways.push_back(scene.motion(shard));
    return ways;
  };
  for (const Material material : {Material::Stone, Material::Ice}) {
    const std::vector<Vec2> ways = fan(1, material);
    REQUIRE(ways.size() > 1);
    CHECK((ways == fan(2, material)));
    for (size_t each = 0; each < ways.size(); ++each)
      CHECK(ways[each].y == doctest::Approx(-ways[ways.size() - 1 - each].y).epsilon(0.01));
  }
}

TEST_CASE("past the limit on shards, each rock still passes its cascade on with one") {
  Scene scene;
  scene.resource<Tuning>().cascades.most_shards = 0;
  CHECK(scene.shards_from(Material::Ice) == 1);
}

TEST_CASE("a long hot cascade recharges the gun at once, and a shorter or a cool one does not") {
  Scene scene;
  const uint32_t enough = scene.tuning().lance.recharge_at;
  scene.loose();
  scene.link(enough - 1);
  Credit cool = scene.cascade(enough - 1);
  cool.hot = false;
  scene.strike(scene.rock({0, 30}), "shard", 1000, cool);
  CHECK_FALSE(scene.gun().ready());
  scene.link(enough);
  CHECK(scene.gun().ready());
  CHECK(scene.log().count(Notice::Kind::LanceReady) == 1);
}

TEST_CASE("auto-fire shoots enemies and near rocks, and spares the rest for the lance") {
  Scene scene({.auto_fire = true});
  bool fires = true;
  SUBCASE("an enemy") { scene.dummy({60, 0}); }
  SUBCASE("a near rock") { scene.rock({12, 0}); }
  SUBCASE("a far rock") { scene.rock({40, 0}), fires = false; }
  SUBCASE("an enemy behind") { scene.dummy({-30, 0}), fires = false; }
  scene.run(20);
  CHECK((scene.shots("laser") > 0) == fires);
}

TEST_CASE("a lance hurts an enemy little, and a shard more with each link behind it") {
  const auto harm_behind = [](int rocks) {
    Scene scene;
    scene.row(rocks, {15, 0});
    const Entity target = scene.dummy({15 + 9.5F * static_cast<float>(rocks), 0});
    scene.loose();
    scene.run(seconds(1));
    const auto blow = std::ranges::find(scene.log().damaged, target, &Damaged::entity);
    REQUIRE(blow != scene.log().damaged.end());
    return blow->points;
  };
  CHECK(harm_behind(0) < voyage.lance.damage / 3);
  for (int rocks = 1; rocks < 4; ++rocks) CHECK(harm_behind(rocks + 1) > harm_behind(rocks));
  CHECK(harm_behind(4) > harm_behind(0));
}

}  // namespace
}  // namespace shardwake::game::today
