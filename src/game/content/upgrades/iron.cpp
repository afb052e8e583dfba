// Iron: rocks are pulled into line, swung, pushed and rammed.
#include "game/content/content.hpp"
#include "game/mechanics/grid.hpp"
#include "game/mechanics/hits.hpp"
#include "game/mechanics/lance.hpp"

namespace shardwake::game {
namespace {

constexpr Id iron_id = "iron";

/// A Lifetime with a pull that ships and bosses do not feel.
struct Singularity {};

void pull_into_line(Query<const Lance&, const Pose&, With<Ship>> ships,
                    Query<const Pose&, Velocity&, With<Rock>, Without<Held>> rocks, Res<Tuning> tuning,
                    Res<Field> field) {
  if (!tuning->has("lodestone")) return;
  for (const auto [lance, ship] : ships) {
    const Vec2 ahead = direction(ship.heading);
    for (auto [pose, velocity] : rocks) {
      const Vec2 offset = field->offset(ship.position, pose.position);
      const float along = dot(ahead, offset), beside = cross(ahead, offset);
      if (!lance.ready() || along < tuning->iron.line_width / 2 || along > tuning->iron.line_reach ||
          std::abs(beside) > tuning->iron.line_width)
        continue;
      velocity.linear +=
          (left_of(ahead) * (-beside * tuning->iron.line_pull) - velocity.linear) * tuning->iron.line_grip;
    }
  }
}

void draw_to_singularities(
    Query<const Pose&, With<Singularity>> holes,
    Query<const Pose&, Velocity&, With<Solid>, Without<Held, Ship, Freighter, BossPart>> things,
    EnemyShots shots, Res<Tuning> tuning, Res<Field> field, Commands& commands) {
  for (const auto [hole] : holes) {
    clear_shots(shots, hole.position, tuning->iron.singularity.reach / 2, *field, commands);
    for (auto [pose, velocity] : things) {
      const Vec2 inward = field->offset(pose.position, hole.position);
      if (length(inward) < tuning->iron.singularity.reach)
        velocity.linear = velocity.linear * (1 - tuning->iron.line_grip) +
                          unit(inward) * (tuning->iron.singularity.pull * tick_seconds);
    }
  }
}

void repel(EventReader<LanceFired> lances,
           Query<Pose&, Velocity&, const Rock*, const EnemyShot*, Without<Ship>> things, Res<Tuning> tuning,
           Res<Field> field, EventWriter<Blast> blasts) {
  for (const LanceFired& lance : lances) {
    if (!tuning->has("repulsor")) return;
    blasts.send({.position = lance.pose.position, .radius = tuning->iron.repulsor_reach, .by = "repulsor"});
    for (auto [pose, velocity, rock, shot] : things) {
      const Vec2 outward = field->offset(lance.pose.position, pose.position);
      if ((!rock && !shot) || length(outward) > tuning->iron.repulsor_reach) continue;
      velocity.linear = unit(outward) * (shot ? length(velocity.linear) : tuning->iron.repulsor_speed);
      if (shot) pose.heading = angle_of(outward);
    }
  }
}

void follow_lances(EventReader<Destroyed> deaths, Query<With<Singularity>> holes, Res<Tuning> tuning,
                   Commands& commands) {
  for (const Destroyed& dead : deaths) {
    if (dead.by != "lance" || dead.chain != 1) continue;
    const Pose pose{dead.position, angle_of(dead.direction)};
    if (tuning->has("mass_driver"))
      commands.spawn(projectile({Side::Players,
                                 {tuning->iron.cannonball_damage},
                                 dead.credit,
                                 "cannonball",
                                 tuning->iron.cannonball_pierce},
                                pose, tuning->iron.cannonball_speed, tuning->iron.cannonball_radius,
                                tuning->iron.cannonball_ticks),
                     Kind{"cannonball"}, Homing{tuning->iron.cannonball_turn});
    if (tuning->has("singularity") && holes.empty())
      commands.spawn(moving(pose, {}, {2}), Singularity{}, Kind{"singularity"},
                     Lifetime{tuning->iron.singularity_ticks});
  }
}

void heat_prows(Query<const Ship&, Solid&> ships, Res<Tuning> tuning) {
  if (!tuning->has("ram_prow")) return;
  for (auto [ship, solid] : ships)
    solid = {Side::Players, {tuning->iron.cannonball_damage}, hot_credit(*tuning, ship.player)};
}

void take_rams_on_the_prow(EventReader<Hit> hits, Query<Shield&, const Pose&> ships, Res<Tuning> tuning) {
  for (const Hit& hit : hits) {
    const auto row = ships.get(hit.target);
    if (!row || hit.projectile || hit.by == "squall" || hit.by == "mine" || !tuning->has("ram_prow"))
      continue;
    auto [shield, pose] = *row;
    shield.up |= dot(direction(pose.heading), -hit.direction) > tuning->iron.prow_cone;
  }
}

void swing_flails(Query<Satellite&, const Kind&, const ecs::Parent&, const Pose&, const Body&> satellites,
                  Query<const Ship&, const Pose&> ships, Query<const Solid&> solids, EnemyShots shots,
                  Res<Grid> grid, Res<Tuning> tuning, Res<Field> field, EventWriter<Hit> hits,
                  Commands& commands) {
  for (auto [flail, kind, parent, pose, body] : satellites) {
    const auto owner = ships.get(parent.entity);
    if (kind.id != "flail" || !owner) continue;
    clear_shots(shots, pose.position, body.radius * 1.6F, *field, commands);
    if (--flail.wait > 0) continue;
    flail.wait = 0;
    const auto [ship, centre] = *owner;
    const Hit blow{.damage = {tuning->iron.flail_damage},
                   .credit = tuning->has("juggernaut") ? hot_credit(*tuning, ship.player)
                                                       : tuning->gun.credit(ship.player),
                   .position = pose.position,
                   .direction = unit(field->offset(centre.position, pose.position)),
                   .by = "flail"};
    grid->near(pose.position, body.radius, [&, &wait = flail.wait](const Grid::Circle& circle) {
      const auto solid = solids.get(circle.entity);
      if (!solid || std::get<0>(*solid).side == Side::Players) return;
      Hit hit = blow;
      hit.target = circle.entity;
      hits.send(hit);
      wait = tuning->iron.flail_rest;
    });
  }
}

}  // namespace

void iron_plugin(App& app) {
  app.add_systems<pull_into_line, draw_to_singularities, repel, heat_prows>(Stage::Forces)
      .run_if<owning<iron_id>>();
  // Before Stage::Guard, so that nothing is spent on a ram that the prow takes.
  app.add_systems<swing_flails, take_rams_on_the_prow>(Stage::Reactions).run_if<owning<iron_id>>();
  app.add_systems<follow_lances>(Stage::Consequences).run_if<owning<iron_id>>();
}

}  // namespace shardwake::game
