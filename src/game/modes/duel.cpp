// Duel: lasers and lances only shove a rival, and shards and rocks wreck one, so the weapon is the field. The
// last ship flying takes the round, and a ring closes in on a stalemate.
#include "game/mechanics/fleet.hpp"
#include "game/mechanics/impact.hpp"
#include "game/modes/clusters.hpp"
#include "game/modes/modes.hpp"

namespace shardwake::game {
namespace {

/// The seats stand evenly round a circle that turns from round to round, each facing its own rocks.
void start_round(Query<Entity, Without<ecs::Parent>> leftovers, Res<Config> config, Res<Tuning> tuning,
                 Res<Field> field, ResMut<Run> run, ResMut<Fleet> fleet, ResMut<Duel> duel, ResMut<Dice> dice,
                 EventWriter<Notice> notices, Commands& commands) {
  const DuelTuning& rules = tuning->duel;
  const int players = config->options.players;
  for (const auto [entity] : leftovers) commands.despawn(entity);
  const float first = dice->angle();
  const uint32_t layout = dice->next();
  for (int player = 0; player < players; ++player) {
    const float angle = wrap_angle(first + tau * share(player, players));
    const Pose pose{direction(angle) * rules.start_radius * Vec2{1.5F, 1}, wrap_angle(angle + pi)};
    Seat& seat = fleet->seats[player];
    seat.ship = spawn_ship(commands, static_cast<int8_t>(player), pose, *tuning, *field);
    notices.send({Notice::Kind::ShipArrived, pose.position, player});

    Random alike(layout);
    Launch launch{commands, *tuning, *field, alike, pose.position * 0.42F};
    spawn_cluster(launch, {Pattern::Wedge, 3, pose.heading, {}, {.stone = 1}});
  }
  fleet->lives = players;
  duel->ring = rules.widest_ring;
  notices.send({Notice::Kind::WaveStarted, {}, ++run->wave});
}

/// The ships hold still while their pilots find them, and the lances charge.
void count_down(Query<Controls&, Lance&> ships, Res<Run> run, Res<Tuning> tuning,
                EventWriter<Notice> notices) {
  const int left = tuning->duel.countdown - run->phase_ticks + 1;
  if (left <= 0) return;
  if (left % ticks_per_second == 0) notices.send({Notice::Kind::Countdown, {}, left / ticks_per_second});
  for (auto [controls, lance] : ships) {
    controls = {};
    lance.charge = 0.99F * share(run->phase_ticks, tuning->duel.countdown);
  }
}

void stock_field(Query<With<Rock>> rocks, Res<Run> run, Res<Duel> duel, Res<Tuning> tuning, Res<Field> field,
                 ResMut<Dice> dice, Commands& commands) {
  const DuelTuning& rules = tuning->duel;
  if (run->phase_ticks % rules.cluster_gap != 0 || static_cast<int>(rocks.size()) >= rules.rocks) return;
  Launch launch{commands, *tuning, *field, *dice, field->wrap(dice->vector(0, duel->ring * 0.6F))};
  const Cluster cluster{static_cast<Pattern>(dice->below(4)), rules.cluster_rocks, dice->angle(),
                        dice->vector(2, 5), tuning->wave.mix};
  spawn_cluster(launch, cluster);
}

void strike_rivals(Query<Entity, const Projectile&, const Pose&, const Velocity&, const Body&, const Shard*,
                         const Laser*, Without<Ship>>
                       shots,
                   Query<Entity, const Ship&, const Pose&, Velocity&, const Body&> ships, Res<Tuning> tuning,
                   Res<Field> field, EventWriter<Hit> hits, EventWriter<Damaged> shoves, Commands& commands) {
  for (const auto [entity, shot, pose, velocity, body, shard, laser] : shots) {
    for (auto [rival, ship, place, motion, hull] : ships) {
      const Vec2 travel = (velocity.linear - motion.linear) * tick_seconds;
      if (ship.player == shot.credit.player || ship.safe_ticks > 0) continue;
      if (!time_of_impact(field->offset(place.position, pose.position) - travel, travel,
                          hull.radius + body.radius))
        continue;
      const Vec2 way = unit(velocity.linear);
      if (shard) {
        hits.send({rival, entity, shot.damage, shot.credit, place.position, way, shot.by});
      } else {
        motion.linear += way * (laser ? tuning->duel.laser_shove : tuning->duel.lance_shove);
        shoves.send({{}, Side::Players, "ship", place.position, way, 0, shot.by, shot.credit, ship.player});
      }
      commands.despawn(entity);
    }
  }
}

/// A rock on a tether, or thrown from one, is on the players' side, and so would only bounce off a rival.
void swing_at_rivals(EventReader<Contact> contacts, Query<const Solid&, const Rock&> rocks,
                     Query<const Ship&> ships, EventWriter<Hit> hits) {
  for (const Contact& contact : contacts) {
    const bool ship_first = ships.contains(contact.a);
    const Entity rival = ship_first ? contact.a : contact.b;
    const auto ship = ships.get(rival);
    const auto swung = rocks.get(ship_first ? contact.b : contact.a);
    if (!ship || !swung) continue;
    const auto [solid, rock] = *swung;
    if (solid.side == Side::Players && solid.credit.player != std::get<0>(*ship).player)
      hits.send({rival,
                 {},
                 solid.ram,
                 solid.credit,
                 contact.position,
                 ship_first ? -contact.normal : contact.normal,
                 id_of(rock.material)});
  }
}

/// No shield or cloak holds outside it.
void close_ring(Query<Entity, Ship&, Shield&, const Pose&> ships, Res<Run> run, Res<Tuning> tuning,
                ResMut<Duel> duel, EventWriter<Hit> hits) {
  const DuelTuning& rules = tuning->duel;
  duel->ring = rules.widest_ring * (1 - share(run->phase_ticks - rules.calm, rules.closing));
  for (auto [entity, ship, shield, pose] : ships) {
    if (length(pose.position) < duel->ring) continue;
    ship.safe_ticks = 0;
    shield.up = false;
    hits.send({entity, {}, {tuning->fleet.hull * 2}, {}, pose.position, -unit(pose.position), "ring"});
  }
}

void judge_round(Query<const Ship&> ships, ResMut<Duel> duel, ResMut<State<Phase>> phase,
                 EventWriter<Notice> notices) {
  if (ships.size() > 1) return;
  const auto last = ships.try_single();
  duel->last_winner = last ? std::get<0>(*last).player : -1;
  if (last) ++duel->wins[duel->last_winner % max_players];
  notices.send({Notice::Kind::RoundWon, {}, duel->last_winner});
  phase->set(Phase::Cleared);
}

/// No ship comes back within a round, and the winner's is safe once it is over.
void hold_seats(Query<Ship&> ships, Res<State<Phase>> phase, ResMut<Fleet> fleet) {
  fleet->lives = static_cast<int>(ships.size());
  for (Seat& seat : fleet->seats) seat.wait = seconds(1);
  if (phase->current == Phase::Fighting) return;
  for (auto [ship] : ships) ship.safe_ticks = std::max(ship.safe_ticks, 2);
}

/// The run's score and its victory are the first seat's. A pilot left alone wins, once the others have had
/// time to come back.
void go_to_next_round(ResMut<Duel> duel, Res<Fleet> fleet, Res<Config> config, Res<Tuning> tuning,
                      ResMut<Run> run, ResMut<Score> score, ResMut<State<Phase>> phase,
                      EventWriter<Notice> notices) {
  score->points = static_cast<uint64_t>(duel->wins[0]);
  if (run->phase_ticks < tuning->duel.round_pause) return;
  const auto seats = std::span(fleet->seats).first(config->options.players);
  const auto is_present = [](const Seat& seat) { return !seat.last.absent; };
  if (std::ranges::max(duel->wins) < tuning->duel.rounds_to_win) {
    if (std::ranges::count_if(seats, is_present) > 1) phase->set(Phase::Fighting);
    if (phase->next || run->phase_ticks < tuning->duel.patience) return;
    const auto left = std::ranges::find_if(seats, is_present);
    duel->last_winner = left == seats.end() ? -1 : static_cast<int>(left - seats.begin());
  }
  phase->set(Phase::Over);
  if (duel->last_winner < 0) return;
  run->won = duel->last_winner == 0;
  notices.send({Notice::Kind::Victory, {}, duel->last_winner});
}

}  // namespace

void duel_plugin(App& app) {
  constexpr auto fighting = in_state<Phase::Fighting>;
  app.insert_resource(Duel{});
  app.world().resource<Fleet>().lives = 0;  // Each round launches its own.
  app.add_systems<start_round>(Upon::Fighting);
  app.add_systems<hold_seats>(Stage::Outfit).run_if<not_over>();
  app.add_systems<count_down>(Stage::Refit).run_if<fighting>();
  app.add_systems<strike_rivals, swing_at_rivals>(Stage::Hits).run_if<fighting>();
  app.add_systems<close_ring>(Stage::Guard).run_if<fighting>();
  app.add_systems<stock_field, judge_round>(Stage::Progress).run_if<fighting>();
  app.add_systems<go_to_next_round>(Stage::Progress).run_if<in_state<Phase::Cleared>>();
}

}  // namespace shardwake::game
