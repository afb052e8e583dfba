// The command line of shardwake-sim.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "bot/bot.hpp"
#include "bot/levels/solver.hpp"
#include "game/model/config.hpp"

namespace shardwake::app {

/// "classic, voyage, ... or duel".
std::string mode_choices();

std::string sim_usage();

struct RunArguments {
  game::Config config;
  std::optional<uint64_t> ticks;
  bot::Skill pilot = bot::Skill::Expert;
  bot::Shopping shopping;
  bot::Hands hands = bot::Hands::Stick;
  int threads = 1;
  std::string level;   // As it was named.
  std::string record;  // Where to write the replay, if anywhere.
  std::string error;   // What was wrong with the command line, if anything.
};

/// Takes the words after `run`. An option's value is the next word, or follows an equals sign.
RunArguments parse_run_arguments(std::span<const std::string_view> words);

struct SolveArguments {
  std::string level, record, error;
  bot::Way way = bot::Way::Best;
};

SolveArguments parse_solve_arguments(std::span<const std::string_view> words);

}  // namespace shardwake::app
