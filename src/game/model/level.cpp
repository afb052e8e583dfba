#include "game/model/level.hpp"

#include <algorithm>

namespace shardwake::game {

bool Level::has(PieceKind kind) const { return std::ranges::count(pieces, kind, &Piece::kind) > 0; }

bool Level::is_target(PieceKind kind) const {
  if (has(PieceKind::Core)) return kind == PieceKind::Core;
  return has(PieceKind::Marked) ? kind == PieceKind::Marked : kind < PieceKind::Marked;
}

bool Level::moves() const { return std::ranges::any_of(pieces, &Piece::moves); }

Vec2 Level::stop_at(int stop) const {
  return ship.place() + (rail_end.place() - ship.place()) * share(stop, stops - 1);
}

Vec2 Level::place_at(const Piece& piece, int moment) const {
  if (!piece.moves()) return piece.at.place();
  const float angle = tau * share(moment, period_ticks());
  return pivot.place() + rotated(piece.at.place() - pivot.place(), angle * static_cast<float>(piece.orbit)) +
         piece.swing.place() * sine(angle);
}

Input fine_aim(float radians) {
  const uint8_t aim = heading_to_aim(radians);
  const float thirds = wrap_angle(radians - aim_to_heading(aim)) * (3 * 256 / tau);
  return {.turn = static_cast<int8_t>((thirds > 0.5F ? 1 : 0) - (thirds < -0.5F ? 1 : 0)),
          .aiming = true,
          .aim = aim};
}

}  // namespace shardwake::game
