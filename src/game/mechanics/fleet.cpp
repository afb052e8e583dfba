// Hands each player's input to their ship, counts the ships lost, and launches new ones where it is clear.
#include "game/mechanics/fleet.hpp"
#include "game/mechanics/hits.hpp"
#include "game/mechanics/impact.hpp"

#include <algorithm>

namespace shardwake::game {

namespace {

using Obstacles =
    Query<const Pose&, const Velocity&, const Body&, const Solid*, const Projectile*, const Pod*>;

void read_controls(Res<Config> config, Res<Inputs> inputs, Res<State<Phase>> phase, Res<Run> run,
                   ResMut<Fleet> fleet, Query<Controls&> ships) {
  for (int player = 0; player < config->options.players; ++player) {
    Seat& seat = fleet->seats[player];
    Input now = phase->current == Phase::Over ? Input{} : (*inputs)[player];
    now.turn = std::clamp<int8_t>(now.turn, -1, 1);
    if (const auto ship = ships.get(seat.ship))
      std::get<0>(*ship) = {now, now.fire && !seat.last.fire, now.ability && !seat.last.ability};
    seat.last = now;
    const std::array used{now.turn != 0 || now.aiming, now.thrust, now.fire, now.ability};
    for (size_t control = 0; control < used.size(); ++control)
      if (used[control] && seat.first_used[control] == 0) seat.first_used[control] = run->tick;
  }
}

/// It costs no life, and the ship is launched again when its pilot is back.
void withdraw_absent_ships(Query<const Health&> hulls, Res<Tuning> tuning, ResMut<Fleet> fleet,
                           Commands& commands) {
  const int linger = tuning->fleet.linger;
  for (Seat& seat : fleet->seats) {
    seat.absent_for = seat.last.absent ? std::min(seat.absent_for + 1, linger + 1) : 0;
    const auto hull = seat.absent_for > linger ? hulls.get(seat.ship) : std::nullopt;
    if (!hull) continue;
    seat.damage += std::get<0>(*hull).max - std::get<0>(*hull).points;
    seat.wait += linger;
    seat.withdrawn = linger > 0;
    commands.despawn(std::exchange(seat.ship, {}));
  }
}

/// Going away is no repair, and no way to a charge or to a new ship's safety.
void restore_damage(Query<Health&, Ship&, Lance*, Energy*> ships, Res<Tuning> tuning, ResMut<Fleet> fleet) {
  for (Seat& seat : fleet->seats) {
    const auto row = seat.damage > 0 || seat.withdrawn ? ships.get(seat.ship) : std::nullopt;
    if (!row) continue;
    auto [hull, ship, lance, energy] = *row;
    hull.points = std::max(hull.points - std::exchange(seat.damage, 0), 1);
    if (!std::exchange(seat.withdrawn, false)) continue;
    ship.safe_ticks = tuning->fleet.safe_after_hit;
    if (lance) lance->charge = 0;
    if (energy) energy->charge = 0;
  }
}

void lower_guards(Query<Ship&, Shield&> ships) {
  for (auto [ship, shield] : ships) {
    ship.safe_ticks = std::max(ship.safe_ticks - 1, 0);
    shield.up = false;
  }
}

void light_flames(Query<Flame&, const ecs::Parent&> flames, Query<const Ship&> ships) {
  for (auto [flame, parent] : flames) {
    if (const auto row = ships.get(parent.entity)) {
      const auto [ship] = *row;
      flame.power = approach(flame.power, ship.thrusting ? ship.power : 0, 0.2F);
    }
  }
}

void count_losses(EventReader<Destroyed> deaths, ResMut<Fleet> fleet, ResMut<Run> run, Res<Tuning> tuning) {
  for (const Destroyed& dead : deaths) {
    for (Seat& seat : fleet->seats) {
      if (seat.ship != dead.entity) continue;
      seat.ship = {};
      seat.wait = tuning->fleet.respawn_wait;
      --fleet->lives;
      run->last_wrecked_by = dead.by;
    }
  }
}

void clear_around_wrecks(EventReader<Destroyed> deaths, Res<Tuning> tuning, Commands& commands) {
  const float radius = tuning->loot.nova_radius * tuning->fleet.wreck_blast;
  for (const Destroyed& dead : deaths)
    if (dead.side == Side::Players)
      commands.spawn(charge({dead.position, radius, Side::Players, tuning->loot.nova_damage, {}, "wreck"},
                            tuning->fleet.wreck_fuse));
}

/// Whether nothing hostile is within `clearance` of the spot, or about to be, and no ship or pod is on it.
bool is_clear(Vec2 spot, float clearance, Obstacles obstacles, const Field& field, const Tuning& tuning) {
  for (const auto [pose, velocity, body, solid, shot, pod] : obstacles) {
    if (!solid && !pod && !(shot && shot->side == Side::Enemies)) continue;
    const bool friendly = pod || (solid && solid->side == Side::Players);
    const float margin = friendly ? 0 : clearance;
    const Vec2 start = field.offset(spot, pose.position);
    if (time_of_impact(start, velocity.linear * (margin / tuning.fleet.look_ahead),
                       body.radius + tuning.flight.radius + margin))
      return false;
  }
  return true;
}

/// A ship waits for its home to clear. If that takes long it tries other spots, and asks for less room.
void launch_ships(Res<Config> config, ResMut<Fleet> fleet, Obstacles obstacles, Res<Field> field,
                  Res<Viewport> viewport, Res<Tuning> tuning, ResMut<Dice> dice, EventWriter<Notice> notices,
                  Commands& commands) {
  auto flying = std::ranges::count_if(fleet->seats, [](const Seat& seat) { return bool{seat.ship}; });
  for (int player = 0; player < config->options.players; ++player) {
    Seat& seat = fleet->seats[player];
    if (seat.ship) continue;
    if (seat.wait > 0) --seat.wait;
    if (seat.wait > 0 || seat.last.absent || flying >= fleet->lives) continue;

    const float place = static_cast<float>(config->options.players - 1) / 2 - static_cast<float>(player);
    Vec2 spot = fleet->home + left_of(direction(fleet->heading)) * (place * tuning->fleet.spacing);
    const int overdue = -seat.wait - tuning->fleet.home_patience;
    if (overdue > 0) spot = viewport->centre + dice->point_in(viewport->size * tuning->fleet.search_area);
    spot = field->wrap(spot);
    const float clearance = tuning->fleet.clearance * (1 - share(overdue, tuning->fleet.impatience));
    if (is_clear(spot, clearance, obstacles, *field, *tuning)) {
      seat.ship = spawn_ship(commands, static_cast<int8_t>(player), {spot, fleet->heading}, *tuning, *field);
      notices.send({Notice::Kind::ShipArrived, spot, player});
      ++flying;
    } else {
      seat.wait = std::max(seat.wait - 1, -seconds(60));
    }
  }
}

/// The run lasts as long as a respawn would have taken, so the last ship's shots can still score.
void end_when_out_of_ships(Res<Fleet> fleet, ResMut<State<Phase>> phase) {
  if (fleet->lives <= 0 && std::ranges::all_of(fleet->seats, [](const Seat& seat) { return seat.wait <= 0; }))
    phase->set(Phase::Over);
}

void keep_ships_safe(Query<Ship&> ships) {
  for (auto [ship] : ships) ship.safe_ticks = std::max(ship.safe_ticks, 2);
}

bool run_is_settled(Res<State<Phase>> phase) { return phase->current >= Phase::Ending; }

}  // namespace

Entity spawn_ship(Commands& commands, int8_t player, Pose pose, const Tuning& tuning, const Field& field) {
  const FlightTuning& flight = tuning.flight;
  const Entity ship = commands.spawn(moving(pose, {}, {flight.radius, flight.mass}), LocalPose{},
                                     Ship{.player = player, .safe_ticks = tuning.fleet.safe_when_new},
                                     Controls{}, Solid{Side::Players, flight.ram, {player}},
                                     Health{tuning.fleet.hull}, Shield{}, Veil{}, Kind{"ship"});
  commands.spawn(riding(ship, pose, {{-flight.radius * 0.75F, 0}}, flight.radius / 2, field), Flame{});
  return ship;
}

void fleet_plugin(App& app) {
  const int players = app.world().resource<Config>().options.players;
  const int lives_each = app.world().resource<Tuning>().fleet.lives;
  app.insert_resource(Fleet{.lives = lives_each * players});

  app.add_systems<launch_ships>(Setup::Ships);
  app.add_systems<read_controls, withdraw_absent_ships, lower_guards>(Stage::Prepare);
  app.add_systems<keep_ships_safe>(Stage::Prepare).run_if<run_is_settled>();
  app.add_systems<restore_damage>(Stage::Charge);  // After Stage::Refit, which sizes the hull.
  app.add_systems<light_flames>(Stage::Follow);
  app.add_systems<count_losses>(Stage::Consequences);
  app.add_systems<launch_ships, end_when_out_of_ships>(Stage::Upkeep).run_if<not_over>();
}

void wreck_blast_plugin(App& app) { app.add_systems<clear_around_wrecks>(Stage::Consequences); }

}  // namespace shardwake::game
