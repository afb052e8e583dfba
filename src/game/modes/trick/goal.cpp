// Counts the lances and the targets, and ends a try once all is still.
#include "game/modes/trick/trick.hpp"

namespace shardwake::game::trick {
namespace {

constexpr int longest_flight = seconds(12), longest_try = seconds(10 * 60);
constexpr uint64_t lance_bonus = 5000;

void count_lances(EventReader<LanceFired> lances, ResMut<Puzzle> puzzle) {
  if (puzzle->flight > 0) ++puzzle->flight;
  if (lances.empty()) return;
  puzzle->flight = 1;
  --puzzle->lances;
}

void count_targets(EventReader<Destroyed> deaths, Query<const Placed&> pieces, Res<Config> config,
                   ResMut<Puzzle> puzzle, EventWriter<Notice> notices) {
  const Level& level = *config->level;
  for (const Destroyed& dead : deaths) {
    const auto placed = pieces.get(dead.entity);
    if (!placed) continue;
    const PieceKind kind = level.pieces[std::get<0>(*placed).piece % level.pieces.size()].kind;
    puzzle->spoiled |= kind == PieceKind::Freighter;
    if (level.is_target(kind) && --puzzle->left == 0 && !puzzle->spoiled)
      notices.send({Notice::Kind::LastTarget, dead.position});
  }
}

/// Shots that go round a well or between mirrors are cut short.
void settle(Query<Entity, With<Lifetime>> passing, Query<const Placed&> pieces, Query<Cascade&> cascades,
            Res<Tuning> tuning, ResMut<Puzzle> puzzle, Commands& commands) {
  if (puzzle->flight == 0) return;
  bool still = passing.empty();
  for (const auto [placed] : pieces) still &= placed.slide == 0;
  still |= puzzle->flight > longest_flight;
  // However long a shot flies between two rocks, they are one cascade.
  for (auto [cascade] : cascades) cascade.quiet = still ? tuning->cascades.quiet : 0;
  if (!still) return;
  for (const auto [entity] : passing) commands.despawn(entity);
  puzzle->flight = 0;
}

void judge(ResMut<Puzzle> puzzle, ResMut<Run> run, ResMut<Score> score, ResMut<State<Phase>> phase,
           EventWriter<Notice> notices) {
  const bool decided =
      puzzle->left == 0 || puzzle->spoiled || puzzle->lances == 0 || run->tick >= longest_try;
  if (puzzle->flight > 0 || !decided) return;
  phase->set(Phase::Over);
  run->won = puzzle->left == 0 && !puzzle->spoiled;
  if (!run->won) return notices.send({Notice::Kind::TryFailed});
  puzzle->stars = 1 + std::min(puzzle->lances, Level::spare_lances);
  score->points += lance_bonus * static_cast<uint64_t>(1 + puzzle->lances);
}

}  // namespace

void goal_plugin(App& app) {
  const Level& level = *app.world().resource<Config>().level;
  const auto targets = static_cast<int>(std::ranges::count_if(
      level.pieces, [&level](const Piece& piece) { return level.is_target(piece.kind); }));
  app.insert_resource(Puzzle{.aim = {.heading = level.heading},
                             .lances = level.par + Level::spare_lances,
                             .targets = targets,
                             .left = targets});
  app.add_systems<count_lances>(Stage::Steer);
  app.add_systems<count_targets>(Stage::Consequences).run_if<in_state<Phase::Fighting>>();
  app.add_systems<settle, judge>(Stage::Progress).run_if<in_state<Phase::Fighting>>();
}

}  // namespace shardwake::game::trick
