#include "game/model/config.hpp"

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

uint8_t ship_of(const Config& config, int player) {
  return config.options.daily && !config.level ? Random(config.seed, 0xda7e).below(ship_count)
                                               : config.options.ships[player];
}

}  // namespace shardwake::game
