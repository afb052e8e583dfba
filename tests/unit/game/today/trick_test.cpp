// A level's goals, pieces and aim, and a timed run.
#include <doctest/doctest.h>

#include "bot/levels/solver.hpp"
#include "game/audit.hpp"
#include "game/sight.hpp"
#include "unit/configs.hpp"

namespace shardwake::game::trick {
namespace {

using enum PieceKind;

Piece at(int x, int y, PieceKind kind = Stone, RockSize size = RockSize::Medium) {
  return {{static_cast<int16_t>(2 * x), static_cast<int16_t>(2 * y)}, kind, size};
}

/// The ship is at the left, facing along the x axis.
Level level_of(std::vector<Piece> pieces) {
  return {.rules = latest_rules_version, .ship = {-120, 0}, .pieces = std::move(pieces)};
}

struct Try {
  explicit Try(const Level& level) : game(config_of(SharedLevel(level))) { hold({}, 2); }

  void hold(Input input, int ticks = 1) {
    while (ticks-- > 0) game.tick({input});
  }

  /// Waits until all is still.
  void fire(float degrees = 0) {
    hold(fine_aim(degrees * pi / 180));
    hold({.fire = true});
    do hold({});
    while (puzzle().flight > 0);
    hold({}, 2);
  }

  [[nodiscard]] const Puzzle& puzzle() const { return game.world().resource<Puzzle>(); }

  [[nodiscard]] std::optional<Vec2> place_of(int piece) const {
    for (const auto [placed, pose] : game.world().query<const Placed&, const Pose&>())
      if (placed.piece == piece) return pose.position;
    return {};
  }

  Game game;
};

int left_after(const Level& level, float degrees = 0) {
  Try attempt(level);
  attempt.fire(degrees);
  return attempt.puzzle().left;
}

TEST_CASE("each lance beyond par costs a star, and a try with none left is lost") {
  for (int misses = 0; misses <= 3; ++misses) {
    Try attempt(level_of({at(0, 0)}));
    for (int miss = 0; miss < misses; ++miss) attempt.fire(90);
    CHECK(attempt.game.over() == (misses == 3));
    attempt.fire();
    CHECK(attempt.game.over());
    CHECK(attempt.game.status().stars == 3 - misses);
    CHECK(attempt.game.status().won == (misses < 3));
  }
}

TEST_CASE("the goal is the cores, or else the marked rocks, or else all that can break") {
  const auto targets = [](PieceKind one, PieceKind other) {
    return Try(level_of({at(0, 0), at(0, 20, Ice), at(0, -20, Iron), at(30, 0, one), at(30, 20, other)}))
        .puzzle()
        .targets;
  };
  CHECK(targets(Volatile, Well) == 3);
  CHECK(targets(Marked, Marked) == 2);
  CHECK(targets(Marked, Core) == 1);
}

TEST_CASE("a piece of any kind may lie on the ship, which comes to no harm") {
  for (const PieceKind kind :
       {Stone, Ice, Volatile, Marked, Core, Iron, Mirror, Well, PieceKind::Freighter}) {
    CAPTURE(kind);
    Try attempt(level_of({at(0, 0), at(-61, 0, kind, RockSize::Large)}));
    CHECK(Audit().check(attempt.game).empty());
    attempt.hold({}, seconds(2));
    CHECK(attempt.place_of(1) == Vec2{-61, 0});
    attempt.fire();
    CHECK(attempt.puzzle().lances == Level::spare_lances);
    CHECK(attempt.game.status().ship_count == 1);
  }
}

TEST_CASE("a try in which nobody fires is sound, and is lost after ten minutes") {
  Try attempt(level_of({at(0, 0)}));
  Audit audit;
  while (!attempt.game.over() && audit.check(attempt.game).empty()) attempt.hold({});
  CHECK(attempt.game.over());
  CHECK(attempt.game.status().tick / seconds(1) == 10 * 60);
  CHECK(!attempt.game.status().won);
}

TEST_CASE("wrecking a freighter loses the try, even with the shot that breaks the last target") {
  Try attempt(level_of({at(0, 0), at(9, 0, PieceKind::Freighter)}));
  attempt.fire();
  CHECK(attempt.puzzle().left == 0);
  CHECK(attempt.game.over());
  CHECK(attempt.game.status().stars == 0);
}

TEST_CASE(
    "stone sends its shards on, ice sends them wide, and a volatile rock breaks what is behind it too") {
  const auto breaks = [](PieceKind kind, int x, int y) {
    return left_after(level_of({at(0, 0, kind), at(x, y, Marked)})) == 0;
  };
  CHECK(breaks(Stone, 8, 0));
  CHECK_FALSE(breaks(Stone, 16, 0));
  CHECK_FALSE(breaks(Stone, 3, 9));
  CHECK(breaks(Ice, 3, 9));
  CHECK(breaks(Volatile, -7, 7));
  CHECK_FALSE(breaks(Stone, -7, 7));
}

TEST_CASE("iron stops a lance, a mirror turns it, and a small lump slides and crushes") {
  CHECK(left_after(level_of({at(0, 0, Iron), at(20, 0)})) == 1);
  CHECK(left_after(level_of({at(0, 0, Iron, RockSize::Small), at(20, 0)})) == 0);
  Piece mirror = at(0, 0, Mirror);
  mirror.tilt = 3;
  CHECK(left_after(level_of({mirror, at(0, 30)})) == 0);
  CHECK(left_after(level_of({mirror, at(0, -30)})) == 1);
}

TEST_CASE("a well bends a lance, and only a field that wraps brings one round") {
  CHECK(left_after(level_of({at(70, 0, Stone, RockSize::Small)})) == 0);
  CHECK(left_after(level_of({at(70, 0, Stone, RockSize::Small), at(0, 9, Well)})) == 1);
  Level level = level_of({at(60, 0)});
  CHECK(left_after(level, 180) == 1);
  level.wraps = true;
  CHECK(left_after(level, 180) == 0);
}

TEST_CASE("a level's upgrades are the Voyage's") {
  Level level = level_of({at(0, 0), at(-74, 0)});
  CHECK(left_after(level) == 1);
  level.upgrades = 1U << (std::ranges::find(level_upgrades, Id("tail_gun")) - level_upgrades.begin());
  CHECK(left_after(level) == 0);
}

TEST_CASE("pieces that move are back in their places after each period") {
  Level level = level_of({at(0, 10), at(30, 0)});
  level.pieces[0].swing = {0, 40};
  level.pieces[1].orbit = 1;
  Try attempt(level);
  for (const int piece : {0, 1}) {
    const Vec2 before = *attempt.place_of(piece);
    attempt.hold({}, level.period_ticks() / 4);
    CHECK(length(*attempt.place_of(piece) - before) > 15);
    attempt.hold({}, level.period_ticks() * 3 / 4);
    CHECK(length(*attempt.place_of(piece) - before) < 0.001F);
  }
}

TEST_CASE("a short press turns half a degree however long it is, and a pointer reaches every heading") {
  Try attempt(level_of({at(0, 0)}));
  for (int ticks = 1; ticks < 12; ++ticks) {
    attempt.hold({.turn = 1}, ticks);
    attempt.hold({});
    CHECK(attempt.puzzle().aim.heading == ticks);
  }
  for (int heading = 0; heading < TrickShot::headings; ++heading) {
    attempt.hold(fine_aim(TrickShot{.heading = heading}.radians()));
    REQUIRE(attempt.puzzle().aim.heading == heading);
  }
}

TEST_CASE("the ship steps along its rail, and round to the start") {
  Level level = level_of({at(0, 20)});
  level.rail_end = {-120, 40};
  level.stops = 2;
  for (int presses = 0; presses < 3; ++presses) {
    Try attempt(level);
    for (int press = 0; press < presses; ++press) {
      attempt.hold({.thrust = true});
      attempt.hold({});
    }
    attempt.fire();
    CHECK(attempt.game.status().won == (presses == 1));
  }
}

TEST_CASE("a level's sight shows three links of a longer cascade") {
  Try attempt(level_of({at(0, 0), at(8, 0), at(16, 0), at(24, 0), at(32, 0)}));
  Sight sight(attempt.game.config());
  CHECK(sight.look(attempt.game, 0).value().marks.size() == 3);
  attempt.fire();
  CHECK(attempt.puzzle().left == 0);
}

TEST_CASE("every shot at any level comes to rest") {
  for (uint32_t seed = 0; seed < 12; ++seed) {
    Try attempt(random_level(seed, Level::most_pieces));
    for (int shot = 0; shot < Level::most_par + Level::spare_lances; ++shot)
      attempt.fire(static_cast<float>(47 * shot));
    CHECK(attempt.game.over());
  }
}

TEST_CASE("the solver finds the shot that the largest and the nearest miss") {
  Level level = level_of({at(-40, 20), at(-10, -20), at(-2, -23), at(6, -26), at(40, 0, Marked)});
  const SharedLevel shared(level);
  const bot::Solution best = bot::solve(shared, bot::Way::Best);
  CHECK(best.shots.size() == 1);
  CHECK(best.margin >= 1);
  CHECK(bot::solve(shared, bot::Way::Greedy).shots.size() > 1);
  CHECK(bot::solve(shared, bot::Way::Nearest).shots.size() > 1);
  level.pieces.push_back(at(32, 0, Iron, RockSize::Large));
  CHECK(bot::solve(SharedLevel(level), bot::Way::Best).margin == 0);
}

TEST_CASE("a timed run of any mode ends on the tick, and the limit changes nothing before that") {
  for (Config config : every_config(3, {.rocks = 200, .auto_shield = true})) {
    CAPTURE(name_of(config));
    Game untimed(config);
    config.options.seconds = 2;
    Game timed(config);
    for (int tick = 0; tick < seconds(3) && !timed.over(); ++tick) {
      CHECK(timed.status().score == untimed.status().score);
      timed.tick({});
      untimed.tick({});
    }
    CHECK(timed.over());
    CHECK(timed.status().tick == seconds(2));
    CHECK_FALSE(untimed.over());
  }
  CHECK_FALSE(config_error({.options = {.seconds = max_seconds + 1}}).empty());
}

}  // namespace
}  // namespace shardwake::game::trick
