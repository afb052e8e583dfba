// Scoring that rewards aim. Each link of a hot cascade is worth more than the last, only those feed the
// multiplier, and a lance fired at nothing costs a step of it.
#include "game/mechanics/mechanics.hpp"

namespace shardwake::game {
namespace {

void earn_links(EventReader<Destroyed> deaths, Res<Tuning> tuning, EventWriter<Earned> earnings) {
  const ScoreTuning& rules = tuning->score;
  for (const Destroyed& dead : deaths) {
    if (dead.credit.player == no_player || dead.side == Side::Players) continue;
    if (rules.link == 0 && dead.kind == "mine") continue;  // An overdue wave has no end of them.
    const bool link = dead.credit.hot && dead.chain > 0;
    const int points = (link ? rules.link * static_cast<int>(dead.chain) : rules.cool_rock) +
                       (dead.side == Side::Enemies ? dead.bounty.score : 0);
    const bool feat = link && (rules.feat_at > 0 ? dead.chain == rules.feat_at : dead.chain > 1);
    if (points > 0) earnings.send({points, dead.position, feat, source_of(dead), dead.credit.cascade});
  }
}

void note_strikes(EventReader<Damaged> blows, Query<Cascade&> cascades) {
  for (const Damaged& blow : blows)
    if (const auto cascade = cascades.get(blow.credit.cascade); cascade && blow.side == Side::Enemies)
      std::get<0>(*cascade).struck_enemy = true;
}

void punish_fizzles(Query<const Cascade&> cascades, Res<Tuning> tuning, ResMut<Score> score,
                    EventWriter<Notice> notices) {
  for (const auto [cascade] : cascades) {
    if (!cascade.aimed || cascade.quiet + 1 != tuning->cascades.quiet || score->multiplier == 1) continue;
    if (cascade.length >= tuning->score.fizzle_below || cascade.enemies > 0 || cascade.struck_enemy) continue;
    score->feats = 0;
    notices.send({Notice::Kind::Fizzle, cascade.position, --score->multiplier, {}, cascade.player});
  }
}

}  // namespace

void links_plugin(App& app) {
  app.add_systems<earn_links, note_strikes>(Stage::Rewards).run_if<not_over>();
  app.add_systems<punish_fizzles>(Stage::Rewards).run_if<in_state<Phase::Fighting>>();
}

}  // namespace shardwake::game
