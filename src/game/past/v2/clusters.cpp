// Version 2's rocks come in loose clusters, which drift apart.
#include "game/modes/clusters.hpp"
#include "game/modes/waves.hpp"
#include "game/past/v2/v2.hpp"

namespace shardwake::game::v2 {
namespace {

void set_up_pins(Res<Field> field, Res<Tuning> tuning, Res<Run> run, ResMut<Wave> wave, ResMut<Dice> dice,
                 Commands& commands) {
  if (run->wave > 1) return;
  // Ten pins straight ahead of a charged gun, so that the very first shot shows what the game is about.
  Launch launch{commands, *tuning, *field, *dice, {46, 0}};
  spawn_cluster(launch, {.pattern = Pattern::Wedge,
                         .rocks = 10,
                         .velocity = {-1, 0},
                         .mix = {.stone = 1},
                         .at_once = true,
                         .even = true});
  wave->clusters = 1;
  wave->quiet = -seconds(3);
}

void send_clusters(WaveRocks rocks, ShipPoses ships, Res<Field> field, Res<Tuning> tuning, Res<Config> config,
                   Res<Run> run, ResMut<Wave> wave, ResMut<Dice> dice, Commands& commands) {
  if (!take_due_cluster(*wave, rocks, *tuning)) return;
  const WaveTuning& plan = tuning->wave;
  Random random = draw_for(*config, run->wave, wave->clusters);
  const Cluster cluster{static_cast<Pattern>(random.below(4)), plan.cluster_rocks, random.angle(),
                        random.vector(plan.speed * 0.7F, plan.speed * 1.2F), plan.mix};
  Launch launch{commands, *tuning, *field, random, far_from_ships(ships, *field, tuning->voyage, *dice)};
  spawn_cluster(launch, cluster);
}

}  // namespace

void clusters_plugin(App& app) {
  app.add_systems<set_up_pins>(Upon::Fighting);
  app.add_systems<send_clusters>(Stage::Progress).run_if<in_state<Phase::Fighting>>();
}

}  // namespace shardwake::game::v2
