// A day's puzzle is made backwards: the solver first finds two good shots, and then marks are put on rocks
// that few others reach, and that the sight does not show.
#include "bot/levels/daily.hpp"

#include <algorithm>
#include <numeric>

namespace shardwake::bot {
namespace {

using namespace game;
using Standing = Rehearsal::Pieces;

constexpr uint16_t daily_rules = 3;
constexpr int marks_for_a_shot = 2, pairs_tried = 2;
/// After this many sweeps it takes a puzzle that is fair but may be plain, so that no day keeps a player
/// waiting.
constexpr int patience = 7;

/// It counts on from one day to the next, give or take a short month.
uint32_t day_number(uint32_t date) { return date / 10000 * 372 + date / 100 % 100 * 31 + date % 100; }

/// One that is wide enough to hit and worth watching, but leaves much of the figure.
const Rehearsal::Choice* pick(const std::vector<Rehearsal::Choice>& choices, const Standing& before,
                              uint32_t least_broken, Random& random) {
  const Rehearsal::Choice* picked = nullptr;
  uint32_t total = 0;
  for (const Rehearsal::Choice& choice : choices) {
    const auto broken = static_cast<uint32_t>(before.count() - choice.outcome.standing.count());
    if (choice.width < 2 || broken < least_broken || 4 * broken > 3 * before.count()) continue;
    total += broken;
    if (random.below(total) < broken) picked = &choice;
  }
  return picked;
}

/// Marks those of the stones in `broken` that the fewest first shots break, and that lie apart.
void mark_rarest(Level& level, const Standing& broken, const std::vector<Rehearsal::Choice>& first) {
  constexpr float apart = 13;
  for (int mark = 0; mark < marks_for_a_shot; ++mark) {
    Piece* rarest = nullptr;
    std::pair<int, float> least{INT32_MAX, 0};
    for (size_t index = 0; index < level.pieces.size(); ++index) {
      Piece& piece = level.pieces[index];
      const auto is_beside = [&piece](const Piece& other) {
        return other.kind == PieceKind::Marked && length(other.at.place() - piece.at.place()) < apart;
      };
      if (!broken[index] || piece.kind != PieceKind::Stone || std::ranges::any_of(level.pieces, is_beside))
        continue;
      std::pair rarity{0, -length(piece.at.place() - level.ship.place())};
      for (const Rehearsal::Choice& choice : first)
        rarity.first += choice.outcome.standing[index] ? 0 : choice.count;
      if (rarity >= least) continue;
      least = rarity;
      rarest = &piece;
    }
    if (rarest) rarest->kind = PieceKind::Marked;
  }
}

/// Whether two lances straight at marked rocks are enough.
bool yields_to_plain_aim(const SharedLevel& level) {
  std::vector<TrickShot> shots;
  for (const Piece& piece : level->pieces)
    if (piece.kind == PieceKind::Marked)
      shots.push_back(TrickShot::towards(piece.at.place() - level->ship.place()));
  Rehearsal rehearsal(level);
  for (const TrickShot one : shots)
    for (const TrickShot other : shots)
      if (rehearsal.play(rehearsal.start(), std::array{one, other}).won()) return true;
  return false;
}

/// The place with the most room, of a few.
Spot berth_among(const std::vector<Piece>& pieces, Random& random) {
  constexpr float enough = 17;
  Spot best;
  float most = 0;
  for (int attempt = 0; attempt < 24 && most < enough; ++attempt) {
    const Vec2 place = random.point_in({128, 60});
    float room = INFINITY;
    for (const Piece& piece : pieces) room = std::min(room, length(piece.at.place() - place));
    if (room <= most || room > 2 * enough) continue;
    most = room;
    best = {static_cast<int16_t>(2 * place.x), static_cast<int16_t>(2 * place.y)};
  }
  return best;
}

/// A cascade dies on a tight curve. Ice and volatiles carry it round, so that no day takes long to make.
void liven(std::vector<Piece>& pieces, size_t every) {
  for (size_t index = 1; index < pieces.size(); index += every)
    if (pieces[index].kind == PieceKind::Stone)
      pieces[index].kind = index / every % 2 == 0 ? PieceKind::Volatile : PieceKind::Ice;
}

/// Marks a few rocks which two lances can break, with a margin, and one cannot. Nothing if it finds none.
std::optional<DailyShot> pose_puzzle(Level level, Random& random, int& sweeps) {
  level.par = 2;
  Rehearsal plain{SharedLevel(level)};
  const Standing whole = plain.play(plain.start(), std::span<const TrickShot>()).standing;
  const std::vector<Rehearsal::Choice> first = plain.sweep(plain.start());
  ++sweeps;
  for (int pair = 0; pair < pairs_tried; ++pair) {
    const Rehearsal::Choice* one = pick(first, whole, sweeps > patience ? 4 : 6, random);
    if (!one) return {};
    const Rehearsal::Scene between = plain.after(plain.start(), one->shot);
    const std::vector<Rehearsal::Choice> second = plain.sweep(between);
    ++sweeps;
    const Rehearsal::Choice* other = pick(second, one->outcome.standing, sweeps > patience ? 2 : 6, random);
    if (!other) continue;

    Level marked = level;
    mark_rarest(marked, plain.unseen(plain.start(), one->shot), first);
    mark_rarest(marked, plain.unseen(between, other->shot), first);
    Standing marks;
    for (size_t index = 0; index < marked.pieces.size(); ++index)
      marks[index] = marked.pieces[index].kind == PieceKind::Marked;
    const auto takes_all = [&marks](const Rehearsal::Choice& choice) {
      return (choice.outcome.standing & marks).none();
    };
    const bool choosy = sweeps <= patience;
    if (marks.count() <= (choosy ? marks_for_a_shot : 1) || (choosy && std::ranges::any_of(first, takes_all)))
      continue;

    const SharedLevel puzzle(marked);
    std::vector<TrickShot> plan{one->shot, other->shot};
    const int margin = Rehearsal(puzzle).centre(plan);
    if (margin < Rehearsal::least_margin) continue;
    if (choosy && (yields_to_plain_aim(puzzle) || solve(puzzle, Way::Nearest).shots.size() <= plan.size()))
      continue;
    marked.hint = plan[0];
    return DailyShot{
        SharedLevel(marked), {plan, static_cast<float>(margin) * 360 / TrickShot::headings}, sweeps};
  }
  return {};
}

}  // namespace

DailyShot daily_shot(uint32_t date) {
  int sweeps = 0;
  Random random(date, 0x5407);
  for (int attempt = 0;; ++attempt) {
    Level level{.rules = daily_rules, .pieces = draw_figure(day_number(date), random)};
    if (attempt > 0) liven(level.pieces, attempt == 1 ? 6 : 4);
    level.ship = berth_among(level.pieces, random);
    level.heading = level.ship.x < 0 ? 0 : TrickShot::headings / 2;
    if (std::optional<DailyShot> daily = pose_puzzle(std::move(level), random, sweeps)) return *daily;
  }
}

}  // namespace shardwake::bot
