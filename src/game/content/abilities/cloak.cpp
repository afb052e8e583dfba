// Enemies and mines cannot find a cloaked ship. Rocks, and shots already fired, still hit it.
#include "game/content/content.hpp"
#include "game/mechanics/energy.hpp"

namespace shardwake::game {
namespace {

void switch_cloaks(Query<Cloak&, Energy&, const Controls&, const Pose&> ships, Res<Tuning> tuning,
                   EventWriter<Notice> notices) {
  for (auto [cloak, energy, controls, pose] : ships) {
    const bool on = draw_energy(energy, controls, tuning->abilities.cloak_drain * tick_seconds);
    if (on != cloak.on) notices.send({on ? Notice::Kind::CloakOn : Notice::Kind::CloakOff, pose.position});
    cloak.on = on;
  }
}

/// The ship stays faintly visible, since its pilot has to fly it.
void veil_ships(Query<Veil&, const Cloak*, With<Ship>> ships, Res<Tuning> tuning) {
  for (auto [veil, cloak] : ships)
    veil.visibility = approach(veil.visibility, cloak && cloak->on ? tuning->abilities.cloak_visibility : 1,
                               tuning->abilities.cloak_fade);
}

}  // namespace

void cloak_plugin(App& app) {
  app.add_plugin(energy_plugin);
  app.add_systems<switch_cloaks, veil_ships>(Stage::Weapons);
}

}  // namespace shardwake::game
