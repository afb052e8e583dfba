// Voyage goes Fighting, Cleared, Shopping and round again, through three sectors, and then to its Ending.
#include "game/modes/modes.hpp"

namespace shardwake::game {
namespace {

void calm_rocks(Query<Velocity&, const Solid&, With<Rock>> rocks, Res<Tuning> tuning) {
  for (auto [velocity, solid] : rocks)
    if (solid.side == Side::Rocks && length_squared(velocity.linear) > square(tuning->rocks.top_speed))
      velocity.linear *= tuning->rocks.braking;
}

void clear_threats(Query<Entity, With<Enemy>> enemies, Query<Entity, With<EnemyShot>> shots,
                   Query<Entity, With<GravityWell>> wells, Commands& commands) {
  for (const auto [enemy] : enemies) commands.despawn(enemy);
  for (const auto [shot] : shots) commands.despawn(shot);
  for (const auto [well] : wells) commands.despawn(well);
}

void reward_wave(Query<Health&, With<Ship>> hulls, Res<Run> run, Res<Tuning> tuning, ResMut<Purse> purse,
                 ResMut<Score> score, EventWriter<Notice> notices) {
  const VoyageTuning& rules = tuning->voyage;
  for (auto [hull] : hulls) hull.heal(rules.wave_repair);
  purse->add_crystals(rules.wave_crystals);
  score->points += static_cast<uint64_t>(rules.wave_score) * static_cast<uint64_t>(run->wave);
  notices.send({Notice::Kind::WaveCleared, {}, run->wave});
}

/// What rocks are left go off one after another. They can no longer hurt, but their ore is still worth
/// having.
void crumble_rocks(Query<Entity, const Pose&, const Health&, Solid&, With<Rock>> rocks, Res<Run> run,
                   Res<Tuning> tuning, EventWriter<Hit> hits) {
  bool next = run->phase_ticks % tuning->voyage.crumble_gap == 0;
  for (auto [rock, pose, health, solid] : rocks) {
    solid.ram = {0};
    if (std::exchange(next, false))
      hits.send({rock, {}, {health.points}, {}, pose.position, direction(pose.heading)});
  }
}

void move_on(Query<With<Rock>> rocks, Res<Tuning> tuning, Res<Config> config, Res<Fleet> fleet,
             Res<Wave> wave, ResMut<Run> run, ResMut<Score> score, ResMut<State<Phase>> phase,
             EventWriter<Notice> notices) {
  const int pause = std::max(tuning->voyage.cleared_pause, wave->boss ? tuning->voyage.boss_pause : 0);
  if (phase->next || run->phase_ticks < pause || !rocks.empty()) return;
  const bool last = run->wave == tuning->voyage.waves;
  phase->set(last && !config->options.endless ? Phase::Ending : Phase::Shopping);
  if (!last) return;
  run->won = true;
  score->points += static_cast<uint64_t>(tuning->voyage.ship_bonus) * static_cast<uint64_t>(fleet->lives);
  notices.send({Notice::Kind::Victory});
}

void close_ending(Res<Run> run, Res<Tuning> tuning, ResMut<State<Phase>> phase) {
  if (run->phase_ticks >= tuning->voyage.ending_pause) phase->set(Phase::Over);
}

}  // namespace

void voyage_plugin(App& app) {
  app.insert_resource(Wave{});
  app.insert_resource(Route{});
  app.world().resource<Fleet>().heading = 0;  // Along the field's length, where the first rocks are.
  app.add_systems<clear_threats, reward_wave>(Upon::Cleared);
  app.add_systems<calm_rocks>(Stage::Behaviour);
  app.add_systems<crumble_rocks>(Stage::Behaviour).run_if<in_state<Phase::Cleared>>();
  app.add_systems<move_on>(Stage::Progress).run_if<in_state<Phase::Cleared>>();
  app.add_systems<close_ending>(Stage::Progress).run_if<in_state<Phase::Ending>>();
}

}  // namespace shardwake::game
