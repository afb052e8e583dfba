#include "app/sim/arguments.hpp"
#include "app/sim/levels.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <vector>

namespace shardwake::app {
namespace {

constexpr std::array<std::string_view, 16> run_options{
    "--shop",    "--ship",  "--difficulty", "--rules",  "--mode",  "--seed",    "--ticks",   "--pilot",
    "--players", "--rocks", "--threads",    "--record", "--hands", "--endless", "--seconds", "--level"};

std::string quoted(std::string_view word) { return "'" + std::string(word) + "'"; }

void apply(RunArguments& run, std::string_view option, std::string_view value) {
  const auto refuse = [&](const std::string& wanted) {
    run.error = std::string(option) + " must be " + wanted + ", not " + quoted(value);
  };
  const auto number = [&](uint64_t least, uint64_t most) {
    uint64_t parsed = 0;
    const auto [stop, fault] = std::from_chars(value.data(), value.data() + value.size(), parsed);
    if (fault != std::errc{} || stop != value.data() + value.size() || parsed < least || parsed > most)
      refuse("a whole number from " + std::to_string(least) + " to " + std::to_string(most));
    return parsed;
  };

  if (option == "--mode") {
    const auto mode = game::parse_mode(value);
    if (!mode) refuse(mode_choices());
    run.config.mode = mode.value_or(game::Mode::Classic);
  } else if (option == "--pilot") {
    const auto pilot = bot::parse_skill(value);
    if (!pilot) refuse("idle, novice, person, expert, nearest, spray, spin or weave");
    run.pilot = pilot.value_or(bot::Skill::Idle);
  } else if (option == "--hands") {
    if (value != "stick" && value != "keys") refuse("stick or keys");
    run.hands = value == "keys" ? bot::Hands::Keys : bot::Hands::Stick;
  } else if (option == "--shop") {
    const auto shopping = bot::parse_shopping(value, *game::find_rules(game::latest_rules_version));
    if (!shopping) refuse("best, random, none or one of the families that `list` gives");
    run.shopping = shopping.value_or(bot::Shopping{});
  } else if (option == "--ship") {
    const auto ship = std::ranges::find(game::ship_ids, value);  // NOLINT(readability-qualified-auto)
    if (ship == game::ship_ids.end()) refuse("kestrel, heron, wraith or swift");
    run.config.options.ships.fill(static_cast<uint8_t>(ship - game::ship_ids.begin()));
  } else if (option == "--difficulty") {
    run.config.options.difficulty = static_cast<uint8_t>(number(0, game::top_difficulty));
  } else if (option == "--seed") {
    run.config.seed = static_cast<uint32_t>(number(0, UINT32_MAX));
  } else if (option == "--rules") {
    run.config.rules_version = static_cast<uint16_t>(number(1, game::latest_rules_version));
  } else if (option == "--seconds") {
    run.config.options.seconds = static_cast<uint16_t>(number(1, game::max_seconds));
  } else if (option == "--level") {
    if (value.empty()) refuse("an id, a date or a file name");
    run.level = value;
  } else if (option == "--ticks") {
    run.ticks = number(0, UINT32_MAX);
  } else if (option == "--players") {
    run.config.options.players = static_cast<uint8_t>(number(1, game::max_players));
  } else if (option == "--rocks") {
    run.config.options.rocks = static_cast<uint32_t>(number(1, game::max_storm_rocks));
  } else if (option == "--threads") {
    run.threads = static_cast<int>(number(1, 64));
  } else if (option == "--record") {
    if (value.empty()) refuse("a file name");
    run.record = value;
  }
}

}  // namespace

std::string mode_choices() {
  std::string list(game::mode_facts[0].name);
  for (size_t mode = 1; mode < game::mode_count; ++mode)
    list.append(mode + 1 < game::mode_count ? ", " : " or ").append(game::mode_facts[mode].name);
  return list;
}

std::string sim_usage() {
  return R"(usage: shardwake-sim run --mode MODE --seed N [--ticks N]
                         [--pilot idle|novice|person|expert|nearest|spray|spin|weave]
                         [--hands stick|keys] [--shop best|random|none|FAMILY] [--endless]
                         [--players N] [--ship NAME] [--difficulty 0..6] [--rocks N] [--threads N]
                         [--rules N] [--seconds N] [--record FILE]
       shardwake-sim run --level ID|FILE|YYYYMMDD ...
       shardwake-sim solve ID|FILE|YYYYMMDD [--way best|greedy|nearest] [--record FILE]
       shardwake-sim verify FILE
       shardwake-sim list
MODE is )" +
         mode_choices() + ".\n";
}

RunArguments parse_run_arguments(std::span<const std::string_view> words) {
  RunArguments run;
  std::vector<std::string_view> given;
  const auto has = [](const auto& list, std::string_view word) { return std::ranges::count(list, word) > 0; };

  for (size_t i = 0; i < words.size() && run.error.empty(); ++i) {
    const size_t equals = words[i].find('=');
    const std::string_view option = words[i].substr(0, equals);
    if (!has(run_options, option)) {
      run.error = "unknown option " + quoted(words[i]);
    } else if (has(given, option)) {
      run.error = std::string(option) + " is given twice";
    } else if (option == "--endless") {
      if (equals != std::string_view::npos) run.error = "--endless takes no value";
      run.config.options.endless = true;
    } else if (equals != std::string_view::npos) {
      apply(run, option, words[i].substr(equals + 1));
    } else if (i + 1 < words.size() && !words[i + 1].starts_with("--")) {
      apply(run, option, words[++i]);
    } else {
      run.error = std::string(option) + " needs a value";
    }
    given.push_back(option);
  }

  if (!run.error.empty()) return run;
  game::Options& options = run.config.options;
  if (!has(given, "--players")) options.players = static_cast<uint8_t>(game::least_players(run.config.mode));
  std::fill(options.ships.begin() + options.players, options.ships.end(), 0);
  const bool trick = !run.level.empty();
  if (trick && !has(given, "--mode")) run.config.mode = game::Mode::Trick;
  if (!has(given, "--mode") && !trick) {
    run.error = "--mode is missing";
  } else if (trick != (run.config.mode == game::Mode::Trick)) {
    run.error = trick ? "--level is only for trick" : "--level is missing";
  } else if (!has(given, "--seed") && !trick) {
    run.error = "--seed is missing";
  } else if (has(given, "--rocks") && run.config.mode != game::Mode::Storm) {
    run.error = "--rocks is only for storm";
  } else if (has(given, "--ship") && !game::features_of(run.config).ships) {
    run.error = "--ship is only for voyage and duel, from rules version 2";
  } else if (has(given, "--difficulty") && !game::features_of(run.config).difficulty) {
    run.error = "--difficulty is only for voyage, from rules version 2";
  } else if (options.endless && run.config.mode != game::Mode::Voyage) {
    run.error = "--endless is only for voyage";
  } else if (run.hands == bot::Hands::Keys && run.config.mode == game::Mode::Dodge) {
    run.error = "--hands keys is not for dodge, whose ship does not turn";
  } else if (has(given, "--shop") && run.config.mode != game::Mode::Voyage) {
    run.error = "--shop is only for voyage";
  } else if (run.shopping.way == bot::Shopping::Way::Family && !game::features_of(run.config).difficulty) {
    run.error = "rules version 1 has no families";
  } else if (trick && !game::features_of(run.config).level) {
    run.error = "--level needs rules version 3 or later";
  } else {
    if (trick) run.error = choose_level(run.config, run.level);
    if (run.error.empty()) run.error = game::config_error(run.config);
  }
  return run;
}

SolveArguments parse_solve_arguments(std::span<const std::string_view> words) {
  constexpr std::array<std::string_view, 3> ways{"best", "greedy", "nearest"};
  SolveArguments solve;
  for (size_t i = 0; i < words.size() && solve.error.empty(); ++i) {
    const size_t equals = words[i].find('=');
    const std::string_view word = words[i], option = word.substr(0, equals);
    if (option != "--way" && option != "--record") {
      if (word.starts_with("--")) solve.error = "unknown option " + quoted(word);
      if (!std::exchange(solve.level, word).empty() && solve.error.empty())
        solve.error = "solve takes one level";
      continue;
    }
    std::string_view value = equals == std::string_view::npos ? "" : word.substr(equals + 1);
    if (equals == std::string_view::npos && i + 1 < words.size()) value = words[++i];
    const auto way = std::ranges::find(ways, value) - ways.begin();
    if (value.empty()) {
      solve.error = std::string(option) + " needs a value";
    } else if (option == "--record") {
      solve.record = value;
    } else if (way < std::ssize(ways)) {
      solve.way = static_cast<bot::Way>(way);
    } else {
      solve.error = "--way must be best, greedy or nearest, not " + quoted(value);
    }
  }
  if (solve.error.empty() && solve.level.empty()) solve.error = "solve needs a level";
  return solve;
}

}  // namespace shardwake::app
