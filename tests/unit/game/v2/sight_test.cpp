#include "game/sight.hpp"
#include "bot/crew.hpp"
#include "scene.hpp"

namespace shardwake::game::v2 {
namespace {

TEST_CASE("the sight marks just the rocks that the lance then breaks, in order") {
  for (const Mode mode : {Mode::Voyage, Mode::Storm}) {
    CAPTURE(mode_name(mode));
    Scene scene({.rocks = 1000}, mode);
    scene.row(4, {20, 0});
    scene.rock({0, 30});
    Sight sight(scene.game.config());
    const auto shot = sight.look(scene.game, 0);
    REQUIRE(shot);
    CHECK(shot->count == 4);
    REQUIRE(shot->strike);
    CHECK(shot->strike->x == doctest::Approx(20).epsilon(0.2));

    scene.loose();
    scene.run(seconds(1.5));
    REQUIRE(scene.log().destroyed.size() == shot->marks.size());
    for (size_t link = 0; const Sight::Mark& mark : shot->marks) {
      CHECK(mark.depth == link);
      CHECK(mark.entity == scene.log().destroyed[link++].entity);
    }
  }
}

TEST_CASE("the sight needs a charged lance, shows a miss as one, and knows enemies and upgrades") {
  Scene scene;
  Sight sight(scene.game.config());
  CHECK_FALSE(sight.look(scene.game, 1));
  CHECK(sight.look(scene.game, 0).value().count == 0);
  CHECK_FALSE(sight.look(scene.game, 0).value().strike);

  scene.dummy({20, 0});
  scene.rock({60, 0});
  CHECK(sight.look(scene.game, 0).value().damage == scene.tuning().lance.damage);
  CHECK(sight.look(scene.game, 0).value().count == 0);
  scene.own({"pierce"});
  CHECK(sight.look(scene.game, 0).value().count == 1);
  scene.loose();
  CHECK_FALSE(sight.look(scene.game, 0));
}

TEST_CASE("in play the sight changes nothing, and is within a fifth of the truth for nine lances in ten") {
  for (const Config& config : {Config{2, Mode::Voyage, 3}, Config{2, Mode::Storm, 3, {.rocks = 600}},
                               Config{2, Mode::Duel, 3, {.players = 2}}}) {
    CAPTURE(mode_name(config.mode));
    Game game(config);
    Game trial(config);
    Sight sight(config);
    bot::Crew crew(bot::Skill::Expert, config);
    int lances = 0;
    int honest = 0;
    for (int tick = 0; tick < seconds(60) && lances < 10; ++tick) {
      game.tick(crew.decide(game));
      if (tick % 20 != 0 || game.world().resource<Fleet>().seats[0].last.fire) continue;
      const uint64_t before = game.world().hash();
      const auto shot = sight.look(game, 0);
      REQUIRE(game.world().hash() == before);
      if (!shot || shot->count < 2) continue;

      trial.restore(game.snapshot());
      trial.tick({fire});
      Entity loosed;
      for (const auto [entity, cascade] : trial.world().query<Entity, const Cascade&>())
        if (cascade.aimed && cascade.player == 0 && cascade.age == 1) loosed = entity;
      int truth = 0;
      for (; trial.world().alive(loosed); trial.tick({}))
        truth = static_cast<int>(trial.world().get<Cascade>(loosed)->length);
      ++lances;
      honest += std::abs(static_cast<int>(shot->count) - truth) <= std::max(truth / 5, 1);
    }
    CHECK(lances >= 5);
    CHECK(honest >= lances - 1);
  }
}

}  // namespace
}  // namespace shardwake::game::v2
