#include "game/modes/waves.hpp"
#include "game/modes/modes.hpp"

namespace shardwake::game {

Random draw_for(const Config& config, int wave, int stream) {
  return Random(config.seed, static_cast<uint32_t>(wave) << 12U | static_cast<uint32_t>(stream));
}

bool take_due_cluster(Wave& wave, WaveRocks rocks, const Tuning& tuning) {
  const WaveTuning& plan = tuning.wave;
  wave.planned = plan.clusters;
  wave.cluster_rocks = plan.cluster_rocks;
  if (++wave.quiet < (wave.boss ? tuning.voyage.boss_cluster_gap : tuning.voyage.cluster_gap)) return false;
  if ((!wave.boss && wave.clusters >= plan.clusters) || static_cast<int>(rocks.size()) >= plan.crowd)
    return false;
  wave.quiet = 0;
  wave.clusters = std::min(wave.clusters + 1, 1023);
  return true;
}

namespace {

void begin_wave(Res<Tuning> tuning, ResMut<Run> run, ResMut<Wave> wave, ResMut<Route> route,
                EventWriter<Notice> notices) {
  const Gate gate = ++run->wave == 1 ? Gate{.wave = "first_light"} : wave->gate;
  *wave = {.id = gate.wave,
           .boss = gate.boss,
           .sector = Wave::sector_of(run->wave),
           .quiet = tuning->voyage.cluster_gap,
           .gate = gate};
  route->add(run->wave, wave->id);
  if (!gate.boss) notices.send({Notice::Kind::WaveStarted, {}, run->wave, wave->id});
}

/// It waits for the wave's first tick, by when the tuning is the wave's.
void send_boss(ShipPoses ships, Res<Field> field, Res<Tuning> tuning, Res<Run> run, Res<Wave> wave,
               ResMut<Dice> dice, EventWriter<Notice> notices, Commands& commands) {
  constexpr Vec2 lair{44, 0};
  if (!wave->boss || run->phase_ticks != 1) return;
  const bool right = distance_to_ships(lair, ships, *field) >= distance_to_ships(-lair, ships, *field);
  Launch launch{commands, *tuning, *field, *dice, right ? lair : -lair, tuning->wave.pressure};
  launch.spawn(wave->id);
  notices.send({Notice::Kind::BossArrived, launch.position, run->wave, wave->id});
}

/// A boss's escorts come one with each of its clusters.
void send_enemies(Fighters fighters, Query<With<BossPart>> boss, ShipPoses ships, Res<Field> field,
                  Res<Tuning> tuning, Res<Config> config, Res<Run> run, ResMut<Wave> wave, ResMut<Dice> dice,
                  Commands& commands) {
  const WaveTuning& plan = tuning->wave;
  const bool due = wave->boss ? run->phase_ticks * (plan.enemies + 1) >= plan.par * (wave->enemies + 1)
                              : wave->clusters * (plan.enemies + 1) >= plan.clusters * (wave->enemies + 1);
  if (!due || wave->enemies >= plan.enemies ||
      static_cast<int>(fighters.size() - boss.size()) >= plan.most_enemies)
    return;
  const std::span<const Id> roster = entry(tuning->campaign->rosters, wave->sector - 1);
  const Id drawn =
      roster[draw_for(*config, run->wave, 2048 + wave->enemies).below(static_cast<uint32_t>(roster.size()))];
  Launch launch{commands,     *tuning, *field, *dice, far_from_ships(ships, *field, tuning->voyage, *dice),
                plan.pressure};
  launch.spawn(++wave->enemies % 2 == 0 && !plan.favourite.empty() ? plan.favourite : drawn);
}

/// The last few rocks are not worth hunting down.
void finish_wave(WaveRocks rocks, Fighters fighters, Query<With<Boss>> bosses_left, Res<Tuning> tuning,
                 Res<Run> run, ResMut<Wave> wave, ResMut<State<Phase>> phase, EventWriter<Notice> notices) {
  const WaveTuning& plan = tuning->wave;
  if (run->phase_ticks >= plan.par && !std::exchange(wave->overdue, true))
    notices.send({Notice::Kind::Overdue});
  const bool all_sent = wave->clusters >= plan.clusters && wave->enemies >= plan.enemies;
  const bool swept = fighters.empty() && static_cast<int>(rocks.size()) <= tuning->voyage.stragglers;
  if (!phase->next && (wave->boss ? bosses_left.empty() : all_sent && swept)) phase->set(Phase::Cleared);
}

}  // namespace

void waves_plugin(App& app) {
  for (const Modifier* modifier : app.world().resource<Tuning>().campaign->modifiers)
    if (modifier->plugin) app.add_plugin(modifier->plugin);
  app.add_systems<begin_wave>(Upon::Fighting);
  app.add_systems<send_boss, finish_wave>(Stage::Progress).run_if<in_state<Phase::Fighting>>();
}

void wave_enemies_plugin(App& app) {
  app.add_systems<send_enemies>(Stage::Progress).run_if<in_state<Phase::Fighting>>();
}

}  // namespace shardwake::game
