#include <limits>

#include "arena.hpp"
#include "bot/crew.hpp"
#include "game/audit.hpp"
#include "unit/configs.hpp"

namespace shardwake::game {
namespace {

std::vector<Inputs> fly_expert(Game& game, int ticks) {
  bot::Crew crew(bot::Skill::Expert, game.config());
  std::vector<Inputs> inputs;
  for (int tick = 0; tick < ticks; ++tick) game.tick(inputs.emplace_back(crew.decide(game)));
  return inputs;
}

}  // namespace

TEST_CASE("a run is the same on 1, 2 and 8 threads, and differs with its seed") {
  for (Config config : every_config(5)) {
    CAPTURE(name_of(config));
    const int ticks = config.mode == Mode::Storm ? 40 : 400;
    const auto hash_after = [&](uint32_t seed, int threads) {
      config.seed = seed;
      Game game(config, threads);
      fly_expert(game, ticks);
      return std::pair{game.hash(), game.world().hash()};
    };
    const auto expected = hash_after(5, 1);
    CHECK(hash_after(5, 2) == expected);
    CHECK(hash_after(5, 8) == expected);
    CHECK(hash_after(6, 1).first != expected.first);
  }
}

TEST_CASE("a snapshot restored into another game goes on identically") {
  for (const Config& config : every_config(9, {.rocks = 500, .auto_shield = true})) {
    CAPTURE(name_of(config));
    Game game(config);
    Game copy(config);
    for (int leg = 0; leg < (config.mode == Mode::Voyage ? 12 : 2); ++leg) {
      copy.restore(game.snapshot());
      for (const Inputs& inputs : fly_expert(game, 211)) copy.tick(inputs);
      REQUIRE(copy.world().hash() == game.world().hash());
    }
  }
}

TEST_CASE("a configuration that cannot be played is named") {
  CHECK(config_error({.mode = Mode::Voyage, .options = {.players = 4}}).empty());
  CHECK(config_error({.options = {.players = 0}}) == "there must be 1 to 4 players");
  CHECK(
      config_error({.mode = Mode::Dodge, .options = {.players = 2}}).starts_with("only Classic and Voyage"));
  CHECK(config_error({.options = {.rocks = max_storm_rocks + 1}}) == "there must be 1 to 100000 rocks");
  CHECK(config_error({.mode = static_cast<Mode>(9)}) == "the mode is unknown");
  CHECK(config_error({.mode = Mode::Duel, .options = {.players = 4}}).empty());
  CHECK(config_error({.mode = Mode::Duel}) == "a Duel takes 2 to 4 players");
  CHECK(config_error({1, Mode::Duel, 0, {.players = 2}}) == "rules version 1 has no Duel");
  CHECK(config_error({.options = {.ships = {0, 0, 0, ship_count}}}) == "the ship is unknown");
  CHECK(config_error({.options = {.difficulty = top_difficulty + 1}}) == "the difficulty must be 0 to 6");
  CHECK(find_rules(latest_rules_version + 1) == nullptr);
}

TEST_CASE("counters keep counting, or stop at their limits, in a run far longer than any real one") {
  uint16_t version = 0;
  SUBCASE("by rules 1") { version = 1; }
  SUBCASE("by rules 2") { version = 2; }
  Arena arena(Mode::Voyage, {.endless = true}, 1, version);
  constexpr uint64_t huge = uint64_t{1} << 40U;
  arena.resource<Run>().tick = arena.resource<Score>().points = huge;
  arena.resource<Run>().wave = 1'000'003;
  arena.resource<Purse>() = {Purse::most_crystals, Purse::top_level};
  arena.resource<Fleet>().lives = Fleet::most_lives;
  arena.resource<Fleet>().add_life();
  arena.resource<State<Phase>>().set(Phase::Cleared);
  arena.until([&] { return arena.phase() == Phase::Shopping; });
  if (version > 1) arena.resource<Wave>().gate = arena.get<Gate>(arena.all<Gate>().at(0));
  arena.resource<State<Phase>>().set(Phase::Fighting);
  arena.enable("send_clusters");
  fly_expert(arena.game, seconds(10));
  CHECK((arena.game.status().tick > huge && arena.game.status().score > huge + 500'000'000));
  CHECK((arena.resource<Purse>().crystals == Purse::most_crystals &&
         arena.game.status().lives <= Fleet::most_lives));
  CHECK((arena.boss_health() > 0 && arena.boss_health() <= 1));
}

TEST_CASE("Classic goes on scoring and sending waves after a run far longer than any real one") {
  Game game({.mode = Mode::Classic, .seed = 4});
  constexpr uint64_t huge = uint64_t{1} << 40U;
  World& world = game.app().world();
  world.resource<Run>().tick = world.resource<Score>().points = huge;
  world.resource<Run>().wave = 1'000'003;
  fly_expert(game, seconds(240));
  const Status status = game.status();
  CHECK(status.tick > huge);
  CHECK(status.score > huge);
  CHECK(status.wave > 1'000'003);
  CHECK(status.lives <= Fleet::most_lives);
}

TEST_CASE("the bot is not told of what a player cannot see") {
  const auto aims = [](uint16_t version, bool hidden_things) {
    Arena arena(Mode::Storm, {.rocks = 1000}, 1, version);
    if (hidden_things) {
      arena.resource<Tuning>().enemies = arena.game.rules().mode(Mode::Voyage).tuning->enemies;
      arena.rock({0, 75});
      arena.get<Veil>(arena.enemy("stalker", {0, -20})).visibility = 0;
    }
    arena.rock({version == 1 ? -90 : -50, 0});
    bot::Bot bot(bot::Skill::Expert, 0, 1);
    std::vector<Input> inputs(40);
    for (Input& input : inputs) input = bot.decide(arena.game);
    CHECK(std::abs(aim_to_heading(inputs.back().aim)) > 2.8F);
    return inputs;
  };
  for (const Rules* rules : shipped_rules())
    CHECK((aims(rules->version, true) == aims(rules->version, false)));
}

TEST_CASE("the audit names each kind of broken state") {
  const auto fault_after = [](const std::function<void(Arena&)>& damage) {
    Arena arena(Mode::Voyage);
    Audit audit;
    CHECK(audit.check(arena.game).empty());
    damage(arena);
    return audit.check(arena.game);
  };
  constexpr float infinity = std::numeric_limits<float>::infinity();
  CHECK(fault_after([](Arena& arena) { arena.rock({30, 0}, {infinity, 0}); }) == "a value is not finite");
  CHECK(fault_after([](Arena& arena) { arena.rock({81, 0}); }) == "something is outside the field");
  CHECK(fault_after([](Arena& arena) { arena.rock({2, 0}); }) == "something appeared on top of a ship");
  CHECK(fault_after([](Arena& arena) { arena.world().remove<ecs::Parent>(arena.all<Flame>()[0]); }) ==
        "a flame has no ship");

  Arena stuck(Mode::Classic);
  Audit audit;
  std::string_view fault;
  for (int tick = 0; tick < seconds(9 * 60) && fault.empty(); ++tick) fault = audit.check(stuck.game);
  CHECK(fault == "a wave is stuck");
}

}  // namespace shardwake::game
