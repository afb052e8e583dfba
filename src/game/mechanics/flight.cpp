// Turning and thrust, with inertia, light drag and a top speed.
#include <algorithm>

#include "game/mechanics/mechanics.hpp"

namespace shardwake::game {
namespace {

void turn_ships(Query<const Controls&, Ship&, Pose&, Velocity&, Without<Arriving>> ships,
                Res<Tuning> tuning) {
  const FlightTuning& flight = tuning->flight;
  const float full_step = flight.turn_rate * tick_seconds;
  for (auto [controls, ship, pose, velocity] : ships) {
    const Input& input = controls.held;
    if (input.turn == 0 && input.aiming) {
      ship.turning =
          std::clamp(wrap_angle(aim_to_heading(input.aim) - pose.heading) / full_step, -1.0F, 1.0F);
    } else {
      // A turn builds up over a few ticks but stops at once, so a tap is precise and nothing overshoots.
      const auto wanted = static_cast<float>(input.turn) * flight.key_rate;
      ship.turning = approach(ship.turning * wanted > 0 ? ship.turning : 0, wanted, flight.turn_ramp);
    }
    pose.heading = wrap_angle(pose.heading + ship.turning * full_step);
    ship.bank = approach(ship.bank, ship.turning, 0.1F);
    velocity.spin = 0;  // A bounce does not take the helm.
  }
}

void drive_ships(Query<const Controls&, Ship&, const Pose&, Velocity&, Without<Arriving>> ships,
                 Res<Tuning> tuning) {
  const FlightTuning& flight = tuning->flight;
  for (auto [controls, ship, pose, velocity] : ships) {
    ship.thrusting = controls.held.thrust;
    if (ship.thrusting)
      velocity.linear += direction(pose.heading) * (flight.thrust * ship.power * tick_seconds);
    velocity.linear =
        capped(velocity.linear * (1 - flight.drag * tick_seconds), flight.top_speed * ship.power);
    if (!ship.thrusting && length_squared(velocity.linear) < 1e-4F) velocity.linear = {};
  }
}

}  // namespace

void flight_plugin(App& app) { app.add_systems<turn_ships, drive_ships>(Stage::Steer); }

}  // namespace shardwake::game
