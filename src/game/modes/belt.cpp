// Dodge's belt. A lane winds through it, never more steeply than a ship can steer, and no rock is laid on
// that.

#include "game/modes/modes.hpp"

namespace shardwake::game {

float lane_at(const Belt& belt, double distance, const DodgeTuning& rules) {
  // Two waves that share the slope between them. Whole turns are taken off before precision is lost.
  const auto wave = [distance](float length, float phase) {
    const double turns = distance / (length * tau);
    return length * sine(static_cast<float>(turns - std::floor(turns)) * tau + phase);
  };
  return rules.lane_slope * (0.6F * wave(210, belt.lane_phases.x) + 0.4F * wave(67, belt.lane_phases.y));
}

float belt_ramp(float first, float last, double distance, const DodgeTuning& rules) {
  return first + (last - first) * static_cast<float>(distance / (distance + rules.half_way));
}

namespace {

/// The belt slows while there is no ship, which gives the next one a gentle start.
void drive_belt(Query<const Controls&, const Dash&> ships, Query<Velocity&, With<Rock>> rocks,
                Res<Tuning> tuning, ResMut<Belt> belt, ResMut<Viewport> viewport) {
  const DodgeTuning& rules = tuning->dodge;
  float wanted = belt_ramp(rules.first_speed, rules.top_speed, belt->flown, rules);
  float grip = belt->speed < wanted * 0.9F ? rules.gentle_gain : rules.gain;
  if (const auto ship = ships.try_single()) {
    const auto [controls, dash] = *ship;
    if (controls.held.thrust || dash.ticks > 0) wanted *= dash.ticks > 0 ? rules.dash_boost : rules.boost;
  } else {
    wanted *= rules.idle_speed;
    grip = rules.gain;
  }
  belt->speed = approach(belt->speed, wanted, grip);
  belt->flown += belt->speed * tick_seconds;
  viewport->scroll = {0, belt->speed};
  for (auto [velocity] : rocks) velocity.linear = -viewport->scroll;
}

void drop_passed_rocks(Query<Entity, const Pose&, With<Rock>> rocks, Commands& commands) {
  for (const auto [rock, pose] : rocks)
    if (pose.position.y < -Belt::edge) commands.despawn(rock);
}

}  // namespace

void belt_plugin(App& app) {
  World& world = app.world();
  world.resource<Field>().size.y = 2 * Belt::edge + 38;
  app.insert_resource(Belt{.laid = 45,
                           .speed = world.resource<Tuning>().dodge.first_speed,
                           .lane_phases = world.resource<Dice>().point_in({tau, tau})});

  app.add_systems<drive_belt>(Stage::Forces);
  app.add_systems<drop_passed_rocks>(Stage::Progress);
}

}  // namespace shardwake::game
