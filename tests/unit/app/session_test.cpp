#include "app/session.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <utility>

#include "app/replay_check.hpp"
#include "engine/platform/button.hpp"

namespace shardwake::app {
namespace {

const game::Config classic{.mode = game::Mode::Classic, .seed = 5};

// Inputs that depend only on how many ticks have asked for them.
InputSource scripted() {
  return [tick = 0]() mutable {
    ++tick;
    return game::Inputs{game::Input{
        .turn = static_cast<int8_t>(tick / 40 % 3 - 1), .thrust = tick % 90 < 20, .fire = tick % 12 < 2}};
  };
}

void play_ticks(Session& session, int ticks) {
  const InputSource inputs = scripted();
  for (int tick = 0; tick < ticks; ++tick) session.step(inputs);
}

std::unique_ptr<replay::Playback> verified(const Session& session) {
  auto playback = std::make_unique<replay::Playback>(session.replay().value());
  for (playback->verify(); playback->seeking();) playback->work();
  REQUIRE_FALSE(playback->error());
  return playback;
}

ReplayCheck checked(std::span<const uint8_t> run, std::span<const uint8_t> ghost) {
  ReplayCheck check(run, ghost);
  while (check.work() < 1) continue;
  return check;
}

struct Heard final : Listener {
  explicit Heard(Session& session) { session.events().add(*this); }
  void hear(Event event) override {
    if (event != Event::Tick) events.push_back(event);
  }
  bool exactly(const std::vector<Event>& wanted) { return std::exchange(events, {}) == wanted; }

  std::vector<Event> events;
};

TEST_CASE("a run announces each change once, and the demo only its games") {
  using enum Event;
  Session session(1);
  Heard heard(session);
  play_ticks(session, 600);
  session.pause();
  session.show_title();
  CHECK(heard.exactly({NewGame}));

  session.start(classic);
  CHECK(heard.exactly({NewGame, Start, Score, Wave, Phase}));
  for (int twice = 0; twice < 2; ++twice) session.pause();
  for (int twice = 0; twice < 2; ++twice) session.resume();
  CHECK(heard.exactly({Phase, Pause, Phase, Resume}));

  int scores = 0;
  for (const InputSource inputs = scripted(); session.phase() != app::Phase::Over;) {
    const uint64_t before = session.status().score;
    session.step(inputs);
    scores += session.status().score != before;
  }
  play_ticks(session, 30);
  CHECK((scores > 0 && std::ranges::count(heard.events, Score) == scores));
  CHECK((std::ranges::count(heard.events, Gameover) == 1 && heard.events.back() == Gameover));
}

TEST_CASE("a replay announces its seeks and its end, and taking it over keeps its game") {
  using enum Event;
  Session session(1);
  session.start(classic);
  play_ticks(session, 400);
  Heard heard(session);
  session.watch(verified(session));
  CHECK(heard.exactly({NewGame, Phase}));
  play_ticks(session, 402);
  CHECK(heard.exactly({Pause}));
  session.resume();
  CHECK(heard.exactly({Jump, Resume}));
  session.take_over();
  CHECK(heard.exactly({Start, Score, Wave, Phase}));
}

TEST_CASE("a race goes on with its ghost, or without one that is bad or of another run") {
  Session session(1);
  const auto flown = [&session](const game::Config& config, int ticks) {
    session.start(config, bot::Skill::Expert);
    play_ticks(session, ticks);
    return replay::encode_replay(*session.replay());
  };
  flown(classic, 700);
  const uint64_t hash_at_700 = session.driver().hash();
  const std::vector<uint8_t> ghost = flown(classic, 900);
  const uint64_t final_score = session.status().score;

  ReplayCheck check = checked(flown(classic, 450), ghost);
  session.continue_run(std::move(check.run), std::move(check.ghost));
  REQUIRE(session.driver().ghost());
  CHECK(session.driver().ghost()->tick() == 450);
  play_ticks(session, 250);
  CHECK(session.driver().ghost()->game().hash() == hash_at_700);
  CHECK(session.driver().ghost()->outcome()->score == final_score);
  CHECK(checked(flown(classic, 1000), ghost).ghost->finished());

  replay::Replay altered = *replay::decode_replay(ghost).replay;
  ++altered.final_hash;
  const std::vector<uint8_t> run = flown(classic, 50), bad = replay::encode_replay(altered);
  for (const auto& unfit : {bad, flown({.seed = 6}, 50), std::vector<uint8_t>{1, 2, 3}}) {
    const ReplayCheck alone = checked(run, unfit);
    CHECK((alone.error.empty() && alone.run->outcome() && !alone.ghost));
  }
  CHECK(checked(bad, ghost).error.starts_with("This replay does not reproduce"));
}

TEST_CASE("the same inputs give the same state at any frame rate") {
  Session reference(1);
  reference.start(classic);
  play_ticks(reference, 600);

  for (const int rate : {30, 60, 144, 165}) {
    CAPTURE(rate);
    Session session(1);
    session.start(classic);
    const InputSource inputs = scripted();
    for (int frame = 0; frame < 10 * rate; ++frame) session.advance(1.0 / rate, inputs);
    REQUIRE(session.status().tick == 600);
    CHECK(session.driver().hash() == reference.driver().hash());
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
    const InputSource inputs = [&] { return game::Inputs{game::Input{.fire = fire.sample()}}; };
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
  CHECK_FALSE(session.driver().standing().ranked);
  while (session.phase() == Phase::Playing) session.step({});
  const uint64_t hash = session.driver().hash();
  play_ticks(session, 30);
  CHECK(session.driver().hash() == hash);
  CHECK(verified(session)->game().hash() == hash);
}

TEST_CASE("a race in a Storm of another size is not ranked") {
  Session session(1);
  session.start({.mode = game::Mode::Storm, .options = {.rocks = 200}});
  play_ticks(session, 5);
  session.watch(verified(session));
  session.race_ghost();
  CHECK((session.phase() == Phase::Playing && !session.driver().standing().ranked));
}

TEST_CASE("a replay can be continued, taken over or raced") {
  Session session(1);
  CHECK_FALSE(session.replay());
  session.start(classic);
  play_ticks(session, 400);
  const uint64_t hash = session.driver().hash();

  SUBCASE("continuing is ranked, and waits for the player") {
    session.continue_run(verified(session));
    CHECK((session.phase() == Phase::Paused && session.driver().standing().ranked &&
           session.driver().hash() == hash));
  }
  SUBCASE("taking over is practice, and its own replay verifies") {
    session.watch(verified(session));
    CHECK(session.status().tick == 0);
    for (session.watched()->seek(350); session.driver().catch_up();) continue;
    session.take_over();
    play_ticks(session, 100);
    CHECK((session.phase() == Phase::Playing && session.driver().standing().practice &&
           !session.driver().standing().ranked));
    CHECK(verified(session)->tick() == 450);
  }
  SUBCASE("a ghost keeps step with the race") {
    session.watch(verified(session));
    session.race_ghost();
    play_ticks(session, 400);
    CHECK((session.driver().standing().ranked && session.driver().ghost()->game().hash() == hash));
  }
  SUBCASE("an edited run has no rank and no replay") {
    session.mark_edited();
    CHECK((!session.driver().standing().ranked && !session.replay()));
  }
}

}  // namespace
}  // namespace shardwake::app
