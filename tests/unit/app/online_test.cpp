#include <doctest/doctest.h>

#include "app/session.hpp"
#include "online_pilot.hpp"
#include "unit/view/viewing.hpp"

namespace shardwake::app::testing {
namespace {

using net::testing::poor_weather;

game::Config online_config(int players, uint32_t seed = 3) {
  return {.mode = game::Mode::Classic, .seed = seed, .options = {.players = static_cast<uint8_t>(players)}};
}

template <class Wanted>
int count_in(const game::Journal& journal, const auto& holds) {
  int count = 0;
  game::Journal::Cursor cursor = 0;
  journal.read(cursor, [&](const game::Journal::Entry& entry) {
    const Wanted* event = std::get_if<Wanted>(&entry.event);
    count += event != nullptr && holds(entry, *event) ? 1 : 0;
  });
  return count;
}

}  // namespace

TEST_CASE("any sixteen bits are an input that packs the same again and that a replay can hold") {
  const game::Config config{.rules_version = 2};  // The first that knows of absence.
  replay::InputWriter writer(config);
  for (unsigned bits = 0; bits <= 0xffff; ++bits) writer.write({unpack_input(static_cast<net::Input>(bits))});
  const std::vector<uint8_t> stream = writer.stream();
  replay::InputReader reader(config);
  bool same = true;
  for (unsigned bits = 0; bits <= 0xffff; ++bits) {
    const game::Input input = unpack_input(static_cast<net::Input>(bits));
    same = same && reader.read(stream)[0] == input && unpack_input(pack_input(input)) == input;
  }
  CHECK(same);
}

TEST_CASE("players, one who reloads and a watcher all end with one result and one replay, which verifies") {
  OnlineMatch match(online_config(3), poor_weather);
  match.run(3);
  match.boot(0);
  match.boot(3);
  match.run(4);
  CHECK(match.whole());
  match.give_up();
  REQUIRE(match.run_until([&] { return match.over(); }, 600));
  match.run(2);

  OnlineDriver& first = match.player(0).driver;
  const std::optional<game::Status> result = verified(*first.replay());
  REQUIRE(result);
  CHECK(result->over);
  for (int peer = 0; peer <= 3; ++peer) {
    OnlineDriver& driver = match.player(peer).driver;
    CHECK(driver.replay() == first.replay());
    CHECK(driver.status().score == result->score);
    CHECK(driver.standing().ranked == (peer < 3));
  }
}

TEST_CASE(
    "a Duel of two people in their own ships and two bots has one winner and one replay, after a reload "
    "too") {
  const game::Config config{
      .mode = game::Mode::Duel, .seed = 4, .options = {.players = 4, .ships = {3, 1, 0, 2}}};
  OnlineMatch match(config, poor_weather, bot::Skill::Novice, 2);
  match.run(4);
  match.boot(1);
  match.run(4);
  CHECK(match.whole());
  match.weather = {};
  match.give_up();
  REQUIRE(match.run_until([&] { return match.over(); }, 900));

  OnlineDriver &first = match.player(0).driver, &second = match.player(1).driver;
  CHECK(first.replay() == second.replay());
  CHECK(first.replay()->config == config);
  const std::optional<game::Status> result = verified(*first.replay());
  REQUIRE(result);
  CHECK(result->winner >= 0);
  CHECK(result->shots_fired > 10);  // The bots', since the people gave up.
  CHECK(first.standing().bots == 2);
  CHECK(first.status().wins == result->wins);
  CHECK(second.status().wins == result->wins);
}

TEST_CASE("an achievement that was only guessed is never reported, and a confirmed one is") {
  OnlineMatch match(online_config(2), {.round_trip = 0.5F});
  OnlineDriver& driver = match.player(0).driver;
  const auto enrich = [&](int seat) {
    match.player(seat).driver.game().app().world().resource<game::Score>().points = 1'000'000;
  };
  match.run(2);
  // Between frames the world is a guess, so this lasts only until the next rollback.
  REQUIRE(match.run_until(
      [&] {
        enrich(0);
        return driver.game().status().achievements != 0;
      },
      5));
  CHECK_FALSE(match.run_until([&] { return driver.status().achievements != 0; }, 1));
  CHECK(driver.game().status().achievements == 0);

  for (int seat = 0; seat < 2; ++seat) {
    match.player(seat).on_event = [&, seat](Event event) {
      if (event == Event::Tick && match.player(seat).driver.game().status().tick == 480) enrich(seat);
    };
  }
  CHECK(match.run_until([&] { return driver.status().achievements != 0; }, 10));
}

TEST_CASE("the replay of a match in flight is of its confirmed ticks, and verifies") {
  OnlineMatch match(online_config(2), poor_weather);
  match.run(3);
  const replay::Replay so_far = *match.player(0).driver.replay();
  CHECK(so_far.ticks() < match.peer(0).tick());
  CHECK(verified(so_far));
}

TEST_CASE("a score or a game over that was only guessed is neither announced nor heard") {
  OnlineMatch match(online_config(2), {.round_trip = 0.5F});
  OnlineDriver& driver = match.player(0).driver;
  uint64_t announced = 0;
  int endings = 0;
  match.player(0).on_event = [&](Event event) {
    endings += event == Event::Gameover ? 1 : 0;
    if (event != Event::Score) return;
    CHECK(driver.status().score >= announced);
    announced = driver.status().score;
  };
  const auto fanfares = [&] {
    return count_in<game::Notice>(driver.game().journal(), [](const auto& /*entry*/, const auto& notice) {
      return notice.kind == game::Notice::Kind::GameOver;
    });
  };
  CHECK(match.run_until([&] { return driver.game().status().score > announced; }, 20));

  match.give_up();
  REQUIRE(match.run_until([&] { return driver.game().over(); }, 600));
  CHECK(driver.phase() == Phase::Playing);
  CHECK_FALSE(driver.status().over);
  CHECK(endings + fanfares() == 0);
  REQUIRE(match.run_until([&] { return match.over(); }, 600));
  CHECK(endings == 1);
  CHECK(fanfares() == 1);
  CHECK(announced == driver.status().score);
}

TEST_CASE("through hundreds of rollbacks, each shot is told once and no explosion is lost") {
  OnlineMatch match(online_config(2), poor_weather, bot::Skill::Expert);
  match.run(15);
  CHECK(match.machines[0].rollbacks > 100);
  const replay::Replay so_far = *match.player(0).driver.replay();
  replay::Playback plain(so_far);
  while (plain.step()) continue;

  const game::Journal &online = match.player(0).driver.game().journal(), &truth = plain.game().journal();
  const auto own_shot = [&](const auto& entry, const game::Fired& shot) {
    return entry.tick <= so_far.ticks() && shot.player == 0;
  };
  const auto real = [&](const auto& entry, const auto& /*event*/) {
    return entry.tick <= so_far.ticks() && !entry.undone;
  };
  CHECK(count_in<game::Fired>(truth, own_shot) > 10);
  CHECK(count_in<game::Fired>(online, own_shot) == count_in<game::Fired>(truth, own_shot));
  CHECK(count_in<game::Destroyed>(truth, real) > 10);
  CHECK(count_in<game::Destroyed>(online, real) == count_in<game::Destroyed>(truth, real));
}

TEST_CASE("a ship that a rollback has moved is drawn gliding to its place") {
  OnlineMatch match(online_config(2), {.round_trip = 0.4F});
  int turn = 0;
  match.player(0).devices = [] { return game::Inputs{}; };
  match.player(1).devices = [&] { return game::Inputs{game::Input{.turn = static_cast<int8_t>(turn)}}; };
  OnlineDriver& driver = match.player(0).driver;
  const auto headings = [&] {
    const game::ShipStatus ship = driver.status().ships[1];
    const game::Pose pose{{ship.x, ship.y}, ship.heading};
    return std::pair(pose.heading, driver.smoothing().apply(pose, pose).heading);
  };
  const auto apart = [](float a, float b) { return std::abs(game::Field::wrap(a - b, tau)); };
  match.run(1);
  const float before = headings().first;
  turn = 1;
  REQUIRE(match.run_until([&] { return headings().first != before; }, 1));
  CHECK(apart(headings().first, before) > 0.4F);
  CHECK(apart(headings().second, before) < apart(headings().first, before) / 2);
  match.run(0.5);
  CHECK(apart(headings().first, headings().second) < 0.02F);
}

TEST_CASE("a great moment stops the clock of a local run, and leaves that of a match alone") {
  const auto ticks_in_a_second = [](bool online, bool steady_clock) {
    const game::Config duel{.mode = game::Mode::Duel, .seed = 1, .options = {.players = 2}};
    double now = 0;
    Session session(1);
    session.start(duel);
    if (online) {
      const OnlineDriver::Wire wire{[&] { return now; }, [](int /*peer*/, auto /*packet*/) {}};
      session.drive(std::make_unique<OnlineDriver>(session.events(), duel, net::Setup{.seats = 1}, wire));
    }
    view::test::Viewing scene(game::Mode::Duel, game::Options{}.rocks, 2, 2);
    scene.frame.steady_clock = steady_clock;
    scene.draw();
    scene.send(game::Notice{.kind = game::Notice::Kind::RoundWon});
    for (int frame = 0; frame < game::ticks_per_second; ++frame) {
      scene.draw();
      now += scene.frame.seconds;
      session.advance(scene.frame.seconds * scene.view.tempo(), [] { return game::Inputs{}; });
    }
    return session.status().tick;
  };
  CHECK(ticks_in_a_second(false, false) < 45);
  // Either is enough: the view asks for no stop, and a match would not heed one.
  CHECK(ticks_in_a_second(false, true) >= 58);
  CHECK(ticks_in_a_second(true, false) >= 58);
}

TEST_CASE("no way of leaving takes a ship out of the field sooner than five seconds") {
  const std::array<std::function<void(OnlineMatch&)>, 4> ways{
      [](OnlineMatch& match) { match.player(1).driver.pause(); },
      [](OnlineMatch& match) { match.machines[1].hidden = true; },
      [](OnlineMatch& match) { match.machines[1].unplugged = true; },
      [](OnlineMatch& match) {
        match.machines[1].frozen = true;
        match.peer(0).lose(1);
      }};
  for (const auto& leave : ways) {
    OnlineMatch match(online_config(2), poor_weather);
    const auto absent = [&] {
      return match.player(0).driver.game().world().resource<game::Inputs>()[1].absent;
    };
    match.run(1);
    leave(match);
    CHECK_FALSE(match.run_until(absent, 4.7));
    CHECK(match.run_until(absent, 1));
    CHECK(match.machines[0].waiting_frames == 0);
  }
}

TEST_CASE("tapping the menu, or hiding the tab for a moment, never makes a ship absent") {
  OnlineMatch match(online_config(2), poor_weather);
  for (int tap = 0; tap < 6; ++tap) {
    match.run(1.5);
    match.player(0).driver.pause();
    match.machines[1].hidden = true;
    match.run(0.5);
    CHECK(match.player(0).driver.phase() == Phase::Paused);
    match.player(0).driver.resume();
    match.machines[1].hidden = false;
  }
  const replay::Replay flown = *match.player(0).driver.replay();
  replay::InputReader reader(flown.config);
  int absences = 0;
  for (uint32_t tick = 0; tick < flown.ticks(); ++tick)
    for (const game::Input& input : reader.read(flown.inputs)) absences += input.absent ? 1 : 0;
  CHECK(flown.ticks() > 10 * 60);
  CHECK(absences == 0);
}

TEST_CASE("in a Duel an open menu leaves the ship adrift, and forfeits no round") {
  OnlineMatch match({.mode = game::Mode::Duel, .seed = 1, .options = {.players = 2}}, {}, bot::Skill::Idle);
  match.player(1).driver.pause();
  CHECK_FALSE(match.run_until(
      [&] { return match.player(0).driver.game().world().resource<game::Inputs>()[1].absent; }, 7));
}

TEST_CASE("a Duel player who is cut off wins nothing, and going on alone is unranked and against a bot") {
  OnlineMatch match({.mode = game::Mode::Duel, .seed = 1, .options = {.players = 2}}, {}, bot::Skill::Novice);
  OnlineDriver &healthy = match.player(0).driver, &cut_off = match.player(1).driver;
  match.run(1);
  match.machines[1].unplugged = true;
  match.run(40);
  CHECK(healthy.status().winner == 0);
  CHECK(cut_off.phase() == Phase::Playing);
  CHECK(match.peer(1).standing() == net::Standing::Waiting);

  const uint64_t shots = cut_off.status().shots_fired;
  cut_off.go_alone(match.peer(1).log().confirmed());
  match.player(1).devices = [] { return game::Inputs{}; };
  match.run(10);
  CHECK_FALSE(cut_off.standing().ranked);
  CHECK(cut_off.replay()->practice);
  CHECK(verified(*cut_off.replay())->shots_fired > shots + 5);  // The bot's.

  cut_off.pause();
  const net::Tick paused_at = match.peer(1).tick();
  match.run(1);
  CHECK(match.peer(1).tick() == paused_at);
}

TEST_CASE("kept inputs come back whole, with who was in the roster, and damaged ones not at all") {
  OnlineMatch match(online_config(3), poor_weather);
  OnlineDriver& driver = match.player(0).driver;
  match.run(2);
  const size_t early = driver.kept_inputs().size();
  match.player(1).driver.pause();
  match.machines[2].frozen = true;
  match.run(3);
  const std::vector<uint8_t> bytes = driver.kept_inputs();
  CHECK(bytes.size() > early);

  const std::optional<std::vector<net::Inputs>> rows = KeptInputs::read(bytes, 3);
  REQUIRE(rows);
  REQUIRE(rows->size() == match.peer(0).log().confirmed());
  for (net::Tick tick = 0; tick < rows->size(); ++tick)
    REQUIRE((*rows)[tick] == match.peer(0).log().at(tick));
  CHECK(rows->back()[1] == in_menu);
  CHECK(rows->back()[2] == net::absent);

  for (size_t at = 0; at + 4 < bytes.size(); ++at) {
    std::vector<uint8_t> damaged = bytes;
    damaged[at] ^= 0x40U;
    CHECK_FALSE(KeptInputs::read(damaged, 3));
    CHECK_FALSE(KeptInputs::read(std::span(bytes).first(at), 3));
  }
}

TEST_CASE("a result on others' word is ranked and has no replay, and their desync ends this game unranked") {
  OnlineMatch match(online_config(2), poor_weather);
  match.run(2);
  OnlineDriver &told = match.player(0).driver, &differing = match.player(1).driver;
  told.conclude({.score = 1234, .over = true});
  CHECK(told.status().score == 1234);
  CHECK(told.standing().ranked);
  CHECK_FALSE(told.standing().recorded);
  CHECK_FALSE(told.replay());

  differing.conclude({});
  CHECK(differing.desynced());
  CHECK_FALSE(differing.standing().ranked);
  CHECK(verified(*differing.replay()));
}

TEST_CASE("a difference that the replay's hash cannot see ends the match, unranked, and keeps its replay") {
  OnlineMatch match(online_config(2), {});
  struct Stray {};
  match.player(1).on_event = [&, ticks = 0](Event event) mutable {
    if (event == Event::Tick && ++ticks == 100)
      match.player(1).driver.game().app().world().insert_resource(Stray{});
  };
  match.run(4);
  for (int seat = 0; seat < 2; ++seat) {
    OnlineDriver& driver = match.player(seat).driver;
    CHECK(driver.phase() == Phase::Over);
    CHECK(driver.desynced());
    CHECK_FALSE(driver.standing().ranked);
    CHECK(verified(*driver.replay()));
  }
}

}  // namespace shardwake::app::testing
