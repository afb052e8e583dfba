// Swarm: guns and drones, which set up shots and fire lances of their own.
#include "game/content/content.hpp"
#include "game/mechanics/guidance.hpp"
#include "game/mechanics/guns.hpp"
#include "game/mechanics/hits.hpp"
#include "game/mechanics/impact.hpp"
#include "game/mechanics/lance.hpp"
#include "game/mechanics/rocks.hpp"

namespace shardwake::game {
namespace {

using Drones = Query<Satellite&, const Kind&, const ecs::Parent&, Pose&, Without<Ship, EnemyShot>>;
using Owners = Query<const Ship&, const Pose&>;

/// Calls `act(pose, ship, ship's pose)` for each rested drone of a kind. If that acts, the drone waits again.
void each_rested(Id id, int wait, Drones drones, Owners owners, const Tuning& tuning, const auto& act) {
  for (auto [drone, kind, parent, pose] : drones) {
    const auto owner = owners.get(parent.entity);
    if (kind.id != id || !owner) continue;
    drone.wait = std::max(drone.wait - 1, 0);
    if (drone.wait > 0) continue;
    if (act(pose, std::get<0>(*owner), std::get<1>(*owner))) drone.wait = wait * tuning.gun.cooldown;
  }
}

/// A drone leaves to its pilot all but the rocks that are about to strike.
void fire_at_threats(Drones drones, Owners owners, Query<const Velocity&> movers, Targets targets,
                     Res<Grid> grid, Res<Field> field, Res<Tuning> tuning, EventWriter<Fired> fired,
                     Commands& commands) {
  each_rested(
      "drone", tuning->swarm.drone_wait, drones, owners, *tuning,
      [&](Pose& pose, const Ship& ship, const Pose& /*owner*/) {
        auto target = find_target({.from = pose.position, .enemies_only = true}, targets, *grid, *field,
                                  {tuning->swarm.drone_reach, tuning->guidance.least_visibility});
        if (!target)
          target = find_target({pose.position}, targets, *grid, *field, {tuning->swarm.rock_reach / 2});
        const auto mover = target ? movers.get(target->entity) : std::nullopt;
        if (!mover) return false;
        pose.heading = lead_heading(target->offset, std::get<0>(*mover).linear, tuning->gun.speed);
        const GunTuning& gun = tuning->gun;
        for (int barrel = 0; barrel < gun.barrels; ++barrel) {
          const float turn = gun.barrel_angle * static_cast<float>(2 * barrel + 1 - gun.barrels) / 4;
          spawn_laser(commands, gun, ship.player, {pose.position, wrap_angle(pose.heading + turn)}, 0, false);
        }
        fired.send({pose.position, pose.heading, Side::Players, "drone", ship.player});
        return true;
      });
  each_rested("queen", tuning->swarm.hive_wait, drones, owners, *tuning,
              [&](Pose& pose, const Ship& ship, const Pose& /*owner*/) {
                const auto target =
                    find_target({.from = pose.position, .enemies_only = true}, targets, *grid, *field,
                                {2 * tuning->swarm.drone_reach, tuning->guidance.least_visibility});
                const auto mover = target ? movers.get(target->entity) : std::nullopt;
                if (!mover) return false;
                pose.heading = lead_heading(target->offset, std::get<0>(*mover).linear, tuning->lance.speed);
                spawn_lance(commands, tuning->lance, pose, hot_credit(*tuning, ship.player));
                fired.send({pose.position, pose.heading, Side::Players, "queen", ship.player});
                return true;
              });
}

/// A sower plants its file between the ship and the nearest enemy, and ends it just short of that.
void guard_and_sow(Drones drones, Owners owners, EnemyShots shots, Targets targets, Res<Grid> grid,
                   Res<Field> field, Res<Tuning> tuning, ResMut<Dice> dice, EventWriter<Blast> blasts,
                   Commands& commands) {
  each_rested(
      "guardian", tuning->swarm.guardian_wait, drones, owners, *tuning,
      [&](Pose& /*pose*/, const Ship& /*ship*/, const Pose& owner) {
        if (clear_shots(shots, owner.position, tuning->swarm.guardian_reach, *field, commands) == 0)
          return false;
        blasts.send({.position = owner.position, .radius = tuning->swarm.guardian_reach, .by = "guardian"});
        return true;
      });
  each_rested(
      "sower", tuning->swarm.sower_wait, drones, owners, *tuning,
      [&](Pose& /*pose*/, const Ship& /*ship*/, const Pose& owner) {
        const auto target =
            find_target({.from = owner.position, .enemies_only = true}, targets, *grid, *field,
                        {2 * tuning->swarm.drone_reach, tuning->guidance.least_visibility});
        if (!target || length(target->offset) < tuning->swarm.sowing_distance + tuning->swarm.sowing_spacing)
          return false;
        for (const float place : {0.0F, 1.0F, 2.0F}) {
          const Vec2 position = field->wrap(
              owner.position + target->offset -
              unit(target->offset) * (tuning->swarm.sowing_distance - place * tuning->swarm.sowing_spacing));
          auto rock = make_rock({place == 2 ? Material::Ice : Material::Stone, RockSize::Small}, position, {},
                                *tuning, *dice);
          std::get<Solid>(rock).ram = {0};
          commands.spawn(rock, Arriving{15}, Lifetime{seconds(4)});
        }
        return true;
      });
}

void lance_with_wingmen(EventReader<LanceFired> lances, Drones drones, Res<Field> field, Res<Tuning> tuning,
                        Commands& commands) {
  for (const LanceFired& lance : lances) {
    const Vec2 focus =
        field->wrap(lance.pose.position + direction(lance.pose.heading) * tuning->swarm.wingman_focus);
    for (auto [drone, kind, parent, pose] : drones) {
      if (kind.id != "wingman" || parent.entity != lance.ship) continue;
      pose.heading = angle_of(field->offset(pose.position, focus));
      spawn_lance(commands, tuning->lance, pose, lance.credit);
    }
  }
}

void mend_with_nanites(Query<Health&, With<Ship>> hulls, Res<Run> run, Res<Tuning> tuning) {
  if (run->tick % tuning->swarm.mending_gap != 0 || !tuning->has("nanites")) return;
  for (auto [hull] : hulls) hull.heal(1);
}

bool swarm_fights(Res<Tuning> tuning, Res<State<Phase>> phase) {
  return phase->current == Phase::Fighting && tuning->has("swarm");
}

}  // namespace

void swarm_plugin(App& app) {
  app.add_systems<lance_with_wingmen>(Stage::Weapons).run_if<swarm_fights>();
  app.add_systems<fire_at_threats, guard_and_sow, mend_with_nanites>(Stage::Reactions).run_if<swarm_fights>();
}

}  // namespace shardwake::game
