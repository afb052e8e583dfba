// Enemies and mines cannot find a cloaked ship. Rocks, and shots already fired, still hit it.
#include "game/abilities/energy.hpp"
#include "game/appearance.hpp"
#include "game/events.hpp"
#include "game/plugin.hpp"
#include "game/plugins.hpp"
#include "game/tuning/tuning.hpp"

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
void veil_ships(Query<Veil&, const Cloak*, With<Ship>> ships) {
  for (auto [veil, cloak] : ships)
    veil.visibility = approach(veil.visibility, cloak && cloak->on ? 0.25F : 1, 0.08F);
}

}  // namespace

void cloak_plugin(App& app) {
  app.add_plugin(energy_plugin);
  app.add_systems<switch_cloaks, veil_ships>(Stage::Input);
}

}  // namespace shardwake::game
