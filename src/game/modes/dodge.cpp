// Dodge has no gun. Turning slides the ship sideways, thrust speeds up the belt, and distance scores.
#include <algorithm>

#include "game/modes/modes.hpp"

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
    ship.power = controls.held.thrust ? rules.boosting_power : rules.cruising_power;
    if (dash.ticks > 0) ship.power = rules.dashing_power;
    velocity.linear.y =
        (Belt::ship_y + (ship.power - rules.cruising_power) * rules.surge - pose.position.y) * 3;
  }
}

void score_distance(Query<With<Ship>> ships, Res<Belt> belt, ResMut<Tally> tally, ResMut<Score> score) {
  const auto distance = static_cast<uint64_t>(belt->flown);
  const uint64_t gained = distance - std::min(std::exchange(tally->distance, distance), distance);
  if (!ships.empty()) score->points += gained;
}

void pass_milestones(Res<Belt> belt, Res<Tuning> tuning, ResMut<Run> run, EventWriter<Notice> notices) {
  const DodgeTuning& rules = tuning->dodge;
  if (belt->flown < static_cast<double>(run->wave) * rules.stage_length) return;
  notices.send({Notice::Kind::WaveStarted, {}, ++run->wave});
}

void keep_home_in_lane(Res<Belt> belt, Res<Tuning> tuning, ResMut<Fleet> fleet) {
  fleet->home.x = lane_at(*belt, belt->flown, tuning->dodge);
}

}  // namespace

void dodge_plugin(App& app) {
  World& world = app.world();
  world.resource<Fleet>().home = {0, Belt::ship_y};
  world.resource<Run>().wave = 1;
  app.add_systems<slide_ships>(Stage::Behaviour);
  app.add_systems<keep_home_in_lane>(Stage::Follow);

  app.add_systems<score_distance, pass_milestones>(Stage::Rewards).run_if<not_over>();
}

}  // namespace shardwake::game
