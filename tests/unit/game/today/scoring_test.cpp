#include "scene.hpp"

namespace shardwake::game::today {
namespace {

TEST_CASE("each link of a hot cascade is worth more than the last, times the multiplier") {
  Scene scene;
  const auto worth = [&](uint32_t nth, int multiplier) {
    scene.score() = {.multiplier = multiplier};
    scene.link(nth);
    return scene.score().points;
  };
  for (uint32_t nth = 1; nth < 12; ++nth) CHECK(worth(nth + 1, 1) > worth(nth, 1));
  CHECK(worth(5, 3) == 3 * worth(5, 1));
}

TEST_CASE(
    "long hot cascades feed the multiplier up to its top, lasers do not, and it falls when it is not fed") {
  Scene scene;
  const ScoreTuning& scoring = scene.tuning().score;
  for (int shot = 0; shot < 2; ++shot) {
    Credit cool = scene.cascade(scoring.feat_at - 1);
    cool.hot = false;
    cool.heat = 0;
    scene.strike(scene.rock({0, 30}), "shard", 1000, cool);
  }
  CHECK(scene.score().points == 2 * scoring.cool_rock);
  CHECK(scene.score().multiplier == 1);

  scene.link(scoring.feat_at - 1);
  scene.link(scoring.feat_at + 1);
  CHECK(scene.score().multiplier == 1);
  for (int feat = 0; feat < scoring.feats_per_step; ++feat) scene.link(scoring.feat_at);
  CHECK(scene.score().multiplier == 2);
  scene.score().multiplier = scoring.top_multiplier;
  scene.score().feats = 1000;
  scene.link(scoring.feat_at);
  CHECK(scene.score().multiplier == scoring.top_multiplier);
  scene.run(scoring.hold);
  CHECK(scene.score().multiplier == scoring.top_multiplier - 1);
}

TEST_CASE("a lance fired at nothing costs a step of the multiplier") {
  Scene scene;
  scene.score() = {.multiplier = 4};
  int left = 4;
  SUBCASE("at nothing") { left = 3; }
  SUBCASE("at an enemy") { scene.dummy({30, 0}); }
  SUBCASE("at enough rocks") { scene.row(static_cast<int>(scene.tuning().score.fizzle_below), {15, 0}); }
  scene.loose();
  scene.until([&] { return scene.count<Cascade>() == 0; });
  CHECK(scene.score().multiplier == left);
  CHECK(scene.log().count(Notice::Kind::Fizzle) == 4 - left);
}

TEST_CASE("a wave that is stalled past its par is overdue: squalls strike, and nothing can be farmed") {
  Scene scene;
  scene.enter(2);
  scene.enable("finish_wave");
  scene.resource<Run>().phase_ticks = scene.tuning().wave.par - 5;
  scene.run(3);
  CHECK(scene.log().count(Notice::Kind::Overdue) == 0);
  scene.until([&] { return scene.harm_to(scene.ship()) > 0; });
  CHECK(scene.log().count(Notice::Kind::Overdue) == 1);
  CHECK(scene.log().damaged.back().by == Id("squall"));

  const uint64_t before = scene.score().points;
  scene.link(voyage.loot.cascade_per_crystal);
  lay_mine(
      {scene.world().commands(), scene.tuning(), scene.resource<Field>(), scene.resource<Dice>(), {50, 30}},
      {});
  scene.run(seconds(1));
  scene.lance(scene.all<Mine>().at(0));
  CHECK(scene.score().points == before);
  CHECK(scene.count<Crystal>() == 0);

  scene.enter(3);
  scene.link(2);
  CHECK(scene.score().points > before);
  CHECK(scene.count<Squall>() == 0);
}

TEST_CASE("an overdue wave's squalls grow until no ship can outlast them") {
  const auto squall_after = [](int overdue) {
    Scene scene;
    scene.enter(2);
    scene.enable("finish_wave");
    scene.resource<Run>().phase_ticks = scene.tuning().wave.par + overdue;
    const int wait = scene.until([&] { return scene.count<Squall>() > 0; });
    return std::pair{wait, scene.get<Charge>(scene.all<Squall>().at(0)).blast};
  };
  const auto [first_wait, first] = squall_after(0);
  const auto [late_wait, late] = squall_after(seconds(180));
  CHECK(3 * late_wait < first_wait);
  CHECK(late.radius > 3 * first.radius);
  CHECK(late.damage.least > voyage.fleet.hull);
}

TEST_CASE("an endless Voyage presses harder with each wave than the same wave of the last sector did") {
  const auto pressure_in = [](int wave) {
    Scene scene({.endless = true});
    scene.enter(wave);
    return scene.tuning().wave.pressure;
  };
  for (int wave = 13; wave <= 24; ++wave)
    CHECK(pressure_in(wave) > 1.2F * pressure_in(wave - Wave::per_sector));
  CHECK(pressure_in(45) > 500 * pressure_in(9));
}

TEST_CASE("in Storm a rock's blow takes the whole multiplier, and a squall's one step") {
  for (const bool squall : {true, false}) {
    Scene scene({.rocks = 1}, Mode::Storm);
    scene.score().multiplier = 9;
    scene.get<Projectile>(scene.enemy_shot({})).by = squall ? Id("squall") : "stone";
    scene.run(1);
    CHECK(scene.score().multiplier == (squall ? 8 : 1));
  }
}

}  // namespace
}  // namespace shardwake::game::today
