#include "scene.hpp"

namespace shardwake::game::today {
namespace {

/// The first seat faces the second, which is 40 to its right.
struct Match : Scene {
  explicit Match(Options options = {.players = 2}) : Scene(options, Mode::Duel) {
    enable("stock_field", false);
    run(tuning().duel.countdown);
    for (const Entity each : all<Ship>()) get<Ship>(each).safe_ticks = 0;
    run(1);
    place(ship(1)) = {40, 0};
  }

  void wreck(std::initializer_list<int> seats) {
    for (const int seat : seats) {
      get<Ship>(ship(seat)).safe_ticks = 0;
      enemy_shot(place(ship(seat)));
    }
    run(1);
  }

  void next_round() {
    until([this] { return phase() != Phase::Cleared; });
    run(1);
  }

  const Duel& standing() { return resource<Duel>(); }
};

TEST_CASE("a round begins with a countdown in which nobody moves or fires, and nobody is wrecked at once") {
  for (const bool auto_fire : {false, true}) {
    Game game({.mode = Mode::Duel, .seed = 1, .options = {.players = 2, .auto_fire = auto_fire}});
    const Status first = game.status();
    const Inputs eager{{{.turn = 1, .thrust = true, .fire = true}, {.fire = true}}};
    for (int tick = 0; tick < duel.duel.countdown; ++tick) game.tick(eager);
    CHECK((game.status().shots_fired == 0 && game.status().ships[0].heading == first.ships[0].heading));
    for (int tick = 0; tick < seconds(2); ++tick) game.tick(eager);
    CHECK((game.status().shots_fired > 0 && game.status().ship_count == 2));
    for (const auto [ship] : game.world().query<const Ship&>()) CHECK(ship.safe_ticks > 0);
  }
}

TEST_CASE("in a Duel lasers only shove a rival, and a lance shoves harder") {
  const auto shove = [](bool lances) {
    Match match;
    lances ? match.loose() : match.laser();
    match.until([&] { return match.motion(match.ship(1)).x > 0; });
    CHECK(match.count<Projectile>() == 0);
    CHECK(match.kills() == 0);
    return match.motion(match.ship(1)).x;
  };
  CHECK(shove(true) > shove(false));
}

TEST_CASE("in a Duel shards and rocks wreck a rival, which wins the round") {
  Match match({.players = 2, .ships = flying("heron").ships});
  SUBCASE("a lance's shards") { match.rock({25, 0}), match.loose(); }
  SUBCASE("a laser's shards") { match.rock({25, 0}), match.laser(); }
  SUBCASE("a loose rock") { match.rock({30, 0}, {20, 0}); }
  SUBCASE("a thrown rock") { match.rock({12, 0}), match.run(20, ability); }
  match.run(40);
  CHECK_FALSE(match.alive(match.ship(1)));
  CHECK(match.standing().wins == std::array{1, 0, 0, 0});
}

TEST_CASE("in a Duel a pilot's own shards are harmless, and a shield turns a rival's away") {
  Match match;
  match.shard(match.ship());
  match.rock({25, 0});
  match.loose();
  match.run(40, Inputs{{{}, ability}});
  CHECK(match.game.status().ship_count == 2);
  CHECK(std::ranges::count(match.log().damaged, 1, &Damaged::player) > 0);
}

TEST_CASE("the ring closes on a stalemate, and no shield or cloak holds outside it") {
  for (const uint8_t craft : {0, 2}) {
    Match match({.players = 2, .ships = {0, craft}});
    const DuelTuning& numbers = match.tuning().duel;
    CHECK(numbers.widest_ring > length(match.resource<Field>().size) / 2);
    match.resource<Run>().phase_ticks = numbers.calm - 1;
    match.run(1);
    CHECK(match.standing().ring == numbers.widest_ring);
    match.until([&] { return match.standing().ring < 41; }, {}, numbers.closing);
    CHECK(match.kills() == 0);
    match.run(30, Inputs{{{}, ability}});
    CHECK(match.kills("ring") == 1);
    CHECK(match.standing().wins[0] == 1);
  }
}

TEST_CASE("a round goes on until one ship is left, and is a draw if none is") {
  Match match({.players = 3});
  match.wreck({0});
  match.run(seconds(4));
  CHECK((match.phase() == Phase::Fighting && match.game.status().ship_count == 2));
  match.wreck({1, 2});
  CHECK(match.standing().wins == std::array{0, 0, 0, 0});
  match.next_round();
  CHECK((match.game.status().ship_count == 3 && match.game.status().wave == 2));
}

TEST_CASE("the first to five rounds wins the Duel") {
  for (const int winner : {0, 1}) {
    Match match;
    const int goal = match.tuning().duel.rounds_to_win;
    CHECK(goal == 5);
    for (int round = 0; round < 2 * goal - 1; ++round) {
      REQUIRE_FALSE(match.game.over());
      CHECK(match.game.status().winner == -1);
      match.wreck({round % 2 == 0 ? 1 - winner : winner});
      match.next_round();
    }
    const Status status = match.game.status();
    CHECK((status.over && status.winner == winner && status.won == (winner == 0)));
    CHECK((status.wins[winner] == goal && status.wins[1 - winner] == goal - 1));
    CHECK(match.log().count(Notice::Kind::Victory) == 1);
  }
}

TEST_CASE("a Duel waits a while for an absent pilot, and then whoever is left wins it") {
  Match match;
  const int patience = match.tuning().duel.patience;
  match.run(match.tuning().fleet.linger + patience - 5, {.absent = true});
  CHECK((match.phase() == Phase::Cleared && match.standing().wins[1] == 1));
  SUBCASE("the pilot comes back") {
    match.next_round();
    CHECK((!match.game.over() && match.game.status().ship_count == 2));
  }
  SUBCASE("the pilot stays away") {
    match.run(10, {.absent = true});
    CHECK((match.game.over() && match.game.status().winner == 1));
  }
  SUBCASE("the other leaves too") {
    match.run(10, Inputs{{{.absent = true}, {.absent = true}}});
    CHECK((match.game.over() && match.game.status().winner == -1));
  }
}

}  // namespace
}  // namespace shardwake::game::today
