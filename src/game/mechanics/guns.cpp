#include "game/mechanics/guns.hpp"
#include "game/mechanics/hits.hpp"

#include <algorithm>

namespace shardwake::game {

void spawn_laser(Commands& commands, const GunTuning& gun, int8_t player, Pose muzzle, float extra_speed,
                 bool by_hand) {
  const Projectile shot{
      Side::Players, gun.damage, gun.credit(player), "laser", gun.pierce + gun.ricochets, {}, by_hand};
  const Entity laser =
      commands.spawn(projectile(shot, muzzle, gun.speed + extra_speed, gun.radius, gun.lifetime), Laser{});
  if (gun.homing > 0) commands.insert(laser, Homing{gun.homing});
  if (gun.ricochets > 0) commands.insert(laser, Ricochet{gun.ricochets});
}

namespace {

using Lasers = Query<const Projectile&, With<Laser>>;

void arm_new_ships(Query<Entity, Added<Ship>> ships, Res<Tuning> tuning, Commands& commands) {
  for (const auto [ship] : ships) commands.insert(ship, Gun{tuning->gun});
}

GunTuning boosted(GunTuning gun, const Boost* boost, const LootTuning& rules) {
  if (boost && boost->prize == Prize::RapidFire) {
    gun.cooldown = std::max(gun.cooldown / 2, rules.fastest_cooldown);
    gun.in_flight *= 2;
  } else if (boost) {
    gun.damage = {gun.damage.least * 2, gun.damage.most * 2};
    gun.heat += rules.overdrive_heat;
    gun.pierce += rules.overdrive_pierce;
  }
  return gun;
}

int lasers_in_flight(Lasers lasers, int player) {
  int count = 0;
  for (const auto [laser] : lasers) count += laser.by_hand && laser.credit.player == player ? 1 : 0;
  return count;
}

/// A laser gains the ship's speed along its line of fire but none across it, so it goes where the ship
/// points.
void fire_guns(Query<Gun&, const Controls&, const Ship&, const Pose&, const Velocity&, const Body&,
                     const Boost*, Without<Arriving>>
                   ships,
               Lasers lasers, Res<Field> field, Res<Tuning> tuning, ResMut<Tally> tally,
               EventWriter<Fired> fired, Commands& commands) {
  for (auto [own_gun, controls, ship, pose, velocity, body, boost] : ships) {
    own_gun.queued |= controls.fire_pressed;
    if (own_gun.wait > 0) --own_gun.wait;
    if (own_gun.wait > 0) continue;
    if (!std::exchange(own_gun.queued, false) && !(own_gun.spec.automatic && controls.held.fire)) continue;
    const GunTuning gun = boosted(own_gun.spec, boost, tuning->loot);
    if (lasers_in_flight(lasers, ship.player) >= gun.in_flight * gun.barrels) continue;

    const auto fire = [&](float turn, bool by_hand) {
      const float heading = wrap_angle(pose.heading + turn);
      const Vec2 muzzle = field->wrap(pose.position + direction(heading) * (body.radius * gun.muzzle));
      const float carried = std::max(dot(velocity.linear, direction(heading)), 0.0F);
      spawn_laser(commands, gun, ship.player, {muzzle, heading}, carried, by_hand);
    };
    for (int barrel = 0; barrel < gun.barrels; ++barrel)
      fire(gun.barrel_angle * static_cast<float>(2 * barrel + 1 - gun.barrels) / 2, true);
    if (gun.tail) fire(pi, false);

    own_gun.wait = gun.cooldown;
    tally->shots_fired += static_cast<uint64_t>(gun.barrels);
    const bool heavy = gun.damage.least > tuning->gun.damage.least || tuning->has("heavy_lasers");
    const Vec2 nose = field->wrap(pose.position + direction(pose.heading) * body.radius);
    fired.send({nose, pose.heading, Side::Players, heavy ? Id("heavy_laser") : "laser", ship.player});
  }
}

void shoot_down_shots(Query<const Pose&, With<Laser>> lasers, EnemyShots shots, Res<Tuning> tuning,
                      Res<Field> field, Commands& commands) {
  for (const auto [laser] : lasers)
    clear_shots(shots, laser.position, tuning->abilities.laser_flak, *field, commands);
}

bool lasers_stop_shots(Res<Tuning> tuning) { return tuning->abilities.laser_flak > 0; }

}  // namespace

void guns_plugin(App& app) {
  app.add_systems<arm_new_ships>(Stage::Outfit);
  app.add_systems<fire_guns>(Stage::Weapons);
  app.add_systems<shoot_down_shots>(Stage::Reactions).run_if<lasers_stop_shots>();
}

}  // namespace shardwake::game
