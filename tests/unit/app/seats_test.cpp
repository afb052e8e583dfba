// People and bots in one run.
#include <doctest/doctest.h>

#include "app/session.hpp"

namespace shardwake::app {
namespace {

const game::Config duel_of_three{.mode = game::Mode::Duel, .seed = 3, .options = {.players = 3}};

/// The devices turn the first `turning` seats left. Returns the hash a second after the countdown.
uint64_t fly_seats(Session& session, int turning) {
  game::Inputs inputs{};
  for (int seat = 0; seat < turning; ++seat) inputs[seat].turn = 1;
  for (int tick = 0; tick < game::seconds(4); ++tick) session.step([&] { return inputs; });
  return session.driver().hash();
}

uint64_t duel_hash(int bots, int turning) {
  Session session(1);
  session.start(duel_of_three, bot::Skill::Expert, bots);
  return fly_seats(session, turning);
}

TEST_CASE("bots fly the last seats, and the devices only the others") {
  CHECK(duel_hash(2, 1) != duel_hash(2, 0));
  CHECK(duel_hash(2, 1) == duel_hash(2, 3));
  CHECK(duel_hash(2, 1) != duel_hash(1, 1));
  CHECK(duel_hash(3, 0) == duel_hash(3, 3));
}

TEST_CASE("a run is ranked while a person is in it, and is continued with its bots") {
  Session session(1);
  session.start(duel_of_three, bot::Skill::Expert);
  CHECK_FALSE(session.driver().standing().ranked);
  session.start(duel_of_three, bot::Skill::Expert, 1);
  CHECK(session.driver().standing().ranked);
  CHECK(session.local_players() == 2);

  const uint64_t hash = fly_seats(session, 2);
  auto playback = std::make_unique<replay::Playback>(session.replay().value());
  for (playback->verify(); playback->seeking();) playback->work();
  REQUIRE_FALSE(playback->error());
  session.continue_run(std::move(playback), {}, bot::Skill::Novice, 1);
  CHECK(session.driver().hash() == hash);
  CHECK(session.driver().standing().pilot == bot::Skill::Novice);
  CHECK(session.local_players() == 2);
}

}  // namespace
}  // namespace shardwake::app
