// shardwake-sim: the game with no window, flown by the bot or by a replay. It prints the result as one line
// of JSON.
#include <cstdio>
#include <vector>

#include "app/replay_file.hpp"
#include "app/sim/arguments.hpp"
#include "app/sim/output.hpp"
#include "app/sim/result.hpp"
#include "bot/crew.hpp"
#include "game/game.hpp"
#include "replay/recorder.hpp"

namespace shardwake::app {
namespace {

constexpr int exit_bad_replay = 1;
constexpr int exit_bad_usage = 2;

int fail(int status, const std::string& cause) {
  std::fprintf(stderr, "shardwake-sim: %s\n", cause.c_str());
  return status;
}

int refuse_usage(const std::string& cause) {
  std::fprintf(stderr, "shardwake-sim: %s\n%s", cause.c_str(), sim_usage().c_str());
  return exit_bad_usage;
}

int finish_with(std::string_view text) {
  const std::string error = print(text);
  return error.empty() ? 0 : fail(exit_bad_usage, error);
}

int run(std::span<const std::string_view> words) {
  const RunArguments arguments = parse_run_arguments(words);
  if (!arguments.error.empty()) return refuse_usage(arguments.error);
  const bool recording = !arguments.record.empty();
  const std::string unwritable = recording ? check_writable(arguments.record) : "";
  if (!unwritable.empty()) return fail(exit_bad_usage, unwritable);

  game::Game game(arguments.config, arguments.threads);
  bot::Crew crew(arguments.pilot, arguments.config, arguments.shopping, arguments.hands);
  replay::Recorder recorder(arguments.config);
  // In Classic the expert earns ships faster than it loses them.
  const uint64_t last_tick = arguments.ticks.value_or(game::seconds(60 * 60));
  for (uint64_t tick = 0; tick != last_tick && !game.over(); ++tick) {
    const game::Inputs inputs = crew.decide(game);
    game.tick(inputs);
    if (recording) recorder.record(inputs, game);
  }
  if (!arguments.ticks && !game.over())
    std::fputs("shardwake-sim: stopped after an hour of play; --ticks sets another limit\n", stderr);
  if (recording) {
    const std::string error = write_file(arguments.record, encode_replay(recorder.finish(game)));
    if (!error.empty()) return fail(exit_bad_usage, error);
    if (recorder.full()) std::fputs("shardwake-sim: the replay ends early, at the format's limit\n", stderr);
  }
  return finish_with(result_line(game, false));
}

int verify(std::span<const std::string_view> words) {
  if (words.size() != 1) return refuse_usage("verify takes one file");
  const VerifiedReplay replay = verify_replay_file(std::string(words[0]));
  if (!replay.playback) return fail(replay.unreadable ? exit_bad_usage : exit_bad_replay, replay.error);
  return finish_with(result_line(replay.playback->game(), replay.playback->replay().practice));
}

int dispatch(std::span<const std::string_view> words) {
  if (words.empty()) return refuse_usage("a command is missing");
  for (const std::string_view word : words)
    if (word == "--help" || word == "-h") return finish_with(sim_usage());
  if (words[0] == "run") return run(words.subspan(1));
  if (words[0] == "verify") return verify(words.subspan(1));
  if (words[0] == "list")
    return words.size() > 1 ? refuse_usage("list takes no more words")
                            : finish_with(content_line(*game::find_rules(game::latest_rules_version)));
  return refuse_usage("unknown command '" + std::string(words[0]) + "'");
}

}  // namespace
}  // namespace shardwake::app

int main(int count, char** words) {
  return shardwake::app::dispatch(std::vector<std::string_view>(words + 1, words + count));
}
