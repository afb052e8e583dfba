// shardwake-sim: the game with no window, flown by the bot or by a replay. It prints the result as one line
// of JSON.
#include <cstdio>
#include <vector>

#include "app/replay_file.hpp"
#include "app/sim/arguments.hpp"
#include "app/sim/levels.hpp"
#include "app/sim/output.hpp"
#include "bot/crew.hpp"
#include "game/game.hpp"
#include "replay/recorder.hpp"
#include "replay/result.hpp"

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

/// `decide(game)` gives each tick's inputs.
int fly(const RunArguments& arguments, std::optional<float> margin, const auto& decide) {
  const bool recording = !arguments.record.empty();
  const std::string unwritable = recording ? check_writable(arguments.record) : "";
  if (!unwritable.empty()) return fail(exit_bad_usage, unwritable);

  game::Game game(arguments.config, arguments.threads);
  replay::Recorder recorder(arguments.config);
  recorder.mark_bot();
  // In Classic the expert earns ships faster than it loses them.
  const uint64_t last_tick = arguments.ticks.value_or(game::seconds(60 * 60));
  for (uint64_t tick = 0; tick != last_tick && !game.over(); ++tick) {
    const game::Inputs inputs = decide(game);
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
  return finish_with(
      replay::result_line(game, {.bot = true, .level = level_name(arguments.config), .margin = margin}));
}

int run(std::span<const std::string_view> words) {
  const RunArguments arguments = parse_run_arguments(words);
  if (!arguments.error.empty()) return refuse_usage(arguments.error);
  bot::Crew crew(arguments.pilot, arguments.config, arguments.shopping, arguments.hands);
  return fly(arguments, {}, [&crew](const game::Game& game) { return crew.decide(game); });
}

int solve(std::span<const std::string_view> words) {
  const SolveArguments arguments = parse_solve_arguments(words);
  if (!arguments.error.empty()) return refuse_usage(arguments.error);
  RunArguments run{.record = arguments.record};
  std::string error = choose_level(run.config, arguments.level);
  if (error.empty()) error = game::config_error(run.config);
  if (!error.empty()) return fail(exit_bad_usage, error);
  const bot::Solution solution = bot::solve(run.config.level, arguments.way);
  return fly(run, solution.margin,
             [&](const game::Game& game) { return game::Inputs{bot::keys_for(game, solution.shots)}; });
}

int list() {
  std::vector<game::Id> levels;
  for (const BuiltInLevel& level : built_in_levels()) levels.push_back(game::Id::unchecked(level.id));
  return finish_with(replay::content_line(*game::find_rules(game::latest_rules_version), levels));
}

int verify(std::span<const std::string_view> words) {
  if (words.size() != 1) return refuse_usage("verify takes one file");
  const VerifiedReplay replay = verify_replay_file(std::string(words[0]));
  if (!replay.playback) return fail(replay.unreadable ? exit_bad_usage : exit_bad_replay, replay.error);
  const replay::Replay& recorded = replay.playback->replay();
  return finish_with(replay::result_line(
      replay.playback->game(),
      {recorded.practice, recorded.bot, replay.playback->absences(), level_name(recorded.config)}));
}

int dispatch(std::span<const std::string_view> words) {
  if (words.empty()) return refuse_usage("a command is missing");
  for (const std::string_view word : words)
    if (word == "--help" || word == "-h") return finish_with(sim_usage());
  if (words[0] == "run") return run(words.subspan(1));
  if (words[0] == "solve") return solve(words.subspan(1));
  if (words[0] == "verify") return verify(words.subspan(1));
  if (words[0] == "list") return words.size() > 1 ? refuse_usage("list takes no more words") : list();
  return refuse_usage("unknown command '" + std::string(words[0]) + "'");
}

}  // namespace
}  // namespace shardwake::app

int main(int count, char** words) {
  return shardwake::app::dispatch(std::vector<std::string_view>(words + 1, words + count));
}
