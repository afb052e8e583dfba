#include "game/modes/shapes.hpp"
#include "game/sight.hpp"
#include "scene.hpp"

namespace shardwake::game::today {
namespace {

struct Lineup : Scene {
  explicit Lineup(FormationPlan plan = {.rocks = 10}, Vec2 at = {40, 0}) : formation(add(plan, at)) {}

  Entity add(FormationPlan plan, Vec2 at) {
    plan.at_once = true;
    if (plan.mix.stone == 0) plan.mix = {.stone = 1};
    Launch launch{world().commands(), tuning(), resource<Field>(), resource<Dice>(), at};
    const Entity added = spawn_formation(launch, plan);
    world().commands().apply();
    return added;
  }

  Entity keystone() { return get<Formation>(formation).keystone; }
  int perfect_shots() { return log().count(Notice::Kind::Perfect); }

  Entity formation;
};

TEST_CASE("a lance on the keystone takes all of every shape, at every size that a wave has") {
  for (const WaveTuning& wave : campaign.waves)
    for (uint32_t shape = 0; shape < shape_count; ++shape) {
      CAPTURE(wave.cluster_rocks);
      CAPTURE(shape);
      Lineup scene({static_cast<Shape>(shape),
                    wave.cluster_rocks,
                    1,
                    voyage.formations.spin,
                    {0, wave.speed},
                    wave.mix});
      scene.make_safe();
      scene.run(seconds(1));
      CHECK(scene.log().damaged.empty());
      scene.lance(scene.keystone());
      scene.run(seconds(1));
      CHECK(scene.perfect_shots() == 1);
      CHECK(scene.count<Rock>() == 0);
    }
}

TEST_CASE("a formation drifts and turns in its shape, and takes it again after a shove") {
  Lineup scene({Shape::Ring, 13, 0, 0.2F, {0, 6}});
  const Entity outer = scene.all<InFormation>().back();
  const auto arm = [&] {
    return scene.resource<Field>().offset(scene.place(scene.keystone()), scene.place(outer));
  };
  const Vec2 first = arm();
  scene.motion(outer) += Vec2{25, 0};
  scene.run(seconds(5));
  CHECK(length(arm()) == doctest::Approx(length(first)).epsilon(0.02));
  CHECK(wrap_angle(angle_of(arm()) - angle_of(first)) == doctest::Approx(1).epsilon(0.05));
  CHECK(length(scene.motion(scene.keystone())) == doctest::Approx(6).epsilon(0.1));
}

TEST_CASE("a keystone stops shards, unless they come from another keystone") {
  Lineup scene;
  const Entity keystone = scene.keystone();
  scene.strike(keystone, "shard", 1000, scene.cascade(1));
  CHECK(scene.harm_to(keystone) == 0);
  Credit keyed = scene.cascade(1);
  keyed.keyed = true;
  scene.strike(keystone, "shard", 1000, keyed);
  CHECK_FALSE(scene.alive(keystone));
}

TEST_CASE("only a shot that takes most of a formation recharges the lance and feeds the multiplier") {
  Lineup scene;
  const std::vector<Entity> rocks = scene.all<InFormation>();
  Credit credit = scene.cascade();
  credit.heat = 0;
  scene.gun().charge = 0;
  for (size_t rock = 1; rock <= 5; ++rock) scene.strike(rocks[rock], "shard", 1000, credit);
  CHECK((!scene.gun().ready() && scene.score().multiplier == 1));
  scene.strike(rocks[6], "shard", 1000, credit);
  CHECK((scene.gun().ready() && scene.score().multiplier == 2));
  CHECK(scene.perfect_shots() == 0);
}

TEST_CASE("a perfect shot pays, mends, and strikes the enemies and shots near it, as the sight foretold") {
  Lineup scene;
  const Entity near = scene.dummy({40, 32}), far = scene.dummy({-40, 0});
  const Entity shot = scene.enemy_shot({40, -30});
  scene.get<Health>(scene.ship()).points = 50;
  Sight sight(scene.game.config());
  const auto foretold = sight.look(scene.game, 0);
  REQUIRE(foretold);
  CHECK((foretold->perfect && foretold->recharges));
  scene.loose();
  scene.until([&] { return scene.perfect_shots() == 1; });
  scene.run(2);
  const FormationTuning& pay = scene.tuning().formations;
  CHECK(scene.harm_to(near) >= 10 * pay.damage);
  CHECK(scene.harm_to(far) == 0);
  CHECK_FALSE(scene.alive(shot));
  CHECK(scene.hull() == 50 + pay.repair);
  CHECK(scene.count<Crystal>() == pay.crystals);
  const Status status = scene.game.status();
  CHECK((status.perfect_shots == 1 && status.perfect_points >= 10U * pay.score));
  CHECK(status.rock_points + status.enemy_points + status.perfect_points == status.score);
}

TEST_CASE("lasers can break a keystone, but that is no perfect shot") {
  Lineup scene;
  scene.gun().charge = 0;
  scene.until([&] { return !scene.alive(scene.keystone()); }, fire);
  scene.run(seconds(1));
  CHECK(scene.kills() > 3);
  CHECK((scene.perfect_shots() == 0 && scene.score().multiplier == 1));
}

TEST_CASE("rubble clears itself, and a whole formation stays") {
  Lineup scene;
  int left = 0;
  SUBCASE("whole") { left = 10; }
  SUBCASE("without its keystone") { scene.world().despawn(scene.keystone()); }
  SUBCASE("with half of its rocks gone") {
    const std::vector<Entity> rocks = scene.all<InFormation>();
    for (const Entity rock : std::span(rocks).last(5)) scene.world().despawn(rock);
  }
  SUBCASE("the halves of a split rock") {
    scene.strike(scene.rock({-40, 30}, {}, RockSize::Large), "laser", 1000);
    CHECK(scene.count<Rock>() == 12);
    left = 10;
  }
  scene.run(seconds(3));
  CHECK(scene.count<Rock>() == left);
  CHECK(scene.count<Formation>() == (left > 0 ? 1 : 0));
}

TEST_CASE("an enemy shelters behind a formation, and shoots through it") {
  Lineup scene({Shape::Ring, 7}, {28, 0});
  scene.make_safe();
  const Entity foe = scene.enemy("hunter", {45, 25});
  scene.run(seconds(8));
  CHECK(scene.place(foe).x > 40);
  CHECK(std::abs(scene.place(foe).y) < 15);
  CHECK(scene.shots("hunter") > 0);
  CHECK(scene.count<Rock>() == 7);
}

TEST_CASE("enemies that outlast a wave's formations bring more, which cannot be farmed") {
  Scene scene;
  scene.enter(2);
  scene.resource<Wave>().clusters = scene.tuning().wave.clusters;
  scene.enable("send_formations");
  scene.run(seconds(5));
  CHECK(scene.count<Formation>() == 0);
  scene.dummy({-70, 40});
  scene.run(seconds(5));
  REQUIRE(scene.count<Formation>() == 1);
  scene.lance(scene.get<Formation>(scene.all<Formation>()[0]).keystone);
  scene.run(seconds(1));
  CHECK((scene.game.status().perfect_shots == 1 && scene.game.status().perfect_points == 0));
}

TEST_CASE("in Storm any blow breaks a keystone, but only a lance gets its heat") {
  for (const bool lanced : {true, false}) {
    Scene scene({.rocks = 1}, Mode::Storm);
    scene.strike(scene.rock({30, 0}, {}, RockSize::Small, Material::Keystone), lanced ? Id("lance") : "shard",
                 1000, scene.cascade());
    CHECK(scene.log().destroyed.at(0).credit.heat ==
          (lanced ? storm.material(Material::Keystone).key_heat : storm.lance.heat));
  }
}

}  // namespace
}  // namespace shardwake::game::today
