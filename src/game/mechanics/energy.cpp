#include "game/mechanics/energy.hpp"

#include <algorithm>

namespace shardwake::game {

bool draw_energy(Energy& energy, const Controls& controls, float cost) {
  if (!controls.held.ability || energy.spent) return false;
  energy.charge = std::max(energy.charge - cost / energy.capacity, 0.0F);
  return true;
}

namespace {

void recharge(Query<Energy&, const Controls&, const Pose&> ships, Res<Tuning> tuning,
              EventWriter<Notice> notices) {
  for (auto [energy, controls, pose] : ships) {
    if (energy.charge <= 0 && !std::exchange(energy.spent, true))
      notices.send({Notice::Kind::EnergySpent, pose.position});
    if (!controls.held.ability || (energy.spent && !tuning->abilities.needs_release))
      energy.charge = std::min(energy.charge + tuning->abilities.recharge * tick_seconds, 1.0F);
    if (energy.charge >= tuning->abilities.recovered) energy.spent = false;
  }
}

}  // namespace

void energy_plugin(App& app) { app.add_systems<recharge>(Stage::Upkeep); }

}  // namespace shardwake::game
