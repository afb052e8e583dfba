// Hands each player's input to their ship, counts the ships lost, and launches new ones where it is clear.
#include "game/ships/fleet.hpp"

#include <algorithm>

#include "game/appearance.hpp"
#include "game/collision/impact.hpp"
#include "game/combat/hits.hpp"
#include "game/plugins.hpp"
#include "game/run/run.hpp"
#include "game/tuning/tuning.hpp"

namespace shardwake::game {

void clear_around_wrecks(EventReader<Destroyed> deaths, Res<Tuning> tuning, Commands& commands) {
  const LootTuning& loot = tuning->loot;
  for (const Destroyed& dead : deaths)
    if (dead.side == Side::Players)
      commands.spawn(charge({dead.position, loot.nova_radius * 0.7F, Side::Players, loot.nova_damage}, 12));
}

namespace {

using Obstacles =
    Query<const Pose&, const Velocity&, const Body&, const Solid*, const Projectile*, const Pod*>;

void read_controls(Res<Config> config, Res<Inputs> inputs, Res<State<Phase>> phase, ResMut<Fleet> fleet,
                   Query<Controls&> ships) {
  for (int player = 0; player < config->options.players; ++player) {
    Seat& seat = fleet->seats[player];
    Input now = phase->current == Phase::Over ? Input{} : (*inputs)[player];
    now.turn = std::clamp<int8_t>(now.turn, -1, 1);
    if (const auto ship = ships.get(seat.ship))
      std::get<0>(*ship) = {now, now.fire && !seat.last.fire, now.ability && !seat.last.ability};
    seat.last = now;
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

void count_losses(EventReader<Destroyed> deaths, ResMut<Fleet> fleet, Res<Tuning> tuning) {
  for (const Destroyed& dead : deaths) {
    for (Seat& seat : fleet->seats) {
      if (seat.ship != dead.entity) continue;
      seat.ship = {};
      seat.wait = tuning->flight.respawn_wait;
      --fleet->lives;
    }
  }
}

/// Whether nothing hostile is within `clearance` of the spot, or about to be, and no ship or pod is on it.
bool is_clear(Vec2 spot, float radius, float clearance, Obstacles obstacles, const Field& field) {
  for (const auto [pose, velocity, body, solid, shot, pod] : obstacles) {
    if (!solid && !pod && !(shot && shot->side == Side::Enemies)) continue;
    const bool friendly = pod || (solid && solid->side == Side::Players);
    const float margin = friendly ? 0 : clearance;
    const Vec2 start = field.offset(spot, pose.position);
    if (time_of_impact(start, velocity.linear * (margin / 20), body.radius + radius + margin)) return false;
  }
  return true;
}

Entity spawn_ship(Commands& commands, int8_t player, Pose pose, int hull, const FlightTuning& flight,
                  const Field& field) {
  const Entity ship = commands.spawn(moving(pose, {}, {flight.radius, flight.mass}), LocalPose{},
                                     Ship{.player = player, .safe_ticks = flight.safe_when_new}, Controls{},
                                     Solid{Side::Players, flight.ram, {player}}, Health{hull}, Shield{},
                                     Veil{}, Model{"ship"}, Voice{.death = "ship_death"});
  commands.spawn(riding(ship, pose, {{-flight.radius * 0.75F, 0}}, flight.radius / 2, field), Flame{});
  return ship;
}

/// A ship waits for its home to clear. If that takes long it tries other spots, and asks for less room.
void launch_ships(Res<Config> config, ResMut<Fleet> fleet, Obstacles obstacles, Res<Field> field,
                  Res<Viewport> viewport, Res<Tuning> tuning, Res<ModeTuning> mode, ResMut<Dice> dice,
                  EventWriter<Notice> notices, Commands& commands) {
  auto flying = std::ranges::count_if(fleet->seats, [](const Seat& seat) { return bool{seat.ship}; });
  for (int player = 0; player < config->options.players; ++player) {
    Seat& seat = fleet->seats[player];
    if (seat.ship) continue;
    if (seat.wait > 0) --seat.wait;
    if (seat.wait > 0 || flying >= fleet->lives) continue;

    const float place = static_cast<float>(config->options.players - 1) / 2 - static_cast<float>(player);
    Vec2 spot = fleet->home + left_of(direction(fleet->heading)) * (place * 8);
    const int overdue = -seat.wait - tuning->flight.home_patience;
    if (overdue > 0) spot = viewport->centre + dice->point_in(viewport->size * 0.7F);
    spot = field->wrap(spot);
    const float clearance = mode->clearance * (1 - share(overdue, seconds(3)));
    if (is_clear(spot, tuning->flight.radius, clearance, obstacles, *field)) {
      seat.ship = spawn_ship(commands, static_cast<int8_t>(player), {spot, fleet->heading}, mode->hull,
                             tuning->flight, *field);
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

void show_fleet(Res<Config> config, Res<Fleet> fleet, Query<const Health&> hulls, Res<ModeTuning> mode,
                ResMut<Hud> hud) {
  hud->lives = fleet->lives;
  hud->player_count = config->options.players;
  for (int player = 0; player < config->options.players; ++player) {
    const auto ship = hulls.get(fleet->seats[player].ship);
    const Health hull = ship ? std::get<0>(*ship) : Health{0, mode->hull};
    hud->players[player] = {ship.has_value(), hull.points, hull.max};
  }
}

}  // namespace

void fleet_plugin(App& app) {
  const int players = app.world().resource<Config>().options.players;
  const int lives_each = app.world().resource<ModeTuning>().lives;
  app.insert_resource(Fleet{.lives = lives_each * players});

  app.add_systems<launch_ships, show_fleet>(Setup::Ships);
  app.add_systems<read_controls, lower_guards>(Stage::Prepare);
  app.add_systems<keep_ships_safe>(Stage::Prepare).run_if<run_is_settled>();
  app.add_systems<light_flames>(Stage::Movement);
  app.add_systems<count_losses>(Stage::Consequences);
  app.add_systems<launch_ships, end_when_out_of_ships>(Stage::Progress).run_if<not_over>();
  app.add_systems<show_fleet>(Stage::Report);
}

}  // namespace shardwake::game
