// The run's clock, its dice and its phase.
#include "game/mechanics/mechanics.hpp"

#include <algorithm>

namespace shardwake::game {

bool not_over(Res<State<Phase>> phase) { return phase->current != Phase::Over; }

namespace {

void count_tick(ResMut<Run> run, Res<State<Phase>> phase) {
  ++run->tick;
  if (std::exchange(run->phase, phase->current) != phase->current) run->phase_ticks = 0;
  run->phase_ticks = std::min(run->phase_ticks + 1, seconds(3600));
}

void end_run(ResMut<Run> run, Res<Fleet> fleet, EventWriter<Notice> notices) {
  run->ended_at = run->tick;
  if (fleet->lives == 0) notices.send({Notice::Kind::GameOver});
}

}  // namespace

void run_plugin(App& app) {
  app.insert_resource(Run{});
  app.insert_resource(Dice(app.world().resource<Config>().seed));

  app.add_state(Phase::Fighting);

  app.add_systems<count_tick>(Stage::Prepare);
  app.add_systems<end_run>(Upon::Over);
}

}  // namespace shardwake::game
