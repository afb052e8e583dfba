#include "game/model/config.hpp"

#include <algorithm>

#include "engine/core/random.hpp"

namespace shardwake::game {

namespace {

ModeFacts facts_of(Mode mode) {
  return static_cast<size_t>(mode) < mode_count ? mode_facts[static_cast<size_t>(mode)] : ModeFacts{};
}

}  // namespace

std::string_view mode_name(Mode mode) { return facts_of(mode).name; }
int least_players(Mode mode) { return facts_of(mode).least_players; }
int most_players(Mode mode) { return facts_of(mode).most_players; }

std::optional<Mode> parse_mode(std::string_view name) {
  for (size_t mode = 0; mode < mode_count; ++mode)
    if (name == mode_facts[mode].name) return static_cast<Mode>(mode);
  return std::nullopt;
}

bool has_difficulty(const Config& config) { return config.rules_version > 1 && config.mode == Mode::Voyage; }
bool has_ships(const Config& config) { return has_difficulty(config) || config.mode == Mode::Duel; }

uint8_t ship_of(const Config& config, int player) {
  return config.options.daily ? Random(config.seed, 0xda7e).below(ship_count) : config.options.ships[player];
}

std::string_view config_error(const Config& config) {
  const Options& options = config.options;
  if (mode_name(config.mode).empty()) return "the mode is unknown";
  if (options.players < 1 || options.players > max_players) return "there must be 1 to 4 players";
  if (options.players > most_players(config.mode))
    return "only Classic and Voyage take more than one player, besides Duel";
  if (options.players < least_players(config.mode)) return "a Duel takes 2 to 4 players";
  if (config.rules_version < facts_of(config.mode).first_rules) return "rules version 1 has no Duel";
  if (std::ranges::max(options.ships) >= ship_count) return "the ship is unknown";
  if (options.difficulty > top_difficulty) return "the difficulty must be 0 to 6";
  if (options.rocks < 1 || options.rocks > max_storm_rocks) return "there must be 1 to 100000 rocks";
  return {};
}

}  // namespace shardwake::game
