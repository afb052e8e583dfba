// A boss has three phases, one for each third of its health. As the next begins it is sealed for a moment, so
// no one cascade ends a fight, and it fires faster from then on.
#include "game/mechanics/mechanics.hpp"

namespace shardwake::game {
namespace {

bool boss_lives(Query<With<Boss>> bosses) { return !bosses.empty(); }

void turn_phases(Query<Boss&, const Kind&, const Pose&> bosses,
                 Query<const Health&, DamageResistance&, Attack*, With<BossPart>> parts, Res<Tuning> tuning,
                 EventWriter<Notice> notices) {
  const EnemyTuning& rules = tuning->enemies;
  for (auto [boss, kind, pose] : bosses) {
    int left = 0;
    for (const auto [health, resistance, attack] : parts) left += health.points;
    const bool turns = boss.phase < 2 && 3 * left <= boss.full_health * (2 - boss.phase);
    boss.phase_ticks = turns ? 0 : std::min(boss.phase_ticks + 1, seconds(3600));
    if (turns) notices.send({Notice::Kind::BossPhase, pose.position, ++boss.phase, kind.id});
    for (auto [health, resistance, attack] : parts) {
      resistance.sealed = boss.phase > 0 && boss.phase_ticks < rules.phase_seal;
      if (!turns || !attack) continue;
      Weapon& weapon = attack->weapon;
      weapon.period =
          weapon.warning + 1 +
          static_cast<int>(static_cast<float>(weapon.period - weapon.warning) / rules.phase_haste);
    }
  }
}

}  // namespace

void phases_plugin(App& app) {
  app.add_plugin(bosses_plugin);
  app.add_systems<turn_phases>(Stage::Progress).run_if<boss_lives>();
}

}  // namespace shardwake::game
