#include "replay/recordable.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "game/rulebook.hpp"
#include "words.hpp"

namespace shardwake::replay {
namespace {

bool has_ship_from(size_t seat, const game::Options& options) {
  return std::ranges::any_of(std::span(options.ships).subspan(seat), [](uint8_t ship) { return ship != 0; });
}

// One seat is enough, since a page can start its room's match before anyone has joined.
bool can_be_online(const game::Config& config) {
  const game::Options& options = config.options;
  return game::find_rules(config.rules_version)->online && game::most_players(config.mode) > 1 &&
         !options.daily && !options.endless && !options.slow && options.seconds == 0 &&
         !has_ship_from(options.players, options);
}

}  // namespace

bool is_date(uint32_t seed) {
  const uint32_t year = seed / 10000, month = seed / 100 % 100, day = seed % 100;
  const bool leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
  constexpr std::array<uint8_t, 13> days{0, 31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
  return month < days.size() && day >= 1 && day <= days[month] + (leap && month == 2 ? 1U : 0U);
}

std::string_view why_unrecordable(const game::Config& config) {
  const game::Options& options = config.options;
  if (!options.daily) return {};
  if (!is_date(config.seed)) return words::unplayable::why_daily_seed;
  if (options.players > 1) return words::unplayable::why_daily_players;
  if (options.endless) return words::unplayable::why_daily_endless;
  if (options.difficulty != game::Options{}.difficulty || has_ship_from(0, options))
    return words::unplayable::why_daily_choice;
  return {};
}

std::string_view why_unrecordable(const game::Config& config, const game::Inputs& inputs) {
  for (const game::Input& input : std::span(inputs).first(config.options.players)) {
    if (input.absent && !can_be_online(config)) return words::unplayable::why_absent_offline;
    if (input.absent && input != game::Input{.absent = true}) return words::unplayable::why_absent_input;
  }
  return {};
}

}  // namespace shardwake::replay
