// Settles each Hit in turn. The dead stay in the world until Stage::Upkeep, so that whatever reads
// Destroyed can still look at their components.
#include <algorithm>

#include "game/mechanics/cascades.hpp"
#include "game/mechanics/hits.hpp"

namespace shardwake::game {
namespace {

/// An event: the hit that took an entity's last point of health.
struct Killed {
  Hit hit;
  int points;
};

void settle_hits(EventReader<Hit> hits,
                 Query<Health&, const Solid&, Ship*, const Shield*, const Armoured*, const Rock*, const Kind*,
                       const DamageResistance*>
                     targets,
                 Res<Run> run, Res<Tuning> tuning, ResMut<Dice> dice, EventWriter<Damaged> damaged,
                 EventWriter<Killed> killed) {
  for (const Hit& hit : hits) {
    const auto target = targets.get(hit.target);
    if (!target) continue;
    auto [health, solid, ship, shield, armour, rock, kind, resistance] = *target;
    const bool locked = tuning->cascades.keystones_chain && rock &&
                        tuning->material(rock->material).key_heat > 0 && !hit.credit.keyed &&
                        hit.by == "shard";
    const bool deflected = armour || locked || (shield && shield->up);
    if (health.points <= 0 || (ship && ship->safe_ticks > 0 && !deflected)) continue;

    const int roll = deflected ? 0 : dice->between(hit.damage.least, hit.damage.most);
    const bool blunt = solid.side == Side::Enemies && hit.by == "lance";
    const float through = (blunt ? tuning->lance.against_enemies : 1) * (ship ? tuning->fleet.harm : 1) *
                          (resistance ? resistance->share_of(hit.by) : 1);
    const int points = static_cast<int>(std::ceil(static_cast<float>(roll) * through));
    const int taken = std::min(points, health.points);
    if (points > 0) {
      health.points -= taken;
      health.hurt_at = run->tick;
      // The moment of safety is also why two rocks at once cost only one hit.
      if (ship) ship->safe_ticks = tuning->fleet.safe_after_hit;
    }
    if (health.points == 0) {
      killed.send({hit, taken});
    } else {
      damaged.send({hit.target, rock ? Side::Rocks : solid.side, id_of(rock, kind), hit.position,
                    hit.direction, points, hit.by, hit.credit, ship ? ship->player : no_player});
    }
  }
}

void report_deaths(EventReader<Killed> kills,
                   Query<const Solid&, const Pose&, const Velocity&, const Body&, const Rock*, const Bounty*,
                         const Kind*, const Ship*>
                       victims,
                   Query<Cascade&> cascades, Res<Tuning> tuning, EventWriter<Destroyed> deaths,
                   Commands& commands) {
  for (const auto& [hit, points] : kills) {
    const auto victim = victims.get(hit.target);
    if (!victim) continue;
    const auto [solid, pose, velocity, body, rock, bounty, kind, ship] = *victim;
    Destroyed dead{.entity = hit.target,
                   .side = rock ? Side::Rocks : solid.side,
                   .kind = id_of(rock, kind),
                   .rock = rock ? *rock : Rock{},
                   .position = pose.position,
                   .velocity = velocity.linear,
                   .direction = hit.direction,
                   .radius = body.radius,
                   .points = points,
                   .by = hit.by,
                   .credit = rock && solid.side == Side::Players ? solid.credit : hit.credit,
                   .bounty = bounty ? *bounty : Bounty{},
                   .player = ship ? ship->player : no_player};
    if (const uint8_t heat = rock ? tuning->material(rock->material).key_heat : 0;
        heat > 0 && dead.credit.hot && (tuning->cascades.keystones_chain || hit.by == "lance")) {
      dead.credit.heat = std::max(dead.credit.heat, heat);
      dead.credit.keyed = true;
    }
    join_cascade(dead, cascades, commands);
    deaths.send(dead);
  }
}

void clear_wreckage(EventReader<Destroyed> deaths, Commands& commands) {
  for (const Destroyed& dead : deaths) commands.despawn(dead.entity);
}

}  // namespace

void damage_plugin(App& app) {
  app.add_systems<settle_hits, report_deaths>(Stage::Damage);
  app.add_systems<clear_wreckage>(Stage::Upkeep);
}

}  // namespace shardwake::game
