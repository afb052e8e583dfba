// The sight, and the lessons that teach the lance.
#include "game/sight.hpp"
#include "view/hud/standing.hpp"
#include "viewing.hpp"
#include "words.hpp"

namespace shardwake::view::test {
namespace {

// A Voyage's first moments: charged, and facing the ten pins.
struct Newcomer : Viewing {
  explicit Newcomer(uint8_t players = 1) : Viewing(game::Mode::Voyage, 600, players, 2) { fly(60); }

  void fly_unharmed(int ticks, game::Input input = {}) {
    for (; ticks > 0; --ticks) {
      for (auto [hull] : world().query<game::Health&, ecs::With<game::Ship>>()) hull.points = hull.max;
      game.tick({input});
    }
  }
  std::string_view hint() const { return standing_of(game).hint.text; }

  // The figures that are written on the field, below the readouts and above the hint.
  std::string figures() const {
    std::string digits;
    for (const GlyphQuad& quad : list->text.items())
      for (char digit = '0'; digit <= '9' && quad.box.y > 200; ++digit)
        if (shared_assets().font().glyph(digit).atlas == vec2(quad.atlas)) digits += digit;
    return digits;
  }
  std::string counts() {
    fly(8);  // The sight has looked again by then.
    return figures();
  }
};

}  // namespace

TEST_CASE("the sight counts the ten pins as the lance then breaks them, and goes with the charge") {
  Newcomer run;
  const std::string count = run.counts();
  REQUIRE_FALSE(count.empty());
  CHECK(std::stoi(count) >= 10);
  const size_t with_marks = run.list->above.items().size();
  run.frame.people = 0;
  CHECK(run.counts().empty());  // A bot's sight is not shown.
  CHECK(with_marks > run.list->above.items().size() + 40);

  run.frame.people = 1;
  run.fly(1, {.fire = true});
  CHECK(run.figures().empty());
  run.fly(game::Sight::horizon);
  CHECK(run.world().resource<game::Tally>().best_cascade == std::stoul(count));
}

TEST_CASE("the sight counts nothing where the lance would miss, and is only for this screen's seat online") {
  Newcomer run;
  run.frame.seat = 1;
  CHECK(run.counts().empty());
  run.frame.seat = 0;
  CHECK_FALSE(run.counts().empty());
  for (auto [pose] : run.world().query<game::Pose&, ecs::With<game::Ship>>()) pose.heading = pi / 2;
  CHECK(run.counts().empty());
}

TEST_CASE("each lesson of the lance stays until it has been tried") {
  Newcomer run;
  CHECK(run.hint() == words::lance_ahead);
  run.fly_unharmed(game::seconds(10));
  CHECK(run.hint() == words::lance_ahead);

  for (auto [pose] : run.world().query<game::Pose&, ecs::With<game::Ship>>()) pose.heading = pi / 2;
  run.fly_unharmed(game::seconds(10), {.fire = true});
  CHECK((run.hint() == words::let_go || run.hint() == words::press_afresh));
  for (auto [lance] : run.world().query<game::Lance&>()) lance.charge = 0;
  run.fly_unharmed(2);
  CHECK(run.hint() == words::charging);
  run.fly_unharmed(game::seconds(5));
  CHECK(run.hint() == words::turn_sight);
  run.fly_unharmed(2, {.turn = 1});
  CHECK(run.hint() == words::lance_on_count);
  run.fly_unharmed(1, {.fire = true});
  CHECK(run.hint() == words::long_cascades);
  run.fly_unharmed(game::seconds(10));
  CHECK(run.hint() == words::thrust);
  run.fly_unharmed(1, {.thrust = true});
  CHECK(run.hint() == words::shield);
  run.fly_unharmed(1, {.ability = true});
  CHECK(run.hint().empty());
}

TEST_CASE("a run of rules version 1 is taught no lance, and its hints give up") {
  game::Game game({.rules_version = 1, .mode = game::Mode::Voyage, .seed = 7});
  game.tick({});
  CHECK(standing_of(game).hint.text == words::shoot_ahead);
  while (game.status().tick < game::seconds(8)) game.tick({});
  CHECK(standing_of(game).hint.text == words::line_up);
}

}  // namespace shardwake::view::test
