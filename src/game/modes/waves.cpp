// One wave of Voyage. Its clusters come as the field thins out, with its enemies spaced among them, or for as
// long as its boss lives. Both are drawn straight from the seed, so everyone's Daily is much the same.
#include "game/modes/clusters.hpp"
#include "game/modes/modes.hpp"

namespace shardwake::game {
namespace {

using LooseRocks = Query<With<Rock>, Without<Held, Lifetime>>;

Random draw_for(const Config& config, int wave, int stream) {
  return Random(config.seed, static_cast<uint32_t>(wave) << 12U | static_cast<uint32_t>(stream));
}

void begin_wave(Res<Field> field, Res<Tuning> tuning, ResMut<Run> run, ResMut<Wave> wave, ResMut<Route> route,
                ResMut<Dice> dice, EventWriter<Notice> notices, Commands& commands) {
  const Gate gate = ++run->wave == 1 ? Gate{.wave = "first_light"} : wave->gate;
  *wave = {.id = gate.wave,
           .boss = gate.boss,
           .sector = Wave::sector_of(run->wave),
           .quiet = tuning->voyage.cluster_gap,
           .gate = gate};
  route->add(run->wave, wave->id);
  if (!gate.boss) notices.send({Notice::Kind::WaveStarted, {}, run->wave, wave->id});
  if (run->wave > 1) return;
  // Ten pins straight ahead of a charged gun, so that the very first shot shows what the game is about.
  Launch launch{commands, *tuning, *field, *dice, {46, 0}};
  spawn_cluster(launch, {.formation = Formation::Wedge,
                         .rocks = 10,
                         .velocity = {-1, 0},
                         .mix = {.stone = 1},
                         .at_once = true,
                         .even = true});
  wave->clusters = 1;
  wave->quiet = -seconds(3);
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

void send_clusters(LooseRocks rocks, ShipPoses ships, Res<Field> field, Res<Tuning> tuning,
                   Res<Config> config, Res<Run> run, ResMut<Wave> wave, ResMut<Dice> dice,
                   Commands& commands) {
  const WaveTuning& plan = tuning->wave;
  const VoyageTuning& rules = tuning->voyage;
  wave->planned = plan.clusters;
  wave->cluster_rocks = plan.cluster_rocks;
  if (++wave->quiet < (wave->boss ? rules.boss_cluster_gap : rules.cluster_gap)) return;
  if ((!wave->boss && wave->clusters >= plan.clusters) || static_cast<int>(rocks.size()) >= plan.crowd)
    return;

  wave->quiet = 0;
  wave->clusters = std::min(wave->clusters + 1, 1023);
  Random random = draw_for(*config, run->wave, wave->clusters);
  const Cluster cluster{static_cast<Formation>(random.below(4)), plan.cluster_rocks, random.angle(),
                        random.vector(plan.speed * 0.7F, plan.speed * 1.2F), plan.mix};
  Launch launch{commands, *tuning, *field, random, far_from_ships(ships, *field, rules, *dice)};
  spawn_cluster(launch, cluster);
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
void finish_wave(LooseRocks rocks, Fighters fighters, Query<With<Boss>> bosses_left, Res<Tuning> tuning,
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
  app.add_systems<send_boss, finish_wave, send_clusters, send_enemies>(Stage::Progress)
      .run_if<in_state<Phase::Fighting>>();
}

}  // namespace shardwake::game
