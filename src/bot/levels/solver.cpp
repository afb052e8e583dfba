#include "bot/levels/solver.hpp"

#include <algorithm>
#include <map>

namespace shardwake::bot {
namespace {

using namespace game;
using Choice = Rehearsal::Choice;
using Scene = Rehearsal::Scene;

int lances_of(const Level& level) { return level.par + Level::spare_lances; }

/// What breaks the most targets comes first, and of those the easiest to hit.
void sort_by_promise(std::vector<Choice>& choices) {
  std::ranges::sort(choices, {}, [](const Choice& each) {
    return std::tuple(each.outcome.left, -each.width, each.outcome.key);
  });
}

/// Depth first, one lance deeper each time. Scenes that are alike are swept once.
class Search {
 public:
  Search(Rehearsal& rehearsal, uint64_t budget) : rehearsal_(rehearsal), budget_(budget) {}

  std::vector<TrickShot> best() {
    const Level& level = rehearsal_.level();
    const uint64_t key = rehearsal_.play(rehearsal_.start(), std::span<const TrickShot>()).key;
    // A plan with no margin gives way to a longer one that has one, if that is within par.
    for (int lances = 1; lances <= lances_of(level) && (found_.empty() || lances <= level.par); ++lances)
      if (explore(rehearsal_.start(), key, lances)) break;
    return found_;
  }

 private:
  /// True once there is a plan with a margin.
  bool explore(const Scene& scene, uint64_t key, int lances) {
    if (rehearsal_.shots_played() > budget_) return false;
    const auto [swept, is_new] = sweeps_.try_emplace(key);
    if (is_new) sort_by_promise(swept->second = rehearsal_.sweep(scene));
    if (is_new && plan_.empty()) follow_hint(swept->second, scene);
    for (const Choice& choice : swept->second) {
      if (choice.outcome.spoiled || choice.outcome.key == key || (lances == 1 && !choice.outcome.won()))
        continue;
      plan_.push_back(choice.shot);
      const bool roomy = choice.outcome.won()
                             ? lances == 1 && try_plan()
                             : explore(rehearsal_.after(scene, choice.shot), choice.outcome.key, lances - 1);
      plan_.pop_back();
      if (roomy) return true;
    }
    return false;
  }

  /// The level's hint is tried first, as it is, since a sweep may pass between the shots that work.
  void follow_hint(std::vector<Choice>& choices, const Scene& scene) {
    if (const std::optional<TrickShot>& hint = rehearsal_.level().hint)
      choices.insert(choices.begin(), {rehearsal_.play(scene, *hint), *hint});
  }

  bool try_plan() {
    std::vector<TrickShot> plan = plan_;
    const int margin = rehearsal_.centre(plan);
    if (margin >= Rehearsal::least_margin ||
        (found_.empty() && rehearsal_.play(rehearsal_.start(), plan).won()))
      found_ = plan;
    return margin >= Rehearsal::least_margin;
  }

  Rehearsal& rehearsal_;
  uint64_t budget_;
  std::map<uint64_t, std::vector<Choice>> sweeps_;
  std::vector<TrickShot> plan_, found_;
};

/// Of two that break as many, it takes the one that is better for the goal.
TrickShot largest_shot(Rehearsal& rehearsal, const Scene& scene) {
  const auto size = [&rehearsal](const Choice& each) {
    int rocks = 0;
    for (size_t index = 0; const Piece& piece : rehearsal.level().pieces)
      rocks += each.outcome.standing[index++] && piece.kind != PieceKind::Freighter ? 1 : 0;
    return std::tuple(rocks, each.outcome.spoiled, each.outcome.left, -each.width, each.outcome.key);
  };
  return std::ranges::min(rehearsal.sweep(scene), {}, size).shot;
}

TrickShot nearest_shot(const Level& level, const Rehearsal::Outcome& now) {
  Vec2 nearest{1e6F, 0};
  for (size_t index = 0; const Piece& piece : level.pieces) {
    const Vec2 offset = piece.at.place() - level.ship.place();
    if (now.standing[index++] && piece.kind <= PieceKind::Core && length(offset) < length(nearest))
      nearest = offset;
  }
  return TrickShot::towards(nearest);
}

}  // namespace

Solution solve(const SharedLevel& level, Way way, uint64_t budget) {
  Rehearsal rehearsal(level);
  std::vector<TrickShot> plan =
      way == Way::Best ? Search(rehearsal, budget).best() : std::vector<TrickShot>();
  for (Rehearsal::Outcome now = rehearsal.play(rehearsal.start(), plan); !rehearsal.game().over();
       now = rehearsal.play(rehearsal.start(), plan)) {
    const Scene scene = std::make_shared<ecs::Snapshot>(rehearsal.game().snapshot());
    plan.push_back(way == Way::Nearest ? nearest_shot(*level, now) : largest_shot(rehearsal, scene));
  }
  const int margin = rehearsal.centre(plan);
  return {plan, static_cast<float>(std::max(margin, 0)) * 360 / TrickShot::headings};
}

double odds_of(const SharedLevel& level, std::span<const TrickShot> plan) {
  Rehearsal rehearsal(level);
  Scene scene = rehearsal.start();
  double odds = 1;
  for (size_t at = 0; at < plan.size(); scene = rehearsal.after(scene, plan[at++])) {
    std::vector<TrickShot> rest(plan.begin() + static_cast<ptrdiff_t>(at), plan.end());
    const uint64_t planned = rehearsal.play(scene, plan[at]).key;
    int good = 0, all = 0;
    for (const Choice& choice : rehearsal.sweep(scene)) {
      rest[0] = choice.shot;
      all += choice.count;
      good += choice.outcome.key == planned || rehearsal.play(scene, rest).won() ? choice.count : 0;
    }
    odds *= static_cast<double>(std::max(good, 1)) / all;
  }
  return odds;
}

Input keys_for(const Game& game, std::span<const TrickShot> plan) {
  constexpr int near = 24, tap_ticks = 3;  // Within so many steps it taps, which cannot overshoot.
  const Level& level = *game.config().level;
  const auto& puzzle = game.world().resource<Puzzle>();
  const auto fired = static_cast<size_t>(lances_of(level) - puzzle.lances);
  const TrickShot shot = fired < plan.size() ? plan[fired] : puzzle.aim;
  const Input& last = game.world().resource<Fleet>().seats[0].last;
  const bool down = game.world().resource<Run>().tick / tap_ticks % 2 == 1;
  const int off = (shot.heading - puzzle.aim.heading + 3 * TrickShot::headings / 2) % TrickShot::headings -
                  TrickShot::headings / 2;

  Input input{.thrust = down && shot.stop != puzzle.aim.stop};
  if (std::abs(off) > near || (off != 0 && down && std::abs(puzzle.turning) <= tap_ticks))
    input.turn = off > 0 ? 1 : -1;
  const bool due = !level.moves() || puzzle.aim.moment == shot.moment;
  input.fire =
      input == Input{} && off == 0 && shot.stop == puzzle.aim.stop && due && puzzle.flight == 0 && !last.fire;
  return input;
}

}  // namespace shardwake::bot
