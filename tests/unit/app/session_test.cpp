#include "app/session.hpp"

#include <doctest/doctest.h>

#include "platform/button.hpp"

namespace shardwake::app {
namespace {

const game::Config classic{.mode = game::Mode::Classic, .seed = 5};

// Inputs that depend only on how many ticks have asked for them.
Session::InputSource scripted() {
  return [tick = 0]() mutable {
    ++tick;
    return game::Inputs{game::Input{
        .turn = static_cast<int8_t>(tick / 40 % 3 - 1), .thrust = tick % 90 < 20, .fire = tick % 12 < 2}};
  };
}

void play_ticks(Session& session, int ticks) {
  const Session::InputSource inputs = scripted();
  for (int tick = 0; tick < ticks; ++tick) session.step(inputs);
}

std::unique_ptr<replay::Playback> verified(const Session& session) {
  auto playback = std::make_unique<replay::Playback>(session.replay().value());
  for (playback->verify(); playback->seeking();) playback->work();
  REQUIRE_FALSE(playback->error());
  return playback;
}

TEST_CASE("the same inputs give the same state at any frame rate") {
  Session reference(1);
  reference.start(classic);
  play_ticks(reference, 600);

  for (const int rate : {30, 60, 144, 165}) {
    CAPTURE(rate);
    Session session(1);
    session.start(classic);
    const Session::InputSource inputs = scripted();
    for (int frame = 0; frame < 10 * rate; ++frame) session.advance(1.0 / rate, inputs);
    REQUIRE(session.status().tick == 600);
    CHECK(session.hash() == reference.hash());
  }
}

TEST_CASE("a tap fires one shot, in a frame with no tick and in a frame with several") {
  for (const double frame : {1.0 / 1000, 1.0 / 10}) {
    Session session(1);
    session.start(classic);
    while (session.status().ship_count == 0) session.step([] { return game::Inputs{}; });
    platform::Button fire;
    fire.set(true);
    fire.set(false);
    const Session::InputSource inputs = [&] { return game::Inputs{game::Input{.fire = fire.sample()}}; };
    while (session.status().tick < 120) session.advance(frame, inputs);
    CHECK(session.status().shots_fired == 1);
  }
}

TEST_CASE("a stall is not caught up with, a pause stops the clock, and the slow assist slows it") {
  Session session(1);
  session.start(classic);
  session.advance(3600, scripted());
  CHECK(session.status().tick == 8);
  session.pause();
  session.advance(0.1, scripted());
  CHECK(session.status().tick == 8);

  session.start({.options = {.slow = true}});
  for (int frame = 0; frame < 100; ++frame) session.advance(1.0 / 60, scripted());
  CHECK(session.status().tick == 70);
}

TEST_CASE("a finished run keeps its result while the rocks drift on") {
  Session session(1);
  session.start(classic, bot::Skill::Idle);
  CHECK_FALSE(session.ranked());
  while (session.phase() == Phase::Playing) session.step({});
  const uint64_t hash = session.hash();
  play_ticks(session, 30);
  CHECK(session.hash() == hash);
  CHECK(verified(session)->game().hash() == hash);
}

TEST_CASE("a race in a Storm of another size is not ranked") {
  Session session(1);
  session.start({.mode = game::Mode::Storm, .options = {.rocks = 200}});
  play_ticks(session, 5);
  session.watch(verified(session));
  session.race_ghost();
  CHECK((session.phase() == Phase::Playing && !session.ranked()));
}

TEST_CASE("a replay can be continued, taken over or raced") {
  Session session(1);
  CHECK_FALSE(session.replay());
  session.start(classic);
  play_ticks(session, 400);
  const uint64_t hash = session.hash();

  SUBCASE("continuing is ranked, and waits for the player") {
    session.continue_run(verified(session));
    CHECK((session.phase() == Phase::Paused && session.ranked() && session.hash() == hash));
  }
  SUBCASE("taking over is practice, and its own replay verifies") {
    session.watch(verified(session));
    CHECK(session.status().tick == 0);
    for (session.seek(350); session.seeking();) session.work();
    session.take_over();
    play_ticks(session, 100);
    CHECK((session.phase() == Phase::Playing && session.practice() && !session.ranked()));
    CHECK(verified(session)->tick() == 450);
  }
  SUBCASE("a ghost keeps step with the race") {
    session.watch(verified(session));
    session.race_ghost();
    play_ticks(session, 400);
    CHECK((session.ranked() && session.ghost()->game().hash() == hash));
  }
  SUBCASE("an edited run has no rank and no replay") {
    session.mark_edited();
    CHECK((!session.ranked() && !session.replay()));
  }
}

}  // namespace
}  // namespace shardwake::app
