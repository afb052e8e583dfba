// Dodge has no gun. Turning slides the ship sideways, thrust speeds up the belt, and distance scores.
#include <algorithm>

#include "game/events.hpp"
#include "game/modes/belt.hpp"
#include "game/plugins.hpp"
#include "game/run/run.hpp"
#include "game/run/score.hpp"
#include "game/ships/fleet.hpp"

namespace shardwake::game {
namespace {

/// From -1, full left, to 1. An aim steers fully from 45 degrees off straight ahead.
float steering_of(const Input& input) {
  if (input.turn != 0 || !input.aiming) return -static_cast<float>(input.turn);
  const Vec2 aim = direction(aim_to_heading(input.aim));
  return std::clamp(angle_of({std::abs(aim.y), aim.x}) / (pi / 4), -1.0F, 1.0F);
}

void slide_ships(Query<const Controls&, const Dash&, Ship&, Pose&, Velocity&> ships, Res<Tuning> tuning) {
  const DodgeTuning& rules = tuning->dodge;
  for (auto [controls, dash, ship, pose, velocity] : ships) {
    const float wanted = steering_of(controls.held) * rules.steer_speed;
    velocity.linear.x = approach(velocity.linear.x, wanted, rules.steer_grip * tick_seconds);
    ship.bank = -velocity.linear.x / rules.steer_speed;
    pose.heading = pi / 2 + ship.bank * 0.45F;

    // The engine always burns, and the ship noses ahead when it burns harder.
    ship.thrusting = true;
    ship.power = controls.held.thrust ? 1.1F : 0.6F;
    if (dash.ticks > 0) ship.power = 1.8F;
    velocity.linear.y = (Belt::ship_y + (ship.power - 0.6F) * 8 - pose.position.y) * 3;
  }
}

void score_distance(Query<With<Ship>> ships, Res<Belt> belt, Local<uint64_t> scored, ResMut<Score> score,
                    ResMut<Hud> hud) {
  const auto distance = static_cast<uint64_t>(belt->flown);
  const uint64_t gained = distance - std::min(std::exchange(*scored, distance), distance);
  if (!ships.empty()) score->points += gained;
  hud->distance = distance;
}

void pass_milestones(Res<Belt> belt, Res<Tuning> tuning, ResMut<Run> run, ResMut<Hud> hud,
                     EventWriter<Notice> notices) {
  const DodgeTuning& rules = tuning->dodge;
  hud->danger = std::min(belt->speed / rules.top_speed * 1.3F, 1.0F);
  if (belt->flown < static_cast<double>(run->wave) * rules.stage_length) return;
  notices.send({Notice::Kind::WaveStarted, {}, ++run->wave});
}

void keep_home_in_lane(Res<Belt> belt, Res<Tuning> tuning, ResMut<Fleet> fleet) {
  fleet->home.x = belt->lane_at(belt->flown, tuning->dodge);
}

}  // namespace

void dodge_plugin(App& app) {
  app.add_plugin(dash_plugin).add_plugin(belt_plugin);

  World& world = app.world();
  world.resource<Fleet>().home = {0, Belt::ship_y};
  world.resource<Run>().wave = 1;
  app.add_systems<slide_ships>(Stage::Input);
  app.add_systems<keep_home_in_lane>(Stage::Movement);
  app.add_systems<clear_around_wrecks>(Stage::Consequences);
  app.add_systems<score_distance, pass_milestones>(Stage::Rewards).run_if<not_over>();
}

}  // namespace shardwake::game
