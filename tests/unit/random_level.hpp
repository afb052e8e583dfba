// Any level at all, within the format's limits.
#pragma once

#include "engine/core/random.hpp"
#include "game/model/config.hpp"

namespace shardwake::game {

inline Level random_level(uint32_t seed, int pieces) {
  Random random(seed, 7);
  const auto spot = [&random](int most_x = Spot::most_x, int most_y = Spot::most_y) {
    const auto x = static_cast<int16_t>(random.between(-most_x, most_x));
    return Spot{x, static_cast<int16_t>(random.between(-most_y, most_y))};
  };
  Level level{.rules = latest_rules_version, .title = "Level " + std::to_string(seed)};
  level.par = random.between(1, Level::most_par);
  level.ship = spot();
  level.heading = random.below(TrickShot::headings);
  level.stops = random.between(1, Level::most_stops);
  if (level.stops > 1) level.rail_end = spot();
  level.wraps = random.chance(0.5F);
  level.period = random.between(Level::least_period, Level::most_period);
  level.pivot = spot();
  level.upgrades = random.below(1U << level_upgrades.size());
  level.upgrades &= random.next();
  level.best = random.between(0, Level::most_best);
  if (random.chance(0.5F)) level.hint = {level.stops - 1, random.between(0, 719), level.period_ticks() - 1};
  for (int index = 0; index < pieces; ++index) {
    Piece& piece = level.pieces.emplace_back(Piece{.at = spot()});
    if (index > 0 && random.chance(0.5F))
      piece.kind = static_cast<PieceKind>(random.between(0, static_cast<int>(PieceKind::Freighter)));
    piece.size = static_cast<RockSize>(random.between(0, 2));
    if (piece.kind == PieceKind::Mirror) piece.tilt = random.below(Piece::tilts);
    if (random.chance(0.1F)) piece.orbit = static_cast<int8_t>(random.between(-1, 1));
    if (random.chance(0.1F)) piece.swing = spot(Piece::longest_swing, Piece::longest_swing);
  }
  return level;
}

}  // namespace shardwake::game
