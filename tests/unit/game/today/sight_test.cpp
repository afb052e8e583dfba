#include "game/sight.hpp"
#include "bot/crew.hpp"
#include "scene.hpp"

namespace shardwake::game::today {
namespace {

/// Fires the first seat's lance in a copy of the game, with all else held as it is, and gives the cascade's
/// length.
uint32_t true_count(const Game& game, Game& trial) {
  trial.restore(game.snapshot());
  auto& seats = trial.app().world().resource<Fleet>().seats;
  Inputs held{};
  for (int seat = 0; seat < max_players; ++seat) held[seat] = seats[seat].last;
  held[0].fire = seats[0].last.fire = false;
  Inputs firing = held;
  firing[0].fire = true;
  trial.tick(firing);

  Entity loosed;
  for (const auto [entity, cascade] : trial.world().query<Entity, const Cascade&>())
    if (cascade.aimed && cascade.player == 0 && cascade.age == 1) loosed = entity;
  uint32_t count = 0;
  for (; trial.world().alive(loosed); trial.tick(held)) count = trial.world().get<Cascade>(loosed)->length;
  return count;
}

/// The expert flies, and the sight is checked at each lance that it fires, until there have been `lances`.
/// `tamper` changes the expert's inputs.
void check_each_lance(Game& game, int lances, const std::function<void(Inputs&, int tick)>& tamper = {}) {
  Game trial(game.config());
  Sight sight(game.config());
  bot::Crew crew(bot::Skill::Expert, game.config());
  uint32_t broken = 0;
  for (int tick = 0; lances > 0; ++tick) {
    REQUIRE_FALSE(game.over());
    Inputs inputs = crew.decide(game);
    if (tamper) tamper(inputs, tick);
    const bool presses = inputs[0].fire && !game.world().resource<Fleet>().seats[0].last.fire;
    if (const auto shot = presses ? sight.look(game, 0) : std::nullopt) {
      CAPTURE(tick);
      CHECK(shot->count == true_count(game, trial));
      broken += shot->count;
      --lances;
    }
    game.tick(inputs);
  }
  CHECK(broken > 0);
}

/// A Voyage at the start of its tenth wave, which is crowded, with all of one family's upgrades.
void skip_ahead(Game& game, Id family) {
  World& world = game.app().world();
  for (size_t slot = 0; slot < Loadout::slots; ++slot)
    world.resource<Loadout>().stacks[slot] = !family.empty() && game.rules().upgrade(slot).family == family;
  world.resource<Run>().wave = 9;
  world.resource<State<Phase>>().set(Phase::Shopping);
  game.tick({});
  game.tick({});
  world.resource<Run>().phase_ticks = world.resource<Tuning>().voyage.shop_ticks;
}

void hold_abilities(Inputs& inputs, int tick) {
  for (Input& input : inputs) input.ability = tick % 240 < 150;
}

TEST_CASE("the sight marks just the rocks that the lance then breaks, in order") {
  for (const Mode mode : {Mode::Voyage, Mode::Storm}) {
    CAPTURE(mode_name(mode));
    Scene scene({.rocks = 1000}, mode);
    scene.row(3, {20, 0});
    scene.rock({0, 30});
    Sight sight(scene.game.config());
    const auto shot = sight.look(scene.game, 0);
    REQUIRE(shot);
    CHECK(shot->count == 3);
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
  CHECK(sight.look(scene.game, 0).value().damage ==
        scene.tuning().lance.damage * scene.tuning().lance.against_enemies);
  CHECK(sight.look(scene.game, 0).value().count == 0);
  scene.own({"pierce"});
  CHECK(sight.look(scene.game, 0).value().count == 1);
  scene.loose();
  CHECK_FALSE(sight.look(scene.game, 0));
}

TEST_CASE("the sight leaves a held rock with the Heron, where a throw would take the lance's rocks") {
  Scene scene(flying("heron"));
  scene.rock({0, 10});
  scene.run(seconds(1), ability);
  REQUIRE(scene.get<Tether>(scene.ship()).holding);
  // Thrown, the rock would get to the third of these before the cascade does.
  scene.row(5, {18, 0});
  Sight sight(scene.game.config());
  Game trial(scene.game.config());
  CHECK(true_count(scene.game, trial) == 5);
  CHECK(sight.look(scene.game, 0).value().count == 5);
}

TEST_CASE("the sight is exact for each lance of each ship with each family, with its ability held or not") {
  for (uint32_t seed = 1; const Id ship : ship_ids) {
    for (const Id family : std::initializer_list<Id>{"", "shatter", "frost", "ember", "iron", "swarm"}) {
      CAPTURE(ship);
      CAPTURE(family);
      Options options = flying(ship);
      options.difficulty = 0;
      Game game({rules.version, Mode::Voyage, seed++, options});
      skip_ahead(game, family);
      check_each_lance(game, 8, hold_abilities);
    }
  }
}

TEST_CASE("the sight is exact among other pilots, and with the assists") {
  for (const Config& config :
       {Config{rules.version, Mode::Duel, 3, {.players = 4, .ships = {1, 1, 2, 3}}},
        Config{rules.version, Mode::Voyage, 3, {.players = 3, .ships = {0, 1, 3}}},
        Config{rules.version, Mode::Voyage, 3, {.auto_fire = true, .auto_shield = true}}}) {
    CAPTURE(mode_name(config.mode));
    Game game(config);
    check_each_lance(game, 10, hold_abilities);
  }
}

TEST_CASE("the sight follows a cascade of fuses and fires for more than two seconds") {
  Scene scene;
  scene.own({"chain_reaction", "thermite"});
  const Entity tough = scene.dummy({26, 0});
  scene.rock({18, 0});
  scene.get<Health>(tough) = {1000};
  Sight sight(scene.game.config());
  const int unburnt = [&] {
    Scene plain;
    plain.own({"chain_reaction"});
    plain.dummy({26, 0});
    plain.rock({18, 0});
    return sight.look(plain.game, 0).value().damage;
  }();
  CHECK(sight.look(scene.game, 0).value().damage > unburnt);
}

TEST_CASE("a look changes nothing in the game") {
  for (const Config& config :
       {Config{rules.version, Mode::Voyage, 3}, Config{rules.version, Mode::Storm, 3, {.rocks = 1600}}}) {
    Game game(config);
    game.tick({});
    const uint64_t before = game.world().hash();
    REQUIRE(Sight(config).look(game, 0));
    CHECK(game.world().hash() == before);
  }
}

TEST_CASE("in Storm the sight is exact for each lance, in a small field and in a cropped one") {
  for (const Options& options : {Options{.rocks = 400}, Options{.rocks = 2500},
                                 Options{.rocks = 2500, .auto_fire = true, .auto_shield = true}}) {
    CAPTURE(options.rocks);
    Game game({rules.version, Mode::Storm, 3, options});
    check_each_lance(game, 12, hold_abilities);
  }
}

TEST_CASE("in Storm the sight follows a cascade however far it runs") {
  Scene scene({.rocks = 2500}, Mode::Storm);
  scene.resource<Config>().options.rocks = 0;
  // A keystone gives the heat, and ice throws its shards the furthest.
  constexpr int links = 7;
  scene.rock({50, 0}, {}, RockSize::Large, Material::Keystone);
  for (int link = 0; link < links - 1; ++link)
    scene.rock({65 + 21 * static_cast<float>(link), 0}, {}, RockSize::Small, Material::Ice);
  Sight sight(scene.game.config());
  const auto shot = sight.look(scene.game, 0).value();
  REQUIRE(shot.count == links);
  CHECK(shot.marks.back().position.x == doctest::Approx(170));
  CHECK(scene.place(shot.marks.back().entity).x == doctest::Approx(170));
}

TEST_CASE("in Storm the sight knows of a blast that will take the lance's rocks first") {
  Scene scene({.rocks = 2500}, Mode::Storm);
  scene.resource<Config>().options.rocks = 0;
  scene.row(3, {30, 0});
  Sight sight(scene.game.config());
  CHECK(sight.look(scene.game, 0).value().count == 3);
  scene.world().spawn(charge({{38, 0}, 20, Side::Enemies, {40}, {}, "squall"}, 2));
  CHECK(sight.look(scene.game, 0).value().count == 0);
}

}  // namespace
}  // namespace shardwake::game::today
