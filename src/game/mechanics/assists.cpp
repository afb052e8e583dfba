// Options that make the game easier to control. Each adds its systems only to a run that asks for it.
#include "game/mechanics/mechanics.hpp"

namespace shardwake::game {
namespace {

/// Raises the shield just before a hit, in any mode and whatever the ship's ability. Then it must rest.
struct AutoShield {
  int ticks = 0;
  int wait = 0;
};
ECS_REFLECT(AutoShield, ticks, wait);

void pull_triggers(Query<Controls&> ships, Res<Run> run, Res<Tuning> tuning) {
  for (auto [controls] : ships) {
    controls.held.fire = true;
    controls.fire_pressed |= run->tick % static_cast<uint64_t>(tuning->abilities.auto_fire_period) == 0;
  }
}

void fit_auto_shields(Query<Entity, Added<Ship>> ships, Commands& commands) {
  for (const auto [ship] : ships) commands.insert(ship, AutoShield{});
}

void hold_auto_shields(Query<AutoShield&, Shield&> ships) {
  for (auto [automatic, shield] : ships) {
    if (automatic.ticks > 0) {
      --automatic.ticks;
      shield.up = true;
    } else if (automatic.wait > 0) {
      --automatic.wait;
    }
  }
}

void raise_auto_shields(EventReader<Hit> hits, Query<AutoShield&, Shield&, const Ship&> ships,
                        Res<Tuning> tuning, EventWriter<Notice> notices) {
  for (const Hit& hit : hits) {
    const auto row = ships.get(hit.target);
    if (!row) continue;
    auto [automatic, shield, ship] = *row;
    if (shield.up || automatic.wait > 0 || ship.safe_ticks > 0) continue;
    automatic = {tuning->abilities.auto_shield_ticks, tuning->abilities.auto_shield_wait};
    shield.up = true;
    notices.send({Notice::Kind::ShieldUp, hit.position});
  }
}

}  // namespace

void assists_plugin(App& app) {
  const Options& options = app.world().resource<Config>().options;
  if (options.auto_fire) app.add_systems<pull_triggers>(Stage::Outfit).run_if<in_state<Phase::Fighting>>();
  if (options.auto_shield) {
    app.add_systems<fit_auto_shields, hold_auto_shields>(Stage::Outfit);
    app.add_systems<raise_auto_shields>(Stage::Guard);
  }
}

}  // namespace shardwake::game
