#include "game/rulebook.hpp"

#include <algorithm>

#include "game/past/v1/v1.hpp"
#include "game/past/v2/v2.hpp"
#include "game/rules/today.hpp"

namespace shardwake::game {

Rulebook shipped_rules() {
  static constexpr std::array versions{&v1::rules, &v2::rules, &today::rules};
  return versions;
}

const Rules* find_rules(uint16_t version, Rulebook rulebook) {
  for (const Rules* rules : rulebook)
    if (rules->version == version) return rules;
  return nullptr;
}

Features features_of(const Config& config) {
  const Rules* rules = find_rules(config.rules_version);
  return rules && !mode_name(config.mode).empty() ? rules->mode(config.mode).features : Features{};
}

std::string_view config_error(const Config& config) {
  const Options& options = config.options;
  if (mode_name(config.mode).empty()) return "the mode is unknown";
  if (options.players < 1 || options.players > max_players) return "there must be 1 to 4 players";
  if (options.players > most_players(config.mode))
    return "only Classic and Voyage take more than one player, besides Duel";
  if (options.players < least_players(config.mode)) return "a Duel takes 2 to 4 players";
  const Rules* rules = find_rules(config.rules_version);
  if (rules && !rules->mode(config.mode).tuning)
    return config.mode == Mode::Duel ? "rules version 1 has no Duel"
                                     : "trick shots need rules version 3 or later";
  if (config.mode == Mode::Trick) {
    const Level* level = config.level.get();
    if (!level || level->rules != config.rules_version)
      return "trick shots need a level of the same rules version";
    const auto breaks = [](const Piece& piece) { return piece.kind <= PieceKind::Core; };
    if (std::ranges::none_of(level->pieces, breaks)) return "the level's pieces have no rock to break";
  }
  if (options.seconds > max_seconds) return "a timed run has at most 3600 seconds";
  if (std::ranges::max(options.ships) >= ship_count) return "the ship is unknown";
  if (options.difficulty > top_difficulty) return "the difficulty must be 0 to 6";
  if (options.rocks < 1 || options.rocks > max_storm_rocks) return "there must be 1 to 100000 rocks";
  return {};
}

}  // namespace shardwake::game
