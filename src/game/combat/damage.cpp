// Settles each Hit in turn. The dead stay in the world until Stage::Progress, so that whatever reads
// Destroyed can still look at their components.
#include <algorithm>

#include "game/appearance.hpp"
#include "game/combat/hits.hpp"
#include "game/plugins.hpp"
#include "game/rocks/cascades.hpp"
#include "game/run/run.hpp"
#include "game/tuning/tuning.hpp"

namespace shardwake::game {
namespace {

/// An event: the hit that took an entity's last point of health.
struct Killed {
  Hit hit;
};

void settle_hits(EventReader<Hit> hits,
                 Query<Health&, const Solid&, Ship*, const Shield*, const Armoured*> targets, Res<Run> run,
                 Res<Tuning> tuning, ResMut<Dice> dice, EventWriter<Damaged> damaged,
                 EventWriter<Killed> killed) {
  for (const Hit& hit : hits) {
    const auto target = targets.get(hit.target);
    if (!target) continue;
    auto [health, solid, ship, shield, armour] = *target;
    const bool deflected = armour || (shield && shield->up);
    if (health.points <= 0 || (ship && ship->safe_ticks > 0 && !deflected)) continue;

    const int points = deflected ? 0 : dice->between(hit.damage.least, hit.damage.most);
    if (points > 0) {
      health.points = std::max(health.points - points, 0);
      health.hurt_at = run->tick;
      // The moment of safety is also why two rocks at once cost only one hit.
      if (ship) ship->safe_ticks = tuning->flight.safe_after_hit;
    }
    if (health.points == 0) {
      killed.send({hit});
    } else {
      const Side side = solid.side == Side::Players && !ship ? Side::Rocks : solid.side;  // A tethered rock.
      damaged.send({hit.target, side, hit.position, hit.direction, points});
    }
  }
}

void report_deaths(
    EventReader<Killed> kills,
    Query<const Solid&, const Pose&, const Velocity&, const Body&, const Rock*, const Bounty*, const Voice*>
        victims,
    Query<Cascade&> cascades, EventWriter<Destroyed> deaths, Commands& commands) {
  for (const auto& [hit] : kills) {
    const auto victim = victims.get(hit.target);
    if (!victim) continue;
    const auto [solid, pose, velocity, body, rock, bounty, voice] = *victim;
    Destroyed dead{.entity = hit.target,
                   .side = rock ? Side::Rocks : solid.side,
                   .rock = rock ? *rock : Rock{},
                   .position = pose.position,
                   .velocity = velocity.linear,
                   .direction = hit.direction,
                   .radius = body.radius,
                   .credit = rock && solid.side == Side::Players ? solid.credit : hit.credit,
                   .bounty = bounty ? *bounty : Bounty{},
                   .sound = voice ? voice->death : ""};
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
  app.add_systems<clear_wreckage>(Stage::Progress);
}

}  // namespace shardwake::game
