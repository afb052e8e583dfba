// Points, the multiplier, and the figures for the results.
#include "game/mechanics/mechanics.hpp"

#include <algorithm>

namespace shardwake::game {
namespace {

void earn_bounties(EventReader<Destroyed> deaths, EventWriter<Earned> earnings) {
  for (const Destroyed& dead : deaths)
    if (dead.credit.player != no_player && dead.bounty.score > 0)
      earnings.send({dead.bounty.score, dead.position, dead.chain > 1, source_of(dead), dead.credit.cascade});
}

void add_earnings(EventReader<Earned> earnings, ResMut<Score> score, ResMut<Tally> tally, Res<Tuning> tuning,
                  EventWriter<Scored> scored, EventWriter<Notice> notices) {
  for (const Earned& earned : earnings) {
    const uint64_t points = static_cast<uint64_t>(earned.points) * static_cast<uint64_t>(score->multiplier);
    score->points += points;
    tally->points[static_cast<size_t>(earned.source)] += points;
    if (points > 0) scored.send({earned.position, points, earned.cascade});

    if (!earned.feat) continue;
    score->hold = tuning->score.hold;
    if (score->multiplier < tuning->score.top_multiplier &&
        ++score->feats >= tuning->score.feats_per_step * score->multiplier) {
      score->feats = 0;
      notices.send({Notice::Kind::MultiplierUp, earned.position, ++score->multiplier});
    }
  }
}

void decay_multiplier(ResMut<Score> score, Res<Tuning> tuning) {
  if (score->hold == 0) return;
  if (--score->hold > 0) return;
  score->feats = 0;
  score->multiplier = std::max(score->multiplier - 1, 1);
  if (score->multiplier > 1) score->hold = tuning->score.hold;
}

/// Damage to a ship halves the multiplier, and a wreck takes all of it.
void knock_multiplier(EventReader<Damaged> blows, EventReader<Destroyed> deaths, Res<Tuning> tuning,
                      ResMut<Score> score) {
  for (const Damaged& blow : blows) {
    if (blow.player == no_player || blow.points == 0) continue;
    const int stepped = blow.by == "squall" ? std::max(score->multiplier - 1, 1) : 1;
    score->multiplier = tuning->score.crashes_reset ? stepped : (score->multiplier + 1) / 2;
  }
  for (const Destroyed& dead : deaths)
    if (dead.player != no_player) *score = {.points = score->points};
}

void keep_tally(EventReader<Hit> hits, EventReader<Destroyed> deaths, Query<const Cascade&> cascades,
                Res<Run> run, ResMut<Tally> tally) {
  for (const Hit& hit : hits)
    if (hit.good_shot) ++tally->shots_hit;
  for (const Destroyed& dead : deaths) {
    if (dead.side == Side::Rocks && dead.credit.player != no_player) ++tally->rocks_destroyed;
    if (dead.chain <= tally->best_cascade) continue;
    tally->best_cascade = dead.chain;
    if (const auto cascade = cascades.get(dead.credit.cascade))
      tally->best_cascade_at = run->tick - std::get<0>(*cascade).age;
  }
}

}  // namespace

void bounties_plugin(App& app) { app.add_systems<earn_bounties>(Stage::Rewards).run_if<not_over>(); }

void score_plugin(App& app) {
  app.insert_resource(Score{});
  app.insert_resource(Tally{});

  app.add_systems<add_earnings, knock_multiplier, keep_tally>(Stage::Rewards).run_if<not_over>();
  // The multiplier keeps between waves, when there is nothing to feed it.
  app.add_systems<decay_multiplier>(Stage::Rewards).run_if<in_state<Phase::Fighting>>();
}

}  // namespace shardwake::game
