#include "game/model/config.hpp"

namespace shardwake::game {

std::string_view mode_name(Mode mode) {
  switch (mode) {
    case Mode::Classic: return "classic";
    case Mode::Voyage: return "voyage";
    case Mode::Dodge: return "dodge";
    case Mode::Storm: return "storm";
  }
  return {};
}

std::optional<Mode> parse_mode(std::string_view name) {
  for (const Mode mode : {Mode::Classic, Mode::Voyage, Mode::Dodge, Mode::Storm})
    if (name == mode_name(mode)) return mode;
  return std::nullopt;
}

int most_players(Mode mode) { return mode == Mode::Classic || mode == Mode::Voyage ? max_players : 1; }

std::string_view config_error(const Config& config) {
  const Options& options = config.options;
  if (mode_name(config.mode).empty()) return "the mode is unknown";
  if (options.players < 1 || options.players > max_players) return "there must be 1 to 4 players";
  if (options.players > most_players(config.mode)) return "only Classic and Voyage take more than one player";
  if (options.rocks < 1 || options.rocks > max_storm_rocks) return "there must be 1 to 100000 rocks";
  return {};
}

}  // namespace shardwake::game
