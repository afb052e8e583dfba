// Replays with true hashes: those that no build can record are refused, and those that one can are not.
#include <doctest/doctest.h>

#include <string>

#include "recording.hpp"

namespace shardwake::replay {
namespace {

constexpr uint32_t date = 20261231;
constexpr Input away{.absent = true};

// The last seat gives `input` for one tick, and is otherwise idle.
Replay with_input(const Config& config, const Input& input = {}, uint32_t ticks = 10) {
  Game game(config);
  Recorder recorder(config);
  for (uint32_t tick = 0; tick < ticks; ++tick) {
    Inputs inputs{};
    if (tick == 3) inputs[config.options.players - 1] = input;
    game.tick(inputs);
    recorder.record(inputs, game);
  }
  return recorder.finish(game);
}

std::string verdict(const Replay& replay) {
  Playback playback(decode_replay(encode_replay(replay)).replay.value());
  playback.verify();
  finish_seek(playback);
  CHECK(playback.outcome().has_value() != playback.error().has_value());
  return playback.error() ? playback.error()->message : "plays";
}

std::string altered(std::string_view cause) { return alteration(cause).message; }

}  // namespace

TEST_CASE("only a run that can have been online has an absent player") {
  for (const Config& config : {Config{2, Mode::Dodge, 1}, Config{2, Mode::Storm, 1, {.rocks = 50}},
                               Config{2, Mode::Voyage, date, {.daily = true}},
                               Config{2, Mode::Voyage, 1, {.players = 2, .endless = true}},
                               Config{2, Mode::Classic, 1, {.players = 2, .slow = true}},
                               Config{2, Mode::Duel, 1, {.players = 2, .ships = {1, 1, 1, 1}}}}) {
    CAPTURE(mode_name(config.mode));
    CHECK(verdict(with_input(config)) == "plays");
    Replay replay = with_input(config, away);
    const std::string refusal = altered("a player is absent from a run that cannot have been online");
    CHECK(verdict(replay) == refusal);
    replay.practice = true;
    CHECK(verdict(replay) == refusal);
  }
  for (const Config& config :
       {Config{2, Mode::Classic, 1}, Config{2, Mode::Voyage, date, {.ships = {3}, .difficulty = 6}},
        Config{2, Mode::Voyage, 1, {.players = 4, .auto_fire = true, .auto_shield = true}},
        Config{2, Mode::Duel, 1, {.players = 2, .ships = {1, 2}}}})
    CHECK(verdict(with_input(config, away)) == "plays");
}

TEST_CASE("an online replay that is taken over, or left unfinished, keeps its absences and plays") {
  const Replay online = record_run({2, Mode::Voyage, 5, {.players = 2}}, 800).replay;
  for (const uint32_t moment : {650U, 750U}) {
    Playback playback(online);
    playback.seek(moment);
    finish_seek(playback);
    Recorder recorder(playback.replay(), playback.tick());
    const std::unique_ptr<Game> game = playback.release_game();
    CHECK(verdict(recorder.finish(*game)) == "plays");
    recorder.mark_practice();
    game->tick({});
    recorder.record({}, *game);
    CHECK(verdict(recorder.finish(*game)) == "plays");
  }
}

TEST_CASE("an absent player works no control") {
  for (Input input : {Input{.turn = -1}, Input{.aiming = true}, Input{.aim = 9}, Input{.thrust = true},
                      Input{.fire = true}, Input{.ability = true}}) {
    input.absent = true;
    CHECK(verdict(with_input({2, Mode::Voyage, 1, {.players = 2}}, input)) ==
          altered("an absent player works the controls"));
  }
}

TEST_CASE("a Daily is one player's plain Voyage, and its seed is a date") {
  const auto daily = [](uint32_t seed, Options options = {}) {
    options.daily = true;
    return verdict(with_input({2, Mode::Voyage, seed, options}));
  };
  for (const uint32_t seed : {date, 19700101U, 20280229U, 20000229U, 2757600913U})
    CHECK(daily(seed) == "plays");
  CHECK(daily(date, {.auto_fire = true, .auto_shield = true, .slow = true}) == "plays");

  for (const uint32_t seed : {7U, 20261301U, 20261200U, 20261131U, 20270229U, 21000229U})
    CHECK(daily(seed) == altered("it is a Daily whose seed is not a date"));
  CHECK(daily(date, {.players = 2}) == altered("it is a Daily with more than one player"));
  CHECK(daily(date, {.endless = true}) == altered("it is an endless Daily"));
  for (const Options& options : {Options{.difficulty = 0}, Options{.ships = {0, 2}}})
    CHECK(daily(date, options) == altered("it is a Daily with a chosen ship or difficulty"));
}

TEST_CASE("a long replay is refused at its first checkpoint after the fault") {
  Playback playback(with_input({2, Mode::Storm, 1, {.rocks = 20}}, away, 2 * ticks_per_checkpoint));
  playback.verify();
  finish_seek(playback);
  REQUIRE(playback.error());
  CHECK(playback.tick() == ticks_per_checkpoint);
}

TEST_CASE("another last byte that decodes to the same inputs is refused") {
  Replay replay = with_input({2, Mode::Classic, 1});
  CHECK(verdict(replay) == "plays");
  --replay.inputs.back();
  CHECK(verdict(replay) == altered("its inputs are not packed as the game packs them"));
}

}  // namespace shardwake::replay
