// A drone orbits its ship and shoots the nearest target with a copy of the ship's gun. It is the ship's
// child, so that it is lost with it, but it has no LocalPose: it should not swing round when the ship turns.
#include "game/mechanics/guidance.hpp"
#include "game/mechanics/guns.hpp"
#include "game/mechanics/impact.hpp"
#include "game/mechanics/motion.hpp"
#include "game/past/v1/upgrades.hpp"

namespace shardwake::game::v1 {
namespace {

struct Drone {
  float phase = 0;  // Where it is in the orbit, relative to the first drone.
  int cooldown = 1;
  int wait = 0;
};
ECS_REFLECT(Drone, phase, cooldown, wait);

void orbit_ships(Query<const Drone&, const ecs::Parent&, Pose&, Without<Ship>> drones,
                 Query<const Pose&, With<Ship>> ships, Res<Field> field, Res<Run> run) {
  constexpr int period = seconds(2.5);
  constexpr float radius = 5.5F;
  const float turn = tau * share(static_cast<int>(run->tick % period), period);
  for (auto [drone, parent, pose] : drones)
    if (const auto ship = ships.get(parent.entity))
      pose.position = field->wrap(std::get<0>(*ship).position + direction(turn + drone.phase) * radius);
}

void fire_drones(Query<Drone&, const ecs::Parent&, Pose&> drones, Query<const Ship&, const Gun&> ships,
                 Query<const Velocity&> movers, Targets targets, Res<Grid> grid, Res<Field> field,
                 Res<Tuning> tuning, EventWriter<Fired> fired, Commands& commands) {
  for (auto [drone, parent, pose] : drones) {
    if (drone.wait > 0) --drone.wait;
    if (drone.wait > 0) continue;
    const auto owner = ships.get(parent.entity);
    const auto target = find_target({pose.position}, targets, *grid, *field, tuning->guidance);
    const auto mover = target ? movers.get(target->entity) : std::nullopt;
    if (!owner || !mover) continue;

    const auto [ship, gun] = *owner;
    pose.heading = lead_heading(target->offset, std::get<0>(*mover).linear, gun.spec.speed);
    spawn_laser(commands, gun.spec, ship.player, pose, 0, false);
    fired.send({pose.position, pose.heading, Side::Players, "drone", ship.player});
    drone.wait = drone.cooldown;
  }
}

}  // namespace

void fit_drone(Refit& refit) {
  refit.commands.spawn(moving(refit.pose, {}, {0.9F}), ecs::Parent{refit.ship}, Kind{"drone"},
                       Drone{pi * static_cast<float>(refit.stack), 50});
}

void drone_plugin(App& app) {
  app.add_systems<orbit_ships>(Stage::Follow);
  app.add_systems<fire_drones>(Stage::Reactions).run_if<not_over>();
}

}  // namespace shardwake::game::v1
