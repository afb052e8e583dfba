// The four ships. Each has its own ability and a trait that goes with it:
//
//   kestrel  shield  each hit that the shield turns away charges the lance
//   heron    tether  a thrown rock is as hot as a lance
//   wraith   cloak   cloaked, it passes through everything and charges faster
//   swift    dash    what it dashes through bursts as if lanced
#include "game/content/content.hpp"
#include "game/mechanics/lance.hpp"

namespace shardwake::game {
namespace {

void choose_airframes(Query<Entity, const Ship&, Kind&, Added<Ship>> ships, Res<Config> config,
                      Commands& commands) {
  for (auto [entity, ship, kind] : ships) {
    kind.id = ship_ids[ship_of(*config, ship.player)];
    if (kind.id != "kestrel") commands.remove<ShieldGenerator>(entity);
    if (kind.id == "heron") commands.insert(entity, Tether{});
    if (kind.id == "wraith") commands.insert(entity, Cloak{});
    if (kind.id == "swift") commands.insert(entity, Dash{});
  }
}

/// Keeps each ship up with the tuning, which upgrades and modifiers change.
void fit_airframes(Query<Ship&, Gun&, Health&, Energy&, Magnet*> ships, Res<Config> config,
                   Res<Tuning> tuning) {
  for (auto [ship, gun, hull, energy, magnet] : ships) {
    const AirframeTuning& frame = tuning->airframes[ship_of(*config, ship.player % max_players)];
    const int max = std::max(static_cast<int>(static_cast<float>(tuning->fleet.hull) * frame.hull), 1);
    hull.points = std::min(hull.points + std::max(max - hull.max, 0), max);
    hull.max = max;
    gun.spec = tuning->gun;
    ship.power = tuning->fleet.power * frame.power;
    energy.capacity = tuning->fleet.capacity;
    if (magnet) magnet->reach = tuning->loot.reach;
  }
}

void charge_from_deflections(EventReader<Damaged> blows, Query<Lance&, const ShieldGenerator&> ships,
                             Res<Tuning> tuning) {
  for (const Damaged& blow : blows) {
    if (const auto row = ships.get(blow.entity)) {
      auto [lance, generator] = *row;
      if (generator.on)
        lance.rate += tuning->abilities.deflection_charge * static_cast<float>(tuning->lance.charge_ticks);
    }
  }
}

void heat_thrown_rocks(Query<const Tether&, const Ship&> ships, Query<Solid&, With<Rock>> rocks,
                       Res<Tuning> tuning) {
  for (const auto [tether, ship] : ships)
    if (const auto rock = rocks.get(tether.rock))
      std::get<0>(*rock).credit = hot_credit(*tuning, ship.player);
}

void phase_through(Query<Entity, const Cloak&, Ship&, Lance&> ships, Query<With<Phased>> phased,
                   Res<Config> config, Res<Tuning> tuning, Commands& commands) {
  for (auto [entity, cloak, ship, lance] : ships) {
    if (!cloak.on && phased.contains(entity)) commands.remove<Phased>(entity);
    if (!cloak.on) continue;
    commands.insert(entity, Phased{});
    ship.safe_ticks = std::max(ship.safe_ticks, 2);
    lance.rate *= tuning->airframes[ship_of(*config, ship.player % max_players)].charging;
  }
}

void dash_ahead(Query<Dash&, Energy&, Ship&, Shield&, Solid&, const Controls&, const Pose&, Velocity&> ships,
                Res<Tuning> tuning, EventWriter<Notice> notices) {
  const AbilityTuning& rules = tuning->abilities;
  for (auto [dash, energy, ship, shield, solid, controls, pose, velocity] : ships) {
    energy.charge = std::min(energy.charge + rules.dash_recharge * energy.capacity * tick_seconds, 1.0F);
    if (controls.ability_pressed && energy.charge >= 1) {
      dash.ticks = rules.dash_ticks;
      energy.charge = rules.dash_recharge * tick_seconds;  // Never quite spent.
      notices.send({Notice::Kind::Dash, pose.position});
    }
    if (dash.ticks == 0) continue;
    shield.up = true;
    solid.credit = hot_credit(*tuning, ship.player);
    velocity.linear = direction(pose.heading) * rules.dash_speed;
    if (--dash.ticks > 0) continue;
    velocity.linear /= 4;
    ship.safe_ticks = std::max(ship.safe_ticks, tuning->fleet.safe_after_hit);
  }
}

}  // namespace

void airframes_plugin(App& app) {
  app.add_plugin(shield_plugin).add_plugin(cloak_plugin).add_plugin(tether_plugin);
  app.add_systems<choose_airframes, fit_airframes>(Stage::Refit);
  app.add_systems<heat_thrown_rocks, phase_through, dash_ahead>(Stage::Forces);
  app.add_systems<charge_from_deflections>(Stage::Consequences);
}

}  // namespace shardwake::game
