#include <set>
#include "game/modes/modes.hpp"
#include "scene.hpp"

namespace shardwake::game::today {
namespace {

TEST_CASE("Storm's squalls come ever faster, and wreck a ship that sits still before the end") {
  Scene scene({.rocks = 1}, Mode::Storm);
  const auto gap = [&] {
    const size_t before = scene.log().warned.size();
    return scene.until([&] { return scene.log().warned.size() > before; });
  };
  const int first_gap = gap();
  scene.resource<Run>().phase_ticks = scene.tuning().storm.ticks * 2 / 3;
  CHECK(gap() < first_gap * 0.8);
  scene.until([&] { return scene.game.over(); }, {}, scene.tuning().storm.ticks);
  CHECK_FALSE(scene.game.status().won);
  CHECK(scene.game.status().wrecked_by == Id("squall"));
}

TEST_CASE("in a Storm a hit that the auto-shield takes costs the multiplier, and in a Voyage it does not") {
  for (const Mode mode : {Mode::Storm, Mode::Voyage}) {
    Scene scene({.rocks = 1, .auto_shield = true}, mode);
    scene.get<Ship>(scene.ship()).safe_ticks = 0;
    scene.score().multiplier = 6;
    scene.score().hold = seconds(5);
    scene.shoot(scene.ship(), 500, Side::Enemies);
    REQUIRE(scene.get<Shield>(scene.ship()).up);
    CHECK(scene.score().multiplier == (mode == Mode::Storm ? 1 : 6));
  }
}

TEST_CASE("lasting to the end of a Storm pays a share of the score for each ship left") {
  const auto bonus = [](uint64_t points, int lives) {
    Scene scene({.rocks = 1}, Mode::Storm);
    scene.score().points = points;
    scene.resource<Fleet>().lives = lives;
    scene.resource<Run>().phase_ticks = scene.tuning().storm.ticks;
    scene.run(1);
    CHECK(scene.game.status().won);
    return scene.score().points - points;
  };
  CHECK(bonus(200000, 1) > bonus(100000, 1));
  CHECK(bonus(100000, 2) == 2 * bonus(100000, 1));
}

TEST_CASE("Storm's camera pulls back to keep a far cascade on screen, and closes in again") {
  Scene scene({.rocks = 2000}, Mode::Storm);
  const Viewport& viewport = scene.resource<Viewport>();
  const Vec2 usual = viewport.size;
  scene.make_safe();
  scene.row(6, {usual.x / 2 - 25, 0});
  Credit keyed = scene.cascade();
  keyed.heat = scene.tuning().material(Material::Keystone).key_heat;
  scene.strike(scene.all<Rock>()[0], "lance", 1000, keyed);
  for (int seen = 1; seen < 6; ++seen) {
    scene.until([&] { return scene.kills() > seen; });
    CHECK(viewport.shows(scene.log().destroyed.back().position, scene.resource<Field>()));
  }
  CHECK_FALSE(Viewport{usual}.shows(scene.log().destroyed.back().position, scene.resource<Field>()));
  scene.until([&] { return viewport.size.x < usual.x * 1.02F; });
}

TEST_CASE("each of Dodge's stages has rocks of its own, and a ship can steer through it at any speed") {
  constexpr int stages = 5;
  for (const int round : {0, 2, 200000}) {
    std::set<Id> names;
    std::set<std::set<Material>> makes;
    for (int stage = 0; stage < stages; ++stage) {
      Scene scene({}, Mode::Dodge, 7 + stage + round);
      scene.enable("lay_belt");
      Belt& belt = scene.resource<Belt>();
      const DodgeTuning& numbers = scene.tuning().dodge;
      const double start = double{numbers.stage_length} * (round * stages + stage);
      belt.flown = start;
      belt.laid = start + 45;
      belt.speed = belt_ramp(numbers.first_speed, numbers.top_speed, start, numbers);
      const Entity ship = scene.ship();
      scene.place(ship).x = lane_at(belt, start, numbers);
      std::set<Material> materials;
      while (belt.flown < start + numbers.stage_length * 0.6F) {
        const float off_lane = lane_at(belt, belt.flown + belt.speed / 15, numbers) - scene.place(ship).x;
        const float lean = std::clamp(off_lane * 15 / numbers.steer_speed, -1.0F, 1.0F);
        scene.run(1, {.aiming = true, .aim = heading_to_aim(pi / 2 - lean * pi / 4)});
        if (!scene.alive(ship)) FAIL("wrecked in ", scene.resource<Wave>().id, " at ", belt.flown);
      }
      for (const Entity rock : scene.all<Rock>()) materials.insert(scene.get<Rock>(rock).material);
      CHECK(scene.count<Rock>() >= 8);
      names.insert(scene.resource<Wave>().id);
      makes.insert(materials);
    }
    CHECK(names.size() == stages);
    CHECK(makes.size() >= stages - 1);
  }
}

}  // namespace
}  // namespace shardwake::game::today
