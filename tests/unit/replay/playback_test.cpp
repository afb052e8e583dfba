// Recording, watching, seeking and taking over.
#include <doctest/doctest.h>

#include "recording.hpp"
#include "unit/configs.hpp"

namespace shardwake::replay {

TEST_CASE("a seek either way lands on the very state that was played, in every mode") {
  for (const Config& config : every_config(5, {.players = max_players, .rocks = 150})) {
    CAPTURE(name_of(config));
    const RecordedRun run = record_run(config, 1000);
    Playback playback(*decode_replay(encode_replay(run.replay)).replay);
    for (const uint32_t tick : {700U, 0U, 1000U, 299U, 300U, 950U, 949U, 601U, 5000U}) {
      playback.seek(tick);
      finish_seek(playback);
      CHECK(playback.tick() == std::min(tick, run.replay.ticks()));
      CHECK(playback.game().hash() == run.hashes[playback.tick()]);
    }
    CHECK_FALSE(playback.error());
    CHECK(playback.outcome()->tick == run.status.tick);
    CHECK(playback.outcome()->score == run.status.score);
    CHECK_FALSE(playback.step());
  }
}

TEST_CASE("a run of no ticks is a replay too") { CHECK(reproduces(record_run({}, 0).replay)); }

TEST_CASE("checking is done in slices, with progress that only rises") {
  Playback playback(record_run({.seed = 2}, 900).replay);
  playback.verify();
  CHECK(playback.progress() == 0);
  for (float before = 0; playback.seeking(); before = playback.progress()) {
    CHECK_FALSE(playback.outcome());
    const uint32_t tick = playback.tick();
    playback.work();
    CHECK(playback.tick() - tick <= 100);
    CHECK(playback.progress() > before);
  }
  CHECK(playback.progress() == 1);
  CHECK(playback.outcome());
}

TEST_CASE("snapshots keep to their budget and still bound the work of a seek") {
  const RecordedRun run = record_run({1, Mode::Voyage, 4, {.players = 4}}, 6000);
  REQUIRE(run.replay.ticks() == 6000);
  Playback roomy(run.replay);
  roomy.verify();
  finish_seek(roomy);
  const size_t budget = roomy.snapshot_bytes() / 3;
  Playback tight(run.replay, 1, shipped_rules(), budget);
  while (tight.step()) REQUIRE(tight.snapshot_bytes() <= budget);

  for (const uint32_t tick : {5999U, 100U, 4799U, 2500U}) {
    roomy.seek(tick);
    tight.seek(tick);
    CHECK(tick - roomy.tick() < ticks_per_checkpoint);
    CHECK(tick - tight.tick() < 4 * ticks_per_checkpoint);
    finish_seek(tight);
    CHECK(tight.game().hash() == run.hashes[tick]);
  }
}

TEST_CASE("a replay whose inputs, seed or hashes were changed does not reproduce, and has no score") {
  Replay replay = record_run({.seed = 6}, 700).replay;
  uint32_t stops_at = 300;
  SUBCASE("inputs") { replay.inputs[5] ^= 0x40U; }
  SUBCASE("seed") { ++replay.config.seed; }
  SUBCASE("options") { replay.config.options.auto_fire = true; }
  SUBCASE("a checkpoint") { ++replay.checkpoints[1], stops_at = 600; }
  SUBCASE("the last hash") { replay.final_hash ^= uint64_t{1} << 63U, stops_at = 700; }
  Playback playback(replay);
  playback.verify();
  finish_seek(playback);
  REQUIRE(playback.error());
  CHECK(playback.error()->kind == ReplayFault::DoesNotReproduce);
  CHECK(playback.tick() == stops_at);
  CHECK_FALSE(playback.outcome());
}

TEST_CASE("a recording ends with its game, and a replay that goes on is refused there") {
  const Config config{.mode = Mode::Dodge, .seed = 1};
  Game game(config);
  Recorder recorder(config);
  Replay overlong{.config = config};
  InputWriter writer(config);
  for (int after_end = 0; after_end < 2; after_end += game.over() ? 1 : 0) {
    game.tick({});
    recorder.record({}, game);
    writer.write({});
    if (++overlong.tick_count % ticks_per_checkpoint == 0)
      overlong.checkpoints.push_back(static_cast<uint32_t>(game.hash()));
  }
  overlong.inputs = writer.stream();
  overlong.final_hash = game.hash();

  const Replay recorded = recorder.finish(game);
  CHECK(recorded.ticks() == overlong.ticks() - 1);
  CHECK(reproduces(recorded));

  Playback playback(overlong);
  playback.verify();
  finish_seek(playback);
  REQUIRE(playback.error());
  CHECK(playback.error()->message.find("after its game is over") != std::string::npos);
  CHECK(playback.tick() == recorded.ticks());
}

TEST_CASE("bytes after the inputs are refused, even zeros, which read as if they were not there") {
  Replay replay = record_run({.seed = 6}, 100).replay;
  replay.inputs.push_back(0);
  Playback playback(replay);
  playback.verify();
  finish_seek(playback);
  REQUIRE(playback.error());
  CHECK(playback.error()->kind == ReplayFault::Altered);
  CHECK_FALSE(playback.outcome());
}

TEST_CASE("a run taken over at any moment is a replay of its own, marked as practice") {
  Config config{.mode = Mode::Voyage, .seed = 8};
  SUBCASE("by rules 1") { config.rules_version = 1; }
  SUBCASE("by the latest") { config.options = {.ships = {2}, .difficulty = 0}; }
  const Replay original = record_run(config, 650).replay;
  for (const uint32_t moment : {0U, 300U, 433U, 650U}) {
    CAPTURE(moment);
    Playback playback(original);
    playback.seek(moment);
    finish_seek(playback);
    Recorder recorder(playback.replay(), playback.tick());
    recorder.mark_practice();
    const std::unique_ptr<Game> game = playback.release_game();
    BusyHands hands(99);
    for (int tick = 0; tick < 320; ++tick) {
      const Inputs inputs = hands.next();
      game->tick(inputs);
      recorder.record(inputs, *game);
    }
    const Replay flown_on = *decode_replay(encode_replay(recorder.finish(*game))).replay;
    CHECK(flown_on.ticks() == moment + 320);
    CHECK(Recorder(flown_on, 10).practice());
    CHECK(reproduces(flown_on));
  }
}

TEST_CASE("a recording stops at the longest length that can be read back") {
  Replay nearly_full{.tick_count = max_replay_ticks - 1};
  nearly_full.checkpoints.resize(nearly_full.ticks() / ticks_per_checkpoint);
  Recorder recorder(nearly_full, nearly_full.ticks());
  Game game(Config{});
  CHECK_FALSE(recorder.full());
  recorder.record({}, game);
  const uint64_t last_recorded = game.hash();
  game.tick({});
  recorder.record({}, game);
  CHECK(recorder.full());
  const DecodeResult result = decode_replay(encode_replay(recorder.finish(game)));
  REQUIRE(result.replay);
  CHECK(result.replay->ticks() == max_replay_ticks);
  CHECK(result.replay->final_hash == last_recorded);
}

TEST_CASE("the latest rules version stands beside the first, whose replays still play") {
  const auto old_file = encode_replay(record_run({1, Mode::Voyage, 9}, 400).replay);
  const auto new_file = encode_replay(record_run({latest_rules_version, Mode::Voyage, 9}, 400).replay);

  CHECK(reproduces(*decode_replay(old_file).replay));
  CHECK(reproduces(*decode_replay(new_file).replay));
  CHECK(decode_replay(new_file, shipped_rules().first(1)).error.kind == ReplayFault::NewerRules);

  // The versions do differ: the old inputs give another game under the new rules.
  Replay relabelled = *decode_replay(old_file).replay;
  relabelled.config.rules_version = latest_rules_version;
  CHECK_FALSE(reproduces(relabelled));
}

}  // namespace shardwake::replay
