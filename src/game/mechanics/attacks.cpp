// Every enemy attacks in the same three beats: it warns while it takes aim, holds that aim for the last part
// of the warning, and fires. So a ship that changes course once the aim is held gets away.
#include <algorithm>

#include "game/mechanics/enemies.hpp"
#include "game/mechanics/hits.hpp"
#include "game/mechanics/impact.hpp"

namespace shardwake::game {

std::tuple<Attack, Warning, Target> armed(const Launch& launch, Weapon weapon) {
  const int rest = static_cast<int>(static_cast<float>(weapon.period - weapon.warning) /
                                    (launch.pressure * launch.tuning.enemies.haste)) +
                   1;
  weapon.speed *= launch.tuning.enemies.shot_speed;
  weapon.period = weapon.warning + rest;
  const auto harder = [&](int points) {
    return static_cast<int>(static_cast<float>(points) * (1 + launch.pressure) / 2);
  };
  weapon.damage = {harder(weapon.damage.least), harder(weapon.damage.most)};
  const bool aimed = weapon.aim == Aim::Direct || weapon.aim == Aim::Lead;
  // A random start keeps a boss's guns from firing as one.
  return {Attack{weapon, weapon.warning + launch.random.between(1, rest)},
          Warning{.reach = aimed ? weapon.range : 0}, Target{}};
}

namespace {

void find_quarry(Query<Target&, const Pose&> enemies,
                 Query<const Pose&, const Velocity&, const Cloak*, With<Ship>, Without<Arriving>> ships,
                 Query<const Pose&, const Velocity&, With<Freighter>> freighters, Res<Field> field) {
  for (auto [target, pose] : enemies) {
    target = {};
    const auto consider = [&field, &best = target, from = pose.position](const Pose& prey,
                                                                         const Velocity& velocity) {
      const Vec2 offset = field->offset(from, prey.position);
      if (!best.found || length_squared(offset) < length_squared(best.offset))
        best = {true, offset, velocity.linear};
    };
    for (const auto [ship, velocity, cloak] : ships)
      if (!cloak || !cloak->on) consider(ship, velocity);
    for (const auto [freighter, velocity] : freighters) consider(freighter, velocity);
  }
}

/// An aimed weapon holds its fire without a target in range, and an armoured one reloads at half speed.
void time_attacks(
    Query<Attack&, Warning&, const Target&, const Pose&, const Kind&, const Armoured*, Without<Arriving>>
        enemies,
    Res<Run> run, Res<Tuning> tuning, EventWriter<Warned> warned) {
  for (auto [attack, warning, target, pose, kind, armour] : enemies) {
    const Weapon& weapon = attack.weapon;
    const bool resting = attack.volleys == 0 && attack.timer > weapon.warning;
    const bool blind = warning.reach > 0 && (!target.found || length(target.offset) > weapon.range);
    attack.firing = false;
    if (resting) warning.progress = 0;
    if (resting && armour && run->tick % 2 == 0) continue;
    if (resting && blind && attack.timer == weapon.warning + 1) continue;

    --attack.timer;
    if (attack.volleys == 0 && attack.timer == weapon.warning) warned.send({pose.position, kind.id});
    if (attack.volleys == 0) warning.progress = share(weapon.warning + 1 - attack.timer, weapon.warning + 1);
    if (attack.timer > 0) continue;
    attack.firing = true;
    attack.volleys = attack.volleys + 1 < weapon.volleys ? attack.volleys + 1 : 0;
    attack.timer = attack.volleys > 0 ? tuning->enemies.volley_gap : weapon.period;
  }
}

void take_aim(Query<const Attack&, Warning&, const Target&, const Pose&> enemies, Res<Tuning> tuning,
              ResMut<Dice> dice) {
  const EnemyTuning& rules = tuning->enemies;
  for (auto [attack, warning, target, pose] : enemies) {
    const Weapon& weapon = attack.weapon;
    if (weapon.aim == Aim::Ahead) {
      warning.heading = pose.heading;
    } else if (weapon.aim == Aim::Anywhere) {
      if (attack.timer == weapon.warning) warning.heading = dice->angle();
    } else if (target.found && warning.progress < rules.aim_held_from) {
      const Vec2 lead = weapon.aim == Aim::Lead ? target.velocity : Vec2{};
      const Vec2 then = target.offset + lead * (static_cast<float>(weapon.warning) *
                                                (1 - rules.aim_held_from) * tick_seconds);
      warning.heading =
          turn_towards(warning.heading, lead_heading(then, lead, weapon.speed), rules.aim_swing);
    }
  }
}

void fire_volleys(Query<const Attack&, const Warning&, const Pose&, const Body&, const Kind&> enemies,
                  Res<Field> field, Res<Tuning> tuning, ResMut<Dice> dice, EventWriter<Fired> fired,
                  Commands& commands) {
  for (const auto [attack, warning, pose, body, kind] : enemies) {
    if (!attack.firing) continue;
    const Weapon& weapon = attack.weapon;
    const float aim = warning.heading + dice->spread(weapon.error);
    const int gaps = weapon.arc >= tau ? weapon.shots : std::max(weapon.shots - 1, 1);
    for (int shot = 0; shot < weapon.shots; ++shot) {
      const float heading = wrap_angle(aim + weapon.arc * (share(shot, gaps) - 0.5F));
      const Pose muzzle{field->wrap(pose.position + direction(heading) * body.radius), heading};
      const int ticks = static_cast<int>(weapon.range / weapon.speed * ticks_per_second);
      commands.spawn(projectile({Side::Enemies, weapon.damage, {}, kind.id}, muzzle, weapon.speed,
                                tuning->enemies.shot_radius, ticks),
                     EnemyShot{});
    }
    fired.send({field->wrap(pose.position + direction(aim) * body.radius), aim, Side::Enemies, kind.id});
  }
}

}  // namespace

void attacks_plugin(App& app) {
  app.add_systems<find_quarry, time_attacks, take_aim, fire_volleys>(Stage::Attacks);
}

}  // namespace shardwake::game
