// One wave of Voyage. Its plan's clusters come as the field thins out, with its enemies spaced among them, or
// for as long as its boss lives.
#include "game/modes/clusters.hpp"
#include "game/past/v1/v1.hpp"

#include <algorithm>

namespace shardwake::game::v1 {

namespace {

struct WavePlan {
  Id id;
  int clusters = 0, cluster_rocks;
  int crowd;  // The next cluster comes when fewer rocks than this are left.
  float speed;
  RockMix mix;
  float pressure = 1;
  int most_enemies = 0;      // At once.
  std::string_view enemies;  // A letter for each, sent in this order as the wave goes on.
  int wells = 0;
  bool boss = false;  // Its id is the boss's.
};

// clang-format off
constexpr WavePlan plans[] = {
  {.id = "first_light", .clusters = 5, .cluster_rocks = 6, .crowd = 12, .speed = 4, .mix = {.stone = 8, .ore = 1}, .most_enemies = 1},
  {.id = "short_fuses", .clusters = 9, .cluster_rocks = 7, .crowd = 18, .speed = 6,
   .mix = {.stone = 8, .volatiles = 2, .ore = 1}, .most_enemies = 1, .enemies = "SS"},
  {.id = "iron_road", .clusters = 12, .cluster_rocks = 7, .crowd = 22, .speed = 8,
   .mix = {.stone = 7, .iron = 2, .volatiles = 2, .ore = 1}, .most_enemies = 2, .enemies = "SSH"},
  {.id = "warden", .cluster_rocks = 5, .crowd = 8, .speed = 7,
   .mix = {.stone = 7, .volatiles = 3, .ore = 1}, .boss = true},
  {.id = "glass_rain", .clusters = 22, .cluster_rocks = 8, .crowd = 30, .speed = 12,
   .mix = {.stone = 6, .ice = 12, .iron = 2, .ore = 1}, .pressure = 1.3F, .most_enemies = 3, .enemies = "HSHSHHSH"},
  {.id = "minefield", .clusters = 22, .cluster_rocks = 8, .crowd = 32, .speed = 13,
   .mix = {.stone = 8, .ice = 6, .iron = 4, .volatiles = 2, .ore = 1}, .pressure = 1.5F, .most_enemies = 4, .enemies = "LLHLSLHLSL"},
  {.id = "undertow", .clusters = 24, .cluster_rocks = 8, .crowd = 36, .speed = 14,
   .mix = {.stone = 8, .ice = 6, .iron = 6, .volatiles = 2, .ore = 1}, .pressure = 1.7F, .most_enemies = 4, .enemies = "HLHSHLHSHH", .wells = 1},
  {.id = "foundry", .cluster_rocks = 6, .crowd = 10, .speed = 10,
   .mix = {.stone = 3, .ice = 4, .iron = 1, .volatiles = 2, .ore = 1}, .pressure = 1.5F, .most_enemies = 1, .enemies = "SLS", .boss = true},
  {.id = "something_here", .clusters = 28, .cluster_rocks = 9, .crowd = 42, .speed = 16,
   .mix = {.stone = 9, .ice = 3, .iron = 9, .volatiles = 4, .ore = 1}, .pressure = 2, .most_enemies = 4, .enemies = "KKHKLKHKSKHK"},
  {.id = "twin_wells", .clusters = 28, .cluster_rocks = 9, .crowd = 44, .speed = 17,
   .mix = {.stone = 9, .ice = 4, .iron = 9, .volatiles = 4, .ore = 1}, .pressure = 2.3F, .most_enemies = 5, .enemies = "HKLHKHSLKHKH", .wells = 2},
  {.id = "gauntlet", .clusters = 32, .cluster_rocks = 9, .crowd = 48, .speed = 19,
   .mix = {.stone = 7, .ice = 4, .iron = 11, .volatiles = 4, .ore = 1}, .pressure = 2.7F, .most_enemies = 6, .enemies = "HHKLKHSHKLHK", .wells = 1},
  {.id = "maw", .cluster_rocks = 7, .crowd = 14, .speed = 13,
   .mix = {.stone = 3, .ice = 3, .iron = 2, .volatiles = 3, .ore = 1}, .pressure = 2, .most_enemies = 1, .enemies = "HKHK", .boss = true},
};
// clang-format on

Id enemy_for(char letter) {
  constexpr std::array<Id, 4> ids{"saucer", "hunter", "mine_layer", "stalker"};
  return ids[std::string_view("SHLK").find(letter)];
}

/// For waves from 1. An endless run goes round the plans again.
const WavePlan& plan_of(int wave) { return plans[static_cast<size_t>(wave - 1) % std::size(plans)]; }

float pressure_of(int wave, const Config& config, const VoyageTuning& rules) {
  const int round = std::min((wave - 1) / rules.waves, 40);
  return 1 + rules.loop_pressure * static_cast<float>(round) +
         rules.player_pressure * static_cast<float>(config.options.players - 1);
}

int enemies_in(const WavePlan& plan) { return static_cast<int>(plan.enemies.size()); }

void start_wave(ShipPoses ships, Res<Field> field, Res<Tuning> tuning, Res<Config> config, ResMut<Run> run,
                ResMut<Route> route, ResMut<Wave> progress, ResMut<Dice> dice, EventWriter<Notice> notices,
                Commands& commands) {
  const WavePlan& plan = plan_of(++run->wave);
  route->add(run->wave, plan.id);
  *progress = {.id = plan.id,
               .boss = plan.boss,
               .sector = Wave::sector_of(run->wave),
               .planned = plan.clusters,
               .cluster_rocks = plan.cluster_rocks,
               .quiet = tuning->voyage.cluster_gap};
  Launch launch{commands, *tuning, *field, *dice, {}, pressure_of(run->wave, *config, tuning->voyage)};

  if (run->wave == 1) {
    // Ten pins straight ahead, so that the very first shot shows what the game is about.
    launch.position = {46, 0};
    spawn_cluster(launch, {Pattern::Wedge, 10, 0, {-1.5F, 0}, {.stone = 1}, true});
    progress->clusters = 1;
    progress->quiet = -seconds(2);
  }
  for (int well = 0; well < plan.wells; ++well) {
    const Vec2 place = Vec2{44, dice->spread(16)} * (well == 0 ? 1.0F : -1.0F);
    commands.spawn(moving({place}, {}, {3}), tuning->voyage.well, Kind{"well"}, Arriving{seconds(1.5)});
  }
  if (plan.boss) {
    const bool right =
        distance_to_ships({48, 0}, ships, *field) >= distance_to_ships({-48, 0}, ships, *field);
    launch.position = {right ? 48 : -48, 0};
    launch.spawn(plan.id);
  }
  notices.send({plan.boss ? Notice::Kind::BossArrived : Notice::Kind::WaveStarted, launch.position, run->wave,
                plan.id});
}

/// A cluster's make-up is drawn straight from the seed, so everyone's Daily has the same rocks.
void send_clusters(Query<With<Rock>> rocks, ShipPoses ships, Res<Field> field, Res<Tuning> tuning,
                   Res<Config> config, Res<Run> run, ResMut<Wave> progress, ResMut<Dice> dice,
                   Commands& commands) {
  const WavePlan& plan = plan_of(run->wave);
  const VoyageTuning& rules = tuning->voyage;
  if (++progress->quiet < (plan.boss ? rules.boss_cluster_gap : rules.cluster_gap)) return;
  if ((!plan.boss && progress->clusters >= plan.clusters) || static_cast<int>(rocks.size()) >= plan.crowd)
    return;

  progress->quiet = 0;
  progress->clusters = std::min(progress->clusters + 1, 1023);
  Random random(config->seed,
                static_cast<uint32_t>(run->wave) << 10U | static_cast<uint32_t>(progress->clusters));
  const float speed = std::min(plan.speed * pressure_of(run->wave, *config, rules), tuning->rocks.top_speed);
  const Cluster cluster{static_cast<Pattern>(random.below(4)), plan.cluster_rocks, random.angle(),
                        random.vector(speed * 0.7F, speed * 1.2F), plan.mix};
  Launch launch{commands, *tuning, *field, random, far_from_ships(ships, *field, rules, *dice)};
  spawn_cluster(launch, cluster);
}

/// A wave that drags on gets an extra enemy now and then, so that waiting is never safe.
void send_enemies(Fighters fighters, ShipPoses ships, Res<Field> field, Res<Tuning> tuning,
                  Res<Config> config, Res<Run> run, ResMut<Wave> progress, ResMut<Dice> dice,
                  Commands& commands) {
  const WavePlan& plan = plan_of(run->wave);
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
                far_from_ships(ships, *field, rules, *dice),
                plan.pressure * pressure_of(run->wave, *config, rules)};
  launch.spawn(due ? enemy_for(plan.enemies[progress->enemies++]) : "saucer");
}

/// The last rock or two are not worth hunting down.
void finish_wave(Query<With<Rock>> rocks, Fighters fighters, Query<With<Boss>> bosses, Res<Tuning> tuning,
                 Res<Run> run, Res<Wave> progress, ResMut<State<Phase>> phase) {
  const WavePlan& plan = plan_of(run->wave);
  const bool all_sent = progress->clusters >= plan.clusters && progress->enemies >= enemies_in(plan);
  const bool swept = fighters.empty() && static_cast<int>(rocks.size()) <= tuning->voyage.stragglers;
  if (!phase->next && (plan.boss ? bosses.empty() : all_sent && swept)) phase->set(Phase::Cleared);
}

}  // namespace

void waves_plugin(App& app) {
  constexpr auto fighting = in_state<Phase::Fighting>;

  app.add_systems<start_wave>(Upon::Fighting);

  app.add_systems<finish_wave, send_clusters, send_enemies>(Stage::Progress).run_if<fighting>();
}

}  // namespace shardwake::game::v1
