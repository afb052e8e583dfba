#include "game/run/score.hpp"

#include <algorithm>

#include "game/combat/hits.hpp"
#include "game/plugins.hpp"
#include "game/run/run.hpp"
#include "game/tuning/tuning.hpp"

namespace shardwake::game {
namespace {

void earn_bounties(EventReader<Destroyed> deaths, EventWriter<Earned> earnings) {
  for (const Destroyed& dead : deaths)
    if (dead.credit.player != no_player && dead.bounty.score > 0)
      earnings.send({dead.bounty.score, dead.position, dead.chain > 1});
}

void add_earnings(EventReader<Earned> earnings, ResMut<Score> score, Res<ModeTuning> mode,
                  EventWriter<Scored> scored, EventWriter<Notice> notices) {
  for (const Earned& earned : earnings) {
    const uint64_t points = static_cast<uint64_t>(earned.points) * static_cast<uint64_t>(score->multiplier);
    score->points += points;
    scored.send({earned.position, points});

    if (!earned.feat) continue;
    score->hold = mode->multiplier_hold;
    if (score->multiplier < mode->top_multiplier &&
        ++score->feats >= mode->feats_per_step * score->multiplier) {
      score->feats = 0;
      notices.send({Notice::Kind::MultiplierUp, earned.position, ++score->multiplier});
    }
  }
}

void decay_multiplier(ResMut<Score> score, Res<ModeTuning> mode) {
  if (score->hold == 0) return;
  if (--score->hold > 0) return;
  score->feats = 0;
  score->multiplier = std::max(score->multiplier - 1, 1);
  if (score->multiplier > 1) score->hold = mode->multiplier_hold;
}

/// Damage to a ship halves the multiplier, and a wreck takes all of it.
void knock_multiplier(EventReader<Damaged> blows, EventReader<Destroyed> deaths, ResMut<Score> score) {
  for (const Damaged& blow : blows)
    if (blow.side == Side::Players && blow.points > 0) score->multiplier = (score->multiplier + 1) / 2;
  for (const Destroyed& dead : deaths)
    if (dead.side == Side::Players) *score = {.points = score->points};
}

void keep_tally(EventReader<Hit> hits, EventReader<Destroyed> deaths, ResMut<Tally> tally) {
  for (const Hit& hit : hits)
    if (hit.good_shot) ++tally->shots_hit;
  for (const Destroyed& dead : deaths) {
    if (dead.side == Side::Rocks && dead.credit.player != no_player) ++tally->rocks_destroyed;
    tally->best_cascade = std::max(tally->best_cascade, dead.chain);
  }
}

void show_score(Res<Score> score, Res<ModeTuning> mode, ResMut<Hud> hud) {
  hud->score = score->points;
  hud->multiplier = score->multiplier;
  hud->multiplier_left = share(score->hold, mode->multiplier_hold);
}

}  // namespace

void score_plugin(App& app) {
  app.insert_resource(Score{});
  app.insert_resource(Tally{});

  app.add_systems<earn_bounties, add_earnings, knock_multiplier, keep_tally>(Stage::Rewards)
      .run_if<not_over>();
  // The multiplier keeps between waves, when there is nothing to feed it.
  app.add_systems<decay_multiplier>(Stage::Rewards).run_if<in_state<Phase::Fighting>>();
  app.add_systems<show_score>(Stage::Report);
}

}  // namespace shardwake::game
