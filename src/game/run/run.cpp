#include "game/run/run.hpp"

#include <algorithm>

#include "game/events.hpp"
#include "game/model/config.hpp"
#include "game/plugins.hpp"
#include "game/ships/fleet.hpp"

namespace shardwake::game {

bool not_over(Res<State<Phase>> phase) { return phase->current != Phase::Over; }

void show_banner(Hud& hud, std::string_view title, int number, std::string_view detail) {
  constexpr int ticks = seconds(2.5);
  hud.banner = {title, detail, number, ticks, ticks};
}

namespace {

void count_tick(ResMut<Run> run, Res<State<Phase>> phase, Local<Phase> last_phase) {
  ++run->tick;
  if (std::exchange(*last_phase, phase->current) != phase->current) run->phase_ticks = 0;
  run->phase_ticks = std::min(run->phase_ticks + 1, seconds(3600));
}

void end_run(ResMut<Run> run, Res<Fleet> fleet, ResMut<Hud> hud, EventWriter<Notice> notices) {
  run->ended_at = run->tick;
  hud->phase = Phase::Over;
  hud->banner = {};
  hud->hint = {};
  hud->danger = 0;
  if (fleet->lives == 0) notices.send({Notice::Kind::GameOver});
}

void show_run(Res<Run> run, Res<State<Phase>> phase, ResMut<Hud> hud) {
  hud->phase = phase->current;
  hud->tick = run->tick;
  hud->wave = run->wave;
  if (--hud->banner.ticks <= 0) hud->banner = {};
}

}  // namespace

void run_plugin(App& app) {
  app.insert_resource(Run{});
  app.insert_resource(Dice(app.world().resource<Config>().seed));
  app.insert_resource(Hud{});
  app.add_state(Phase::Fighting);

  app.add_systems<count_tick>(Stage::Prepare);
  app.add_systems<show_run>(Stage::Report);
  app.add_systems<end_run>(on_enter(Phase::Over));
}

}  // namespace shardwake::game
