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

using Solids = Query<const Pose&, const Body&, const Solid&>;

/// An enemy, or a rock that is near enough to be a danger. The other rocks are left for the lance.
bool has_target_ahead(const Pose& ship, Solids solids, const Field& field, const Tuning& tuning) {
  constexpr float spread = 0.15F;
  const float range = tuning.gun.speed * static_cast<float>(tuning.gun.lifetime) * tick_seconds;
  const Vec2 ahead = direction(ship.heading);
  for (const auto [pose, body, solid] : solids) {
    const Vec2 offset = field.offset(ship.position, pose.position);
    const float along = dot(ahead, offset);
    const float reach = solid.side == Side::Enemies ? range : tuning.abilities.auto_fire_reach;
    if (solid.side != Side::Players && along > 0 && along < reach + body.radius &&
        std::abs(cross(ahead, offset)) < body.radius + along * spread)
      return true;
  }
  return false;
}

void pull_triggers(Query<Controls&, const Pose&> ships, Solids solids, Res<Field> field, Res<Run> run,
                   Res<Tuning> tuning) {
  for (auto [controls, pose] : ships) {
    if (tuning->abilities.auto_fire_reach > 0 && !has_target_ahead(pose, solids, *field, *tuning)) continue;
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
                        Res<Tuning> tuning, ResMut<Score> score, EventWriter<Notice> notices) {
  for (const Hit& hit : hits) {
    const auto row = ships.get(hit.target);
    if (!row) continue;
    auto [automatic, shield, ship] = *row;
    if (shield.up || automatic.wait > 0 || ship.safe_ticks > 0) continue;
    automatic = {tuning->abilities.auto_shield_ticks, tuning->abilities.auto_shield_wait};
    shield.up = true;
    if (tuning->score.rescues_reset) score->multiplier = 1;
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
