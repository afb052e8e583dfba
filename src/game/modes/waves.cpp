#include "game/modes/waves.hpp"

#include <algorithm>

#include "game/events.hpp"
#include "game/modes/clusters.hpp"
#include "game/run/run.hpp"

namespace shardwake::game {

const WavePlan& plan_of(int wave, const Tuning& tuning) {
  return tuning.voyage.waves[static_cast<size_t>(wave - 1) % tuning.voyage.waves.size()];
}

namespace {

using Fighters = Query<With<Enemy>, Without<Mine>>;

float pressure_of(int wave, const Config& config, const VoyageTuning& rules) {
  const int round = std::min((wave - 1) / static_cast<int>(rules.waves.size()), 40);
  return 1 + rules.loop_pressure * static_cast<float>(round) +
         rules.player_pressure * static_cast<float>(config.options.players - 1);
}

int enemies_in(const WavePlan& plan) {
  return static_cast<int>(plan.enemies.size()) - static_cast<int>(std::ranges::count(plan.enemies, nullptr));
}

void start_wave(ShipPoses ships, Res<Field> field, Res<Tuning> tuning, Res<ModeTuning> mode,
                Res<Config> config, ResMut<Run> run, ResMut<WaveProgress> progress, ResMut<Dice> dice,
                ResMut<Hud> hud, EventWriter<Notice> notices, Commands& commands) {
  const WavePlan& plan = plan_of(++run->wave, *tuning);
  *progress = {.quiet = tuning->voyage.cluster_gap};
  Launch launch{commands, *tuning, *field, *dice, {}, pressure_of(run->wave, *config, tuning->voyage)};

  if (run->wave == 1) {
    // Ten pins straight ahead, so that the very first shot shows what the game is about.
    launch.position = {46, 0};
    spawn_cluster(launch, {Formation::Wedge, 10, 0, {-1.5F, 0}, {1}, true}, *mode);
    *progress = {.clusters = 1, .quiet = -seconds(2)};
  }
  for (int well = 0; well < plan.wells; ++well) {
    const Vec2 place = Vec2{44, dice->spread(16)} * (well == 0 ? 1.0F : -1.0F);
    commands.spawn(moving({place}, {}, {3}), tuning->voyage.well, Voice{.loop = "well"},
                   Arriving{seconds(1.5)});
  }
  if (plan.boss) {
    const bool right =
        distance_to_ships({48, 0}, ships, *field) >= distance_to_ships({-48, 0}, ships, *field);
    launch.position = {right ? 48 : -48, 0};
    plan.boss(launch);
    show_banner(*hud, plan.name, 0, "Break it from the outside in");
  } else {
    show_banner(*hud, "WAVE", run->wave, plan.name);
  }
  notices.send(
      {plan.boss ? Notice::Kind::BossArrived : Notice::Kind::WaveStarted, launch.position, run->wave});
}

/// A cluster's make-up is drawn straight from the seed, so everyone's Daily has the same rocks.
void send_clusters(Query<With<Rock>> rocks, ShipPoses ships, Res<Field> field, Res<Tuning> tuning,
                   Res<ModeTuning> mode, Res<Config> config, Res<Run> run, ResMut<WaveProgress> progress,
                   ResMut<Dice> dice, Commands& commands) {
  const WavePlan& plan = plan_of(run->wave, *tuning);
  const VoyageTuning& rules = tuning->voyage;
  if (++progress->quiet < (plan.boss ? rules.boss_cluster_gap : rules.cluster_gap)) return;
  if ((!plan.boss && progress->clusters >= plan.clusters) || static_cast<int>(rocks.size()) >= plan.crowd)
    return;

  progress->quiet = 0;
  progress->clusters = std::min(progress->clusters + 1, 1023);
  Random random(config->seed,
                static_cast<uint32_t>(run->wave) << 10U | static_cast<uint32_t>(progress->clusters));
  const float speed = std::min(plan.speed * pressure_of(run->wave, *config, rules), rules.rock_top_speed);
  const Cluster cluster{static_cast<Formation>(random.below(4)), plan.cluster_rocks, random.angle(),
                        random.vector(speed * 0.7F, speed * 1.2F), plan.mix};
  Launch launch{commands, *tuning, *field, random, far_from_ships(ships, *field, *dice)};
  spawn_cluster(launch, cluster, *mode);
}

/// A wave that drags on gets an extra enemy now and then, so that waiting is never safe.
void send_enemies(Fighters fighters, ShipPoses ships, Res<Field> field, Res<Tuning> tuning,
                  Res<Config> config, Res<Run> run, ResMut<WaveProgress> progress, ResMut<Dice> dice,
                  Commands& commands) {
  const WavePlan& plan = plan_of(run->wave, *tuning);
  const VoyageTuning& rules = tuning->voyage;
  const int total = enemies_in(plan);
  const bool due = progress->enemies < total &&
                   progress->clusters * (total + 1) >= plan.clusters * (progress->enemies + 1);
  const bool overtime = progress->quiet >= rules.overtime;
  if (overtime) progress->quiet = rules.cluster_gap;
  if ((!due && !overtime) || static_cast<int>(fighters.size()) >= plan.most_enemies) return;

  Launch launch{commands,
                *tuning,
                *field,
                *dice,
                far_from_ships(ships, *field, *dice),
                plan.pressure * pressure_of(run->wave, *config, rules)};
  const Spawner spawn = due ? plan.enemies[progress->enemies++] : rules.overtime_enemy;
  spawn(launch);
}

/// The last rock or two are not worth hunting down.
void finish_wave(Query<With<Rock>> rocks, Fighters fighters, Query<With<Boss>> bosses, Res<Tuning> tuning,
                 Res<Run> run, Res<WaveProgress> progress, ResMut<State<Phase>> phase) {
  const WavePlan& plan = plan_of(run->wave, *tuning);
  const bool all_sent = progress->clusters >= plan.clusters && progress->enemies >= enemies_in(plan);
  const bool swept = fighters.empty() && static_cast<int>(rocks.size()) <= tuning->voyage.stragglers;
  if (!phase->next && (plan.boss ? bosses.empty() : all_sent && swept)) phase->set(Phase::Cleared);
}

/// Wells and blasts would otherwise wind rocks up without limit.
void calm_rocks(Query<Velocity&, const Solid&, With<Rock>> rocks, Res<Tuning> tuning) {
  for (auto [velocity, solid] : rocks)
    if (solid.side == Side::Rocks && length_squared(velocity.linear) > square(tuning->voyage.rock_top_speed))
      velocity.linear *= 0.98F;
}

void show_wave(Query<With<Rock>> rocks, Fighters fighters, Res<Tuning> tuning, Res<Run> run,
               Res<WaveProgress> progress, ResMut<Hud> hud) {
  const WavePlan& plan = plan_of(run->wave, *tuning);
  const auto count = static_cast<int>(rocks.size());
  const int cleared = progress->clusters * plan.cluster_rocks - count;
  hud->sector = (run->wave - 1) / waves_per_sector % 3 + 1;
  if (run->phase_ticks <= 1) hud->progress = 0;
  hud->progress = std::max(hud->progress, share(cleared, plan.clusters * plan.cluster_rocks));
  hud->danger = approach(hud->danger,
                         plan.boss ? 1 : share(count + 10 * static_cast<int>(fighters.size()), 55), 0.005F);
}

}  // namespace

void waves_plugin(App& app) {
  constexpr auto fighting = in_state<Phase::Fighting>;
  app.insert_resource(WaveProgress{});
  app.add_systems<start_wave>(on_enter(Phase::Fighting));
  app.add_systems<calm_rocks>(Stage::Input);
  app.add_systems<finish_wave, send_clusters, send_enemies>(Stage::Progress).run_if<fighting>();
  app.add_systems<show_wave>(Stage::Report).run_if<fighting>();
}

}  // namespace shardwake::game
