#include "game/modes/belt.hpp"

#include "game/rocks/rocks.hpp"
#include "game/run/run.hpp"

namespace shardwake::game {

float Belt::lane_at(double distance, const DodgeTuning& rules) const {
  // Two waves that share the slope between them. Whole turns are taken off before precision is lost.
  const auto wave = [distance](float length, float phase) {
    const double turns = distance / (length * tau);
    return length * sine(static_cast<float>(turns - std::floor(turns)) * tau + phase);
  };
  return rules.lane_slope * (0.6F * wave(210, lane_phases.x) + 0.4F * wave(67, lane_phases.y));
}

namespace {

constexpr float belt_edge = 56;  // Rocks come and go this far above and below the centre, out of sight.

float ramp(float first, float last, double distance, const DodgeTuning& rules) {
  return first + (last - first) * static_cast<float>(distance / (distance + rules.half_way));
}

/// The belt slows while there is no ship, which gives the next one a gentle start.
void drive_belt(Query<const Controls&, const Dash&> ships, Query<Velocity&, With<Rock>> rocks,
                Res<Tuning> tuning, ResMut<Belt> belt, ResMut<Viewport> viewport) {
  const DodgeTuning& rules = tuning->dodge;
  float wanted = ramp(rules.first_speed, rules.top_speed, belt->flown, rules);
  float grip = belt->speed < wanted * 0.9F ? 0.4F : 2.0F;
  if (const auto ship = ships.try_single()) {
    const auto [controls, dash] = *ship;
    if (controls.held.thrust || dash.ticks > 0) wanted *= dash.ticks > 0 ? rules.dash_boost : rules.boost;
  } else {
    wanted *= 0.3F;
    grip = 2;
  }
  belt->speed = approach(belt->speed, wanted, grip);
  belt->flown += belt->speed * tick_seconds;
  viewport->scroll = {0, belt->speed};
  for (auto [velocity] : rocks) velocity.linear = -viewport->scroll;
}

/// It takes the world, so that each rock is there for the next one to keep clear of.
void lay_belt(World& world) {
  const auto& tuning = world.resource<Tuning>();
  const auto& mode = world.resource<ModeTuning>();
  const auto& field = world.resource<Field>();
  auto& belt = world.resource<Belt>();
  auto& dice = world.resource<Dice>();
  const DodgeTuning& rules = tuning.dodge;

  while (belt.laid < belt.flown + (belt_edge - Belt::ship_y)) {
    belt.laid += 1 / ramp(rules.first_density, rules.top_density, belt.laid, rules);
    Rock rock{draw_material(rules.mix, dice)};
    rock.size = static_cast<RockSize>(dice.between(0, 4) / 2);
    const float radius = mode.rock(rock.size).radius;
    const Vec2 position{dice.spread(field.size.x / 2),
                        Belt::ship_y + static_cast<float>(belt.laid - belt.flown)};

    // Measured across the field, a slanting lane is wider than it is along its own normal.
    const float lane = ramp(rules.widest_lane, rules.narrowest_lane, belt.laid, rules);
    bool clear = field.distance(position, {belt.lane_at(belt.laid, rules), position.y}) >
                 (radius + lane) * length({1, rules.lane_slope});
    for (const auto [pose, body] : world.query<const Pose&, const Body&, With<Rock>>())
      clear = clear && length_squared(field.offset(position, pose.position)) > square(radius + body.radius);
    if (clear) world.spawn(make_rock(rock, position, {0, -belt.speed}, tuning, mode, dice));
  }
}

void drop_passed_rocks(Query<Entity, const Pose&, With<Rock>> rocks, Commands& commands) {
  for (const auto [rock, pose] : rocks)
    if (pose.position.y < -belt_edge) commands.despawn(rock);
}

}  // namespace

void belt_plugin(App& app) {
  World& world = app.world();
  world.resource<Field>().size.y = 2 * belt_edge + 38;
  app.insert_resource(Belt{.laid = 45,
                           .speed = world.resource<Tuning>().dodge.first_speed,
                           .lane_phases = world.resource<Dice>().point_in({tau, tau})});

  app.add_systems<lay_belt>(Setup::Rocks);
  app.add_systems<drive_belt>(Stage::Input);
  app.add_systems<drop_passed_rocks, lay_belt>(Stage::Progress);
}

}  // namespace shardwake::game
