#include "app/verifier/describe.hpp"

#include <initializer_list>
#include <utility>
#include <vector>

#include "app/sim/levels.hpp"
#include "replay/result.hpp"

namespace shardwake::app {
namespace {

// The words are the program's own, so none needs escaping.
std::string json_word(std::string_view word) { return std::string(1, '"').append(word) + '"'; }
std::string json_flag(bool value) { return value ? "true" : "false"; }

std::string joined(const std::vector<std::string>& items) {
  std::string text;
  for (const std::string& item : items) text.append(text.empty() ? "" : ",").append(item);
  return text;
}

std::string json_list(const std::vector<std::string>& items) { return '[' + joined(items) + ']'; }

std::string json_object(std::initializer_list<std::pair<std::string_view, std::string>> fields) {
  std::vector<std::string> items;
  for (const auto& [name, json] : fields) items.push_back(json_word(name) + ':' + json);
  return '{' + joined(items) + '}';
}

}  // namespace

std::string header_json(const replay::Replay& replay) {
  const game::Config& config = replay.config;
  const game::Options& options = config.options;
  game::Config undated = config;
  undated.options.daily = false;
  std::vector<std::string> ships;
  for (int seat = 0; seat < options.players && game::features_of(config).ships; ++seat)
    ships.push_back(json_word(game::ship_ids[game::ship_of(config, seat)]));

  return json_object({
      {"mode", json_word(game::mode_name(config.mode))},
      {"rules", std::to_string(config.rules_version)},
      {"seed", std::to_string(config.seed)},
      {"players", std::to_string(options.players)},
      {"ships", json_list(ships)},
      {"difficulty", std::to_string(options.difficulty)},
      {"endless", json_flag(options.endless)},
      {"seconds", options.seconds > 0 ? std::to_string(options.seconds) : "null"},
      {"rocks", config.mode == game::Mode::Storm ? std::to_string(options.rocks) : "null"},
      {"level", config.level ? json_word(level_name(undated)) : "null"},
      {"daily", json_flag(options.daily)},
      {"assisted", json_flag(options.assisted())},
      {"practice", json_flag(replay.practice)},
      {"bot", json_flag(replay.bot)},
      {"ticks", std::to_string(replay.ticks())},
      {"hash", json_word(replay::hex(replay.final_hash))},
  });
}

std::string catalogue_json() {
  std::vector<std::string> modes, levels, ships;
  for (const game::Rules* rules : game::shipped_rules()) {
    for (size_t index = 0; index < game::mode_count; ++index) {
      const auto mode = static_cast<game::Mode>(index);
      if (!rules->mode(mode).tuning) continue;
      const game::Features features = game::features_of({.rules_version = rules->version, .mode = mode});
      modes.push_back(json_object({{"mode", json_word(game::mode_name(mode))},
                                   {"rules", std::to_string(rules->version)},
                                   {"mostPlayers", std::to_string(game::most_players(mode))},
                                   {"hasShips", json_flag(features.ships)},
                                   {"hasDifficulty", json_flag(features.difficulty)}}));
    }
  }
  for (const BuiltInLevel& level : built_in_levels()) levels.push_back(json_word(level.id));
  for (const game::Id ship : game::ship_ids) ships.push_back(json_word(ship));

  return json_object({
      {"latestRules", std::to_string(game::latest_rules_version)},
      {"topDifficulty", std::to_string(game::top_difficulty)},
      {"mostSeconds", std::to_string(game::max_seconds)},
      {"stormRocks", std::to_string(game::Options{}.rocks)},
      {"ships", json_list(ships)},
      {"levels", json_list(levels)},
      {"modes", json_list(modes)},
  });
}

}  // namespace shardwake::app
