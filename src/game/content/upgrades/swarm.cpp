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

// clang-format off
constexpr Upgrade swarm_upgrades[] = {
  {.id = "drone", .price = 22, .partner = "ricochet", .tune = [](Tuning& to) { to.satellites.add("drone"); }},
  {.id = "wingman", .price = 22, .partner = "sower", .tune = [](Tuning& to) { to.satellites.add("wingman"); }},
  {.id = "guardian", .price = 22, .partner = "quick_loader", .tune = [](Tuning& to) { to.satellites.add("guardian"); }},
  {.id = "sower", .price = 16, .partner = "wingman", .tune = [](Tuning& to) { to.satellites.add("sower"); }},
  {.id = "spread", .price = 18, .partner = "homing", .tune = [](Tuning& to) { to.gun.barrels += 2; to.gun.lifetime -= 8; }},
  {.id = "quick_loader", .price = 20, .partner = "drone", .tune = [](Tuning& to) { to.gun.cooldown -= 4; to.gun.in_flight += 3; to.lance.charge_ticks -= 12; }},
  {.id = "tail_gun", .price = 16, .partner = "homing", .tune = [](Tuning& to) { to.gun.tail = true; }},
  {.id = "ricochet", .price = 18, .partner = "drone", .tune = [](Tuning& to) { ++to.gun.ricochets; }},
  {.id = "homing", .price = 18, .partner = "spread", .tune = [](Tuning& to) { to.gun.homing += 3; }},
  {.id = "nanites", .price = 22, .partner = "guardian"}};
// clang-format on

// Waits are in the gun's cooldowns, so that what quickens the gun quickens the drones.
constexpr int drone_wait = 2, guardian_wait = 7, sower_wait = 10, hive_wait = 6, mending_gap = seconds(1.2);
constexpr float drone_reach = 48, rock_reach = 14, guardian_reach = 11, sowing_distance = 24,
                sowing_spacing = 6.5F, wingman_focus = 45;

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
      "drone", drone_wait, drones, owners, *tuning, [&](Pose& pose, const Ship& ship, const Pose& /*owner*/) {
        auto target = find_target({.from = pose.position, .enemies_only = true}, targets, *grid, *field,
                                  {drone_reach, tuning->guidance.least_visibility});
        if (!target) target = find_target({pose.position}, targets, *grid, *field, {rock_reach / 2});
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
  each_rested("queen", hive_wait, drones, owners, *tuning,
              [&](Pose& pose, const Ship& ship, const Pose& /*owner*/) {
                const auto target = find_target({.from = pose.position, .enemies_only = true}, targets, *grid,
                                                *field, {2 * drone_reach, tuning->guidance.least_visibility});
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
  each_rested("guardian", guardian_wait, drones, owners, *tuning,
              [&](Pose& /*pose*/, const Ship& /*ship*/, const Pose& owner) {
                if (clear_shots(shots, owner.position, guardian_reach, *field, commands) == 0) return false;
                blasts.send({.position = owner.position, .radius = guardian_reach, .by = "guardian"});
                return true;
              });
  each_rested("sower", sower_wait, drones, owners, *tuning,
              [&](Pose& /*pose*/, const Ship& /*ship*/, const Pose& owner) {
                const auto target =
                    find_target({.from = owner.position, .enemies_only = true}, targets, *grid, *field,
                                {2 * drone_reach, tuning->guidance.least_visibility});
                if (!target || length(target->offset) < sowing_distance + sowing_spacing) return false;
                for (const float place : {0.0F, 1.0F, 2.0F}) {
                  const Vec2 position =
                      field->wrap(owner.position + target->offset -
                                  unit(target->offset) * (sowing_distance - place * sowing_spacing));
                  auto rock = make_rock({place == 2 ? Material::Ice : Material::Stone, RockSize::Small},
                                        position, {}, *tuning, *dice);
                  std::get<Solid>(rock).ram = {0};
                  commands.spawn(rock, Arriving{15}, Lifetime{seconds(4)});
                }
                return true;
              });
}

void lance_with_wingmen(EventReader<LanceFired> lances, Drones drones, Res<Field> field, Res<Tuning> tuning,
                        Commands& commands) {
  for (const LanceFired& lance : lances) {
    const Vec2 focus = field->wrap(lance.pose.position + direction(lance.pose.heading) * wingman_focus);
    for (auto [drone, kind, parent, pose] : drones) {
      if (kind.id != "wingman" || parent.entity != lance.ship) continue;
      pose.heading = angle_of(field->offset(pose.position, focus));
      spawn_lance(commands, tuning->lance, pose, lance.credit);
    }
  }
}

void mend_with_nanites(Query<Health&, With<Ship>> hulls, Res<Run> run, Res<Tuning> tuning) {
  if (run->tick % mending_gap != 0 || !tuning->has("nanites")) return;
  for (auto [hull] : hulls) hull.heal(1);
}

bool swarm_fights(Res<Tuning> tuning, Res<State<Phase>> phase) {
  return phase->current == Phase::Fighting && tuning->has("swarm");
}

}  // namespace

constexpr Family swarm{.id = "swarm",
                       .upgrades = swarm_upgrades,
                       .bonus_of_three = {"squadron", [](Tuning& to) { to.satellites.add("drone"); }},
                       .bonus_of_five = {"hive",
                                         [](Tuning& to) {
                                           to.satellites.add("queen");
                                           to.lance.damage *= 2;
                                           to.satellites.add("guardian");
                                         }},
                       .plugin = [](App& app) {
                         app.add_systems<lance_with_wingmen>(Stage::Weapons).run_if<swarm_fights>();
                         app.add_systems<fire_at_threats, guard_and_sow, mend_with_nanites>(Stage::Reactions)
                             .run_if<swarm_fights>();
                       }};

}  // namespace shardwake::game
