// Now and then an enemy or a long cascade leaves a pick-up: a short boost, a nova, a repair or a ship.
#include "game/mechanics/pickups.hpp"

#include <algorithm>

#include "game/mechanics/hits.hpp"
#include "game/mechanics/loot.hpp"

namespace shardwake::game {
namespace {

void drop_pickups(EventReader<Destroyed> deaths, ResMut<PickupWait> wait, Res<Tuning> tuning,
                  ResMut<Dice> dice, Commands& commands) {
  const LootTuning& rules = tuning->loot;
  wait->ticks = std::max(wait->ticks - 1, 0);
  for (const Destroyed& dead : deaths) {
    const bool earned = dead.chain == static_cast<uint32_t>(rules.cascade_for_pickup) ||
                        (dead.side == Side::Enemies && dead.credit.player != no_player);
    if (!earned || wait->ticks > 0 || !dice->chance(rules.pickup_chance)) continue;
    wait->ticks = rules.pickup_gap;
    const Prize prize = rules.prizes[dice->below(static_cast<uint32_t>(rules.prizes.size()))];
    commands.spawn(
        loot("pickup", dead.position, dice->vector(rules.pickup_speed.least, rules.pickup_speed.most),
             rules.pickup_radius, rules.pickup_lifetime),
        Pickup{prize});
  }
}

void take_pickups(EventReader<Touched> touches, Query<const Pickup&> pickups, EventWriter<Awarded> awards,
                  EventWriter<Notice> notices) {
  for (const Touched& touch : touches) {
    if (const auto pickup = pickups.get(touch.thing)) {
      const Prize prize = std::get<0>(*pickup).prize;
      awards.send({touch.ship, prize, touch.position});
      notices.send({Notice::Kind::PickupTaken, touch.position, 0, id_of(prize)});
    }
  }
}

void grant_prizes(EventReader<Awarded> awards, Query<const Ship&, const Gun&, Health&> ships,
                  Res<Tuning> tuning, ResMut<Fleet> fleet, EventWriter<Notice> notices, Commands& commands) {
  const LootTuning& rules = tuning->loot;
  for (const Awarded& award : awards) {
    const auto row = ships.get(award.ship);
    if (!row) continue;
    auto [ship, gun, hull] = *row;
    switch (award.prize) {
      case Prize::RapidFire:
      case Prize::Overdrive: commands.insert(award.ship, Boost{award.prize, rules.boost_ticks}); break;
      case Prize::Nova:
        commands.spawn(charge({award.position, rules.nova_radius, Side::Players, rules.nova_damage,
                               gun.spec.credit(ship.player), "nova"},
                              1));
        break;
      case Prize::Repair: hull.heal(rules.repair); break;
      case Prize::ExtraShip:
        fleet->add_life();
        notices.send({Notice::Kind::ExtraShip, award.position});
        break;
    }
  }
}

void run_down_boosts(Query<Entity, Boost&> ships, Commands& commands) {
  for (auto [ship, boost] : ships)
    if (--boost.ticks <= 0) commands.remove<Boost>(ship);
}

}  // namespace

void pickups_plugin(App& app) {
  app.add_plugin(loot_plugin);
  app.insert_resource(PickupWait{});
  app.add_systems<drop_pickups, take_pickups>(Stage::Consequences).run_if<not_over>();
  app.add_systems<grant_prizes>(Stage::Rewards);
  // A boost keeps through the shop, for the next wave.
  app.add_systems<run_down_boosts>(Stage::Progress).run_if<in_state<Phase::Fighting>>();
}

}  // namespace shardwake::game
