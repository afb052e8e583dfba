// Classic's last resort. The ship vanishes and comes back at rest in a random place. It may break up as it
// returns, and it does if it returns inside something.
#include "game/content/content.hpp"
#include "game/mechanics/grid.hpp"
#include "game/mechanics/motion.hpp"

namespace shardwake::game {
namespace {

void fit_hyperspace(Query<Entity, Added<Ship>> ships, Commands& commands) {
  for (const auto [ship] : ships) commands.insert(ship, Hyperspace{});
}

void jump(Query<Entity, Hyperspace&, Ship&, const Controls&, Pose&, PreviousPose&, Velocity&> ships,
          Query<PreviousPose&, const LocalPose&, const ecs::Parent&, Without<Ship>> riders, Res<Field> field,
          Res<Tuning> tuning, ResMut<Dice> dice, EventWriter<Notice> notices, Commands& commands) {
  for (auto [entity, drive, ship, controls, pose, previous, velocity] : ships) {
    if (!controls.ability_pressed || drive.jumping) continue;
    notices.send({Notice::Kind::Hyperspace, pose.position, ship.player});
    drive.jumping = true;
    ship.thrusting = false;
    ship.safe_ticks = 0;
    velocity = {};
    previous.position = pose.position = dice->point_in(field->size * tuning->abilities.hyperspace_area);
    for (auto [rider, local, parent] : riders)
      if (parent.entity == entity) rider.position = field->wrap(place_child(pose, local).position);
    commands.insert(entity, Arriving{tuning->abilities.hyperspace_ticks});
  }
}

void return_from_jumps(Query<Entity, Hyperspace&, Arriving&, const Ship&, const Pose&, const Body&> ships,
                       Query<With<Solid>, Without<Ship>> hazards, Res<Grid> grid, Res<Tuning> tuning,
                       ResMut<Dice> dice, EventWriter<Hit> hits, EventWriter<Notice> notices,
                       Commands& commands) {
  for (auto [entity, drive, arriving, ship, pose, body] : ships) {
    if (--arriving.ticks > 0) continue;
    drive.jumping = false;
    commands.remove<Arriving>(entity);
    notices.send({Notice::Kind::ShipArrived, pose.position, ship.player});

    bool wrecked = dice->chance(tuning->abilities.hyperspace_risk);
    grid->near(pose.position, body.radius,
               [&](const Grid::Circle& other) { wrecked |= hazards.contains(other.entity); });
    if (wrecked) hits.send({entity, {}, {1}, {}, pose.position, direction(pose.heading), "hyperspace"});
  }
}

}  // namespace

void hyperspace_plugin(App& app) {
  app.add_systems<fit_hyperspace>(Stage::Outfit);
  app.add_systems<jump>(Stage::Weapons);
  app.add_systems<return_from_jumps>(Stage::Reactions);
}

}  // namespace shardwake::game
