#include "game/mechanics/lance.hpp"

#include "game/mechanics/hits.hpp"

namespace shardwake::game {

Credit hot_credit(const Tuning& tuning, int8_t player) {
  Credit credit = tuning.gun.credit(player);
  credit.heat = tuning.lance.heat;
  credit.hot = true;
  return credit;
}

void recharge_lance(Query<Lance&, const Pose&> ships, const Fleet& fleet, int8_t player,
                    EventWriter<Notice> notices) {
  const auto ship = ships.get(entry(fleet.seats, player).ship);
  if (!ship) return;
  auto [lance, pose] = *ship;
  if (std::exchange(lance.charge, 1.0F) < 1)
    notices.send({Notice::Kind::LanceReady, pose.position, 1, {}, player});
}

void spawn_lance(Commands& commands, const LanceTuning& lance, Pose from, Credit credit, bool by_hand) {
  const Projectile shot{Side::Players, {lance.damage}, credit, "lance", lance.pierce, {}, by_hand};
  commands.spawn(projectile(shot, from, lance.speed, lance.radius, lance.lifetime), LanceShot{});
}

namespace {

void fit_lances(Query<Entity, Added<Ship>> ships, Commands& commands) {
  for (const auto [ship] : ships) commands.insert(ship, Lance{});
}

/// It takes a fresh press, so that a held button never wastes a lance. Auto-fire leaves the button to the
/// lance.
void loose_lances(
    Query<Entity, Lance&, Gun&, Controls&, const Ship&, const Pose&, Velocity&, const Boost*> ships,
    Res<Config> config, Res<Fleet> fleet, Res<Tuning> tuning, Res<Run> run, ResMut<Tally> tally,
    EventWriter<LanceFired> lances, EventWriter<Fired> fired, Commands& commands) {
  for (auto [entity, lance, gun, controls, ship, pose, velocity, boost] : ships) {
    const bool pressed =
        config->options.auto_fire ? entry(fleet->seats, ship.player).last.fire : controls.fire_pressed;
    if (!lance.ready() || !pressed) continue;
    LanceTuning rules = tuning->lance;
    Credit credit = hot_credit(*tuning, ship.player);
    credit.cascade = commands.spawn(
        Cascade{.length = 0, .position = pose.position, .player = ship.player, .hot = true, .aimed = true});
    if (boost && boost->prize == Prize::Overdrive) {
      credit.heat += tuning->loot.overdrive_heat;
      rules.pierce += tuning->loot.overdrive_pierce;
    }
    for (int prong = 0; prong < rules.prongs; ++prong) {
      const float turn = rules.prong_angle * static_cast<float>(2 * prong + 1 - rules.prongs) / 2;
      spawn_lance(commands, rules, {pose.position, wrap_angle(pose.heading + turn)}, credit,
                  prong == rules.prongs / 2);
    }
    if (gun.spec.tail) spawn_lance(commands, rules, {pose.position, wrap_angle(pose.heading + pi)}, credit);

    velocity.linear -= direction(pose.heading) * rules.kick;
    lance.charge = 0;
    gun.wait = rules.recoil_ticks;
    gun.queued = controls.fire_pressed = false;
    ++tally->shots_fired;
    if (tally->first_lance_at == 0) tally->first_lance_at = run->tick;
    if (std::exchange(lance.rested, false) && tally->first_recharged_lance_at == 0)
      tally->first_recharged_lance_at = run->tick;
    lances.send({entity, pose, credit});
    fired.send({pose.position, pose.heading, Side::Players, "lance", ship.player});
  }
}

void charge_lances(Query<Lance&, const Controls&, const Ship&, const Pose&, const Boost*> ships,
                   Res<Config> config, Res<Tuning> tuning, EventWriter<Notice> notices) {
  for (auto [lance, controls, ship, pose, boost] : ships) {
    float rate = std::exchange(lance.rate, 1.0F) / static_cast<float>(tuning->lance.charge_ticks);
    if (lance.ready()) continue;
    if (boost && boost->prize == Prize::RapidFire) rate *= 2;
    if (config->options.auto_fire) rate *= tuning->lance.auto_rate;
    lance.charge = controls.held.fire && !config->options.auto_fire ? 0 : std::min(lance.charge + rate, 1.0F);
    lance.rested = lance.ready();
    if (lance.ready()) notices.send({Notice::Kind::LanceReady, pose.position, 0, {}, ship.player});
  }
}

void recharge_from_cascades(EventReader<Destroyed> deaths, Query<Lance&, const Pose&> ships, Res<Fleet> fleet,
                            Res<Tuning> tuning, EventWriter<Notice> notices) {
  for (const Destroyed& dead : deaths)
    if (dead.credit.hot && dead.chain == tuning->lance.recharge_at)
      recharge_lance(ships, *fleet, dead.credit.player, notices);
}

}  // namespace

void lance_plugin(App& app) {
  app.add_systems<fit_lances>(Stage::Outfit);
  app.add_systems<loose_lances, charge_lances>(Stage::Charge);
  app.add_systems<recharge_from_cascades>(Stage::Rewards);
}

}  // namespace shardwake::game
