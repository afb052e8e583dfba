#include "bot/levels/rehearsal.hpp"

#include <algorithm>

#include "engine/core/hasher.hpp"

namespace shardwake::bot {
namespace {

using namespace game;

// Any margin of a degree either way holds a heading that is tried.
constexpr int heading_gap = 2 * Rehearsal::least_margin, moment_gap = 20;
constexpr int widest_slack = 12;

int turned(int heading, int steps) { return (heading + steps + TrickShot::headings) % TrickShot::headings; }

}  // namespace

Rehearsal::Rehearsal(const SharedLevel& level) : game_(config_of(level)) {
  game_.tick({});
  start_ = std::make_shared<ecs::Snapshot>(game_.snapshot());
}

Rehearsal::Outcome Rehearsal::play(const Scene& from, std::span<const TrickShot> shots) {
  game_.restore(*from);
  for (const TrickShot shot : shots) {
    if (game_.over()) break;
    const auto puzzle = [this]() -> Puzzle& { return game_.app().world().resource<Puzzle>(); };
    puzzle().aim = shot;
    game_.tick({{{.fire = true}}});
    while (puzzle().flight > 0) game_.tick({});
    ++shots_played_;
  }
  return outcome();
}

Rehearsal::Outcome Rehearsal::outcome() const {
  const auto& puzzle = game_.world().resource<Puzzle>();
  Outcome now{.left = puzzle.left, .spoiled = puzzle.spoiled};
  for (const auto [placed, pose, rock] : game_.world().query<const Placed&, const Pose&, const Rock*>()) {
    now.standing.set(placed.piece);
    Hasher hasher;
    hasher.add(placed.piece);
    hasher.add(rock ? rock->material : Material::Stone);
    for (const float along : {pose.position.x, pose.position.y})
      hasher.add(placed.loose ? static_cast<int>(along / 6) : 0);
    now.key += hasher.value();
  }
  return now;
}

Rehearsal::Scene Rehearsal::after(const Scene& from, TrickShot shot) {
  play(from, shot);
  return std::make_shared<ecs::Snapshot>(game_.snapshot());
}

Rehearsal::Pieces Rehearsal::unseen(const Scene& from, TrickShot shot) {
  std::array<Entity, Level::most_pieces> entities{};
  game_.restore(*from);
  for (const auto [entity, placed] : game_.world().query<Entity, const Placed&>())
    entities[placed.piece] = entity;
  play(from, shot);
  Pieces broken;
  Journal::Cursor cursor = 0;
  game_.journal().read(cursor, [&](const Journal::Entry& entry) {
    const auto* dead = std::get_if<Destroyed>(&entry.event);
    if (dead && dead->credit.depth >= game_.world().resource<Tuning>().lance.sight_links)
      broken.set(std::ranges::find(entities, dead->entity) - entities.begin());
  });
  return broken;
}

std::vector<Rehearsal::Choice> Rehearsal::sweep(const Scene& from) {
  std::vector<Choice> choices;
  const int moments = level().moves() ? level().period_ticks() : 1;
  for (TrickShot shot; shot.stop < level().stops; ++shot.stop) {
    for (shot.moment = 0; shot.moment < moments; shot.moment += moment_gap) {
      int run = 0;
      uint64_t last = 0;
      for (shot.heading = 0; shot.heading < TrickShot::headings; shot.heading += heading_gap) {
        const Outcome result = play(from, shot);
        run = std::exchange(last, result.key) == result.key ? run + 1 : 1;
        auto same =
            std::ranges::find(choices, result.key, [](const Choice& each) { return each.outcome.key; });
        if (same == choices.end()) same = choices.insert(same, {result});
        ++same->count;
        if (run <= same->width) continue;
        same->width = run;
        same->shot = {shot.stop, turned(shot.heading, -(run - 1) / 2 * heading_gap), shot.moment};
      }
    }
  }
  return choices;
}

int Rehearsal::slack(const Scene& from, std::span<TrickShot> rest, int way) {
  const int heading = rest[0].heading;
  int steps = 0;
  for (; steps < widest_slack; ++steps) {
    rest[0].heading = turned(heading, way * (steps + 1));
    if (!play(from, rest).won()) break;
  }
  rest[0].heading = heading;
  return steps;
}

int Rehearsal::centre(std::span<TrickShot> plan) {
  if (!play(start_, plan).won()) return -1;
  int margin = widest_slack;
  // Moving one shot may narrow another's room, so the margin is of the plan as it finally stands.
  for (bool moved = true, first = true; moved; first = false) {
    moved = false;
    margin = widest_slack;
    Scene scene = start_;
    for (size_t at = 0; at < plan.size(); scene = after(scene, plan[at++])) {
      const int left = slack(scene, plan.subspan(at), 1), right = slack(scene, plan.subspan(at), -1);
      if (left + right < 2 * least_margin && first) return 0;
      const int shift = first ? (left - right) / 2 : 0;
      plan[at].heading = turned(plan[at].heading, shift);
      margin = std::min({margin, left - shift, right + shift});
      moved |= shift != 0 && (plan.size() > 1);
    }
  }
  const int period = level().period_ticks();
  for (TrickShot& shot : level().moves() ? plan : plan.first(0)) {
    const int moment = shot.moment;
    bool holds = true;
    for (int late = -least_leeway; late <= least_leeway && holds; ++late) {
      shot.moment = (moment + late + period) % period;
      holds = play(start_, plan).won();
    }
    shot.moment = moment;
    if (!holds) return -1;
  }
  return margin;
}

}  // namespace shardwake::bot
