// The shield turns hits away, at a cost for each. It is a weapon too: a rock rammed with it starts a cascade.
#include <algorithm>

#include "game/content/content.hpp"
#include "game/mechanics/energy.hpp"

namespace shardwake::game {
namespace {

void fit_shields(Query<Entity, Added<Ship>> ships, Commands& commands) {
  for (const auto [ship] : ships) commands.insert(ship, Energy{}, ShieldGenerator{});
}

void raise_shields(Query<ShieldGenerator&, Shield&, Energy&, const Controls&, const Pose&> ships,
                   Res<Tuning> tuning, EventWriter<Notice> notices) {
  for (auto [generator, shield, energy, controls, pose] : ships) {
    const bool on = draw_energy(energy, controls, tuning->abilities.shield_drain * tick_seconds);
    if (on && !generator.on) notices.send({Notice::Kind::ShieldUp, pose.position});
    generator.on = on;
    shield.up |= on;
  }
}

void heat_shields(Query<const Ship&, const Shield&, const Gun&, Solid&> ships) {
  for (auto [ship, shield, gun, solid] : ships)
    solid.credit = shield.up ? gun.spec.credit(ship.player) : Credit{ship.player};
}

void pay_for_deflections(EventReader<Damaged> blows,
                         Query<const ShieldGenerator&, Energy&, const Controls&> ships, Res<Tuning> tuning) {
  for (const Damaged& blow : blows) {
    if (const auto row = ships.get(blow.entity)) {
      auto [generator, energy, controls] = *row;
      if (generator.on) draw_energy(energy, controls, tuning->abilities.shield_hit);
    }
  }
}

}  // namespace

void shield_plugin(App& app) {
  app.add_plugin(energy_plugin);
  app.add_systems<fit_shields>(Stage::Outfit);
  app.add_systems<raise_shields, heat_shields>(Stage::Weapons);
  app.add_systems<pay_for_deflections>(Stage::Consequences);
}

}  // namespace shardwake::game
