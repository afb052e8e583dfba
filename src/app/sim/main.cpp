// shardwake-sim: the game with no window, flown by the bot. It prints the result as one line of JSON.
#include <cinttypes>
#include <cstdio>
#include <vector>

#include "app/sim/arguments.hpp"
#include "game/bot/crew.hpp"
#include "game/game.hpp"

namespace shardwake::app {
namespace {

constexpr int exit_bad_usage = 2;

int refuse_usage(const std::string& cause) {
  std::fprintf(stderr, "shardwake-sim: %s\n%s", cause.c_str(), sim_usage);
  return exit_bad_usage;
}

void print_result(const game::Game& game) {
  const game::Status status = game.status();
  std::printf(R"({"mode":"%s","seed":%)" PRIu32 R"(,"ticks":%)" PRIu64 R"(,"score":%)" PRIu64
              R"(,"wave":%d,"lives":%d,"entities":%)" PRIu32 R"(,"over":%s,"hash":"%016)" PRIx64 "\"}\n",
              std::string(game::mode_name(game.config().mode)).c_str(), game.config().seed, status.tick,
              status.score, status.wave, status.lives, status.entities, status.over ? "true" : "false",
              game.hash());
}

int run(std::span<const std::string_view> words) {
  const RunArguments arguments = parse_run_arguments(words);
  if (!arguments.error.empty()) return refuse_usage(arguments.error);

  game::Game game(arguments.config, arguments.threads);
  game::Crew crew(arguments.pilot, arguments.config);
  for (uint64_t tick = 0; tick != arguments.ticks && !game.over(); ++tick) game.tick(crew.decide(game));
  print_result(game);
  return 0;
}

int dispatch(std::span<const std::string_view> words) {
  if (words.empty()) return refuse_usage("a command is missing");
  for (const std::string_view word : words) {
    if (word != "--help" && word != "-h") continue;
    std::fputs(sim_usage, stdout);
    return 0;
  }
  if (words[0] == "run") return run(words.subspan(1));
  return refuse_usage("unknown command '" + std::string(words[0]) + "'");
}

}  // namespace
}  // namespace shardwake::app

int main(int count, char** words) {
  return shardwake::app::dispatch(std::vector<std::string_view>(words + 1, words + count));
}
