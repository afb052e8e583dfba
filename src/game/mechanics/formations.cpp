// How a formation holds together, what taking it earns, and how what is left clears itself.
#include "game/mechanics/hits.hpp"
#include "game/mechanics/lance.hpp"
#include "game/mechanics/loot.hpp"

namespace shardwake::game {
namespace {

/// An event.
struct PerfectShot {
  Vec2 position;
  int rocks;
  Credit credit;
};

/// The shape goes where its rocks go on the whole, so wind, wells and blows all move it.
void hold_shapes(Query<Entity, Formation&> formations,
                 Query<const InFormation&, const Pose&, Velocity&> rocks, Res<Field> field,
                 Res<Tuning> tuning) {
  constexpr float cruise_grip = 0.05F;
  const FormationTuning& rules = tuning->formations;
  for (auto [entity, shape] : formations) {
    shape.heading = wrap_angle(shape.heading + shape.spin * tick_seconds);
    const Vec2 along = direction(shape.heading);
    const auto arm_of = [along](const InFormation& rock) {
      return along * rock.place.x + left_of(along) * rock.place.y;
    };
    Vec2 shift{}, drift{};
    shape.left = 0;
    for (const auto [rock, pose, velocity] : rocks) {
      if (rock.formation != entity) continue;
      ++shape.left;
      shift += field->offset(shape.centre, pose.position) - arm_of(rock);
      drift += velocity.linear - left_of(arm_of(rock)) * shape.spin;
    }
    if (shape.left == 0) continue;
    shape.centre = field->wrap(shape.centre + shift / static_cast<float>(shape.left));
    drift /= static_cast<float>(shape.left);
    drift += (unit(drift) * shape.speed - drift) * cruise_grip;
    for (const auto [other, neighbour] : formations) {
      const Vec2 away = field->offset(neighbour.centre, shape.centre);
      if (other != entity && length(away) < shape.radius + neighbour.radius)
        drift += unit(away) * rules.parting;
    }
    for (auto [rock, pose, velocity] : rocks) {
      if (rock.formation != entity) continue;
      const Vec2 arm = arm_of(rock), astray = arm - field->offset(shape.centre, pose.position);
      const Vec2 wanted =
          drift + left_of(arm) * shape.spin + capped(astray * rules.stiffness, tuning->rocks.top_speed / 2);
      velocity.linear += (wanted - velocity.linear) * rules.grip;
    }
  }
}

/// They shoot through their shelter, and lasers do not get through it. Its shards do.
void take_shelter(
    Query<const Prowl&, const Target&, const Warning&, const Pose&, Velocity&, Without<Arriving>> craft,
    Query<const Formation&> formations, Res<Field> field, Res<Tuning> tuning) {
  const FormationTuning& rules = tuning->formations;
  for (auto [path, target, warning, pose, velocity] : craft) {
    if (!target.found || warning.progress > 0) continue;
    Vec2 way{};
    float nearest = path.distance;
    for (const auto [shape] : formations) {
      const Vec2 centre = field->offset(pose.position, shape.centre);
      const Vec2 spot = centre + unit(centre - target.offset) * (shape.radius + rules.shelter);
      if (length(spot) >= nearest || length(spot - target.offset) > 2 * path.distance) continue;
      nearest = length(spot);
      way = spot;
    }
    if (nearest < path.distance)
      velocity.linear += (capped(way * 2.0F, path.speed) - velocity.linear) * rules.shelter_grip;
  }
}

/// A shot that takes most of a formation recharges the lance and feeds the multiplier. All of it is perfect.
void count_takings(EventReader<Destroyed> deaths, Query<const InFormation&> rocks,
                   Query<Formation&> formations, Query<Cascade&> cascades, Query<Lance&, const Pose&> ships,
                   Res<Fleet> fleet, EventWriter<Earned> earnings, EventWriter<PerfectShot> perfect,
                   EventWriter<Notice> notices) {
  for (const Destroyed& dead : deaths) {
    const auto rock = rocks.get(dead.entity);
    const auto formation = rock ? formations.get(std::get<0>(*rock).formation) : std::nullopt;
    const auto row = cascades.get(dead.credit.cascade);
    if (!formation || !row || !dead.credit.hot) continue;
    auto [shape] = *formation;
    auto [cascade] = *row;
    if (std::exchange(shape.cascade, dead.credit.cascade) != dead.credit.cascade) {
      shape.found = shape.left;
      shape.taken = 0;
    }
    const int most = shape.rocks * 2 / 3;
    if (++shape.taken == most) {
      cascade.swept = true;
      earnings.send({.feat = true});
      recharge_lance(ships, *fleet, dead.credit.player, notices);
    }
    if (shape.taken < most || shape.taken != shape.found) continue;
    cascade.perfect = true;
    perfect.send({shape.centre, shape.taken, dead.credit});
  }
}

/// Its shock wave strikes enemies and their shots, and leaves other formations whole.
void reward_perfect_shots(
    EventReader<PerfectShot> shots,
    Query<Entity, const Pose&, const Body&, With<Enemy>, With<Solid>, Without<Arriving>> enemies,
    EnemyShots enemy_shots, Query<Health&, With<Ship>> hulls, Res<Fleet> fleet, Res<Field> field,
    Res<Tuning> tuning, Res<Wave> wave, ResMut<Tally> tally, ResMut<Dice> dice, EventWriter<Earned> earnings,
    EventWriter<Blast> blasts, EventWriter<Notice> notices, Commands& commands) {
  const FormationTuning& rules = tuning->formations;
  for (const PerfectShot& shot : shots) {
    ++tally->perfect_shots;
    notices.send({Notice::Kind::Perfect, shot.position, shot.rocks, {}, shot.credit.player});
    blasts.send({.position = shot.position, .radius = rules.reach, .by = "perfect"});
    clear_shots(enemy_shots, shot.position, rules.reach, *field, commands);
    for (const auto [enemy, pose, body] : enemies) {
      const Vec2 outward = field->offset(shot.position, pose.position);
      if (length(outward) > rules.reach + body.radius) continue;
      const Projectile blow{Side::Players, {rules.damage * shot.rocks}, shot.credit, "perfect"};
      commands.spawn(projectile(blow, {pose.position, angle_of(outward)}, 1, 0.1F, 2));
    }
    if (wave->overdue || (!wave->boss && wave->clusters > tuning->wave.clusters)) continue;
    earnings.send({rules.score * shot.rocks, shot.position, true, Source::PerfectShots, shot.credit.cascade});
    if (!wave->boss) drop_crystals_at(shot.position, rules.crystals, tuning->loot, *dice, commands);
    if (const auto hull = hulls.get(entry(fleet->seats, shot.credit.player).ship))
      std::get<0>(*hull).heal(rules.repair);
  }
}

void break_up(Query<Entity, Formation&> formations,
              Query<Entity, const InFormation&, const Solid&, const Held*> rocks, Res<Tuning> tuning,
              Commands& commands) {
  const FormationTuning& rules = tuning->formations;
  for (auto [entity, shape] : formations) {
    if (!rocks.contains(shape.keystone) || 2 * shape.left <= shape.rocks) ++shape.broken_for;
    const bool ends = shape.broken_for >= rules.breaking;
    if (ends) commands.despawn(entity);
    for (const auto [rock, member, solid, held] : rocks) {
      const bool stolen = held || solid.side != Side::Rocks;  // By an enemy, or a tether.
      if (member.formation != entity || !(ends || stolen)) continue;
      commands.remove<InFormation>(rock);
      if (!stolen) commands.insert(rock, Rubble{}, Lifetime{rules.rubble});
    }
  }
}

void crumble_fragments(Query<Entity, const Rock&, Without<Lifetime, Held, InFormation>> rocks,
                       Res<Tuning> tuning, Commands& commands) {
  for (const auto [entity, rock] : rocks)
    if (rock.born_at > 0) commands.insert(entity, Rubble{}, Lifetime{2 * tuning->formations.rubble});
}

}  // namespace

void formations_plugin(App& app) {
  app.add_systems<hold_shapes>(Stage::Forces);
  app.add_systems<take_shelter>(Stage::Behaviour);
  app.add_systems<count_takings, reward_perfect_shots>(Stage::Consequences).run_if<not_over>();
  app.add_systems<break_up, crumble_fragments>(Stage::Progress);
}

}  // namespace shardwake::game
