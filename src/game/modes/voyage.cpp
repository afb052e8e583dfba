// Voyage goes Fighting, Cleared, Shopping and round again, through three sectors, and then to its Ending.
#include "game/combat/hits.hpp"
#include "game/enemies/enemies.hpp"
#include "game/loot/drops.hpp"
#include "game/modes/waves.hpp"
#include "game/plugins.hpp"
#include "game/run/run.hpp"
#include "game/run/score.hpp"
#include "game/ships/fleet.hpp"

namespace shardwake::game {
namespace {

constexpr int cleared_pause = seconds(2.2);
constexpr int ending_pause = seconds(5);

void clear_threats(Query<Entity, With<Enemy>> enemies, Query<Entity, With<EnemyShot>> shots,
                   Query<Entity, With<GravityWell>> wells, Commands& commands) {
  for (const auto [enemy] : enemies) commands.despawn(enemy);
  for (const auto [shot] : shots) commands.despawn(shot);
  for (const auto [well] : wells) commands.despawn(well);
}

void reward_wave(Query<Health&, With<Ship>> hulls, Res<Run> run, Res<Tuning> tuning, ResMut<Purse> purse,
                 ResMut<Score> score, ResMut<Hud> hud, EventWriter<Notice> notices) {
  const VoyageTuning& rules = tuning->voyage;
  for (auto [hull] : hulls) hull.heal(rules.wave_repair);
  purse->add_crystals(rules.wave_crystals);
  score->points += static_cast<uint64_t>(rules.wave_score) * static_cast<uint64_t>(run->wave);
  hud->progress = 1;
  hud->danger = 0;
  show_banner(*hud, plan_of(run->wave, *tuning).boss ? "SECTOR CLEARED" : "WAVE CLEARED");
  notices.send({Notice::Kind::WaveCleared, {}, run->wave});
}

/// What rocks are left go off one after another. They can no longer hurt, but their ore is still worth
/// having.
void crumble_rocks(Query<Entity, const Pose&, const Health&, Solid&, With<Rock>> rocks, Res<Run> run,
                   EventWriter<Hit> hits) {
  bool next = run->phase_ticks % 4 == 0;
  for (auto [rock, pose, health, solid] : rocks) {
    solid.ram = {0};
    if (std::exchange(next, false))
      hits.send({rock, {}, {health.points}, {}, pose.position, direction(pose.heading)});
  }
}

void move_on(Query<With<Rock>> rocks, Res<Tuning> tuning, Res<Config> config, Res<Fleet> fleet,
             ResMut<Run> run, ResMut<Score> score, ResMut<Hud> hud, ResMut<State<Phase>> phase,
             EventWriter<Notice> notices) {
  if (phase->next || run->phase_ticks < cleared_pause || !rocks.empty()) return;
  const bool last = run->wave == static_cast<int>(tuning->voyage.waves.size());
  phase->set(last && !config->options.endless ? Phase::Ending : Phase::Shopping);
  hud->banner = {};
  if (!last) return;
  run->won = true;
  score->points += static_cast<uint64_t>(tuning->voyage.ship_bonus) * static_cast<uint64_t>(fleet->lives);
  hud->banner = {"VOYAGE COMPLETE",
                 config->options.endless ? "Beyond here it only gets harder" : "The way home is clear", 0,
                 ending_pause, ending_pause};
  notices.send({Notice::Kind::Victory});
}

void close_ending(Res<Run> run, ResMut<State<Phase>> phase) {
  if (run->phase_ticks >= ending_pause) phase->set(Phase::Over);
}

}  // namespace

void voyage_plugin(App& app) {
  app.add_plugin(flight_plugin).add_plugin(guns_plugin).add_plugin(guidance_plugin);
  app.add_plugin(shield_plugin).add_plugin(cloak_plugin).add_plugin(tether_plugin);
  app.add_plugin(bounce_plugin)
      .add_plugin(cascades_plugin)
      .add_plugin(gravity_plugin)
      .add_plugin(enemies_plugin);
  app.add_plugin(pickups_plugin).add_plugin(purse_plugin).add_plugin(shop_plugin).add_plugin(upgrades_plugin);
  app.add_plugin(waves_plugin);

  app.world().resource<Fleet>().heading = 0;  // Along the field's length, where the first rocks are.
  app.add_systems<clear_threats, reward_wave>(on_enter(Phase::Cleared));
  app.add_systems<crumble_rocks>(Stage::Input).run_if<in_state<Phase::Cleared>>();
  app.add_systems<move_on>(Stage::Progress).run_if<in_state<Phase::Cleared>>();
  app.add_systems<close_ending>(Stage::Progress).run_if<in_state<Phase::Ending>>();
}

}  // namespace shardwake::game
