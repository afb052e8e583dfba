// Finding what touches what. Other plugins decide what comes of it.
#include "game/mechanics/grid.hpp"
#include "game/mechanics/mechanics.hpp"

namespace shardwake::game {
namespace {

void sort_into_grid(Query<Entity, const Pose&, const Body&, With<Solid>, Without<Arriving>> solids,
                    Res<Field> field, ResMut<Grid> grid) {
  solids.each_chunk([grid](auto entities, auto poses, auto bodies) { grid->add(entities, poses, bodies); });
  grid->sort(*field);
}

void find_contacts(ResMut<Grid> grid, Query<const Pose&, const Velocity&, const Body&, const Solid&> solids,
                   Res<Field> field, EventWriter<Contact> contacts) {
  for (const auto [a, b] : grid->overlaps()) {
    const auto a_row = solids.get(a);
    const auto b_row = solids.get(b);
    if (!a_row || !b_row) continue;
    const auto [a_pose, a_velocity, a_body, a_solid] = *a_row;
    const auto [b_pose, b_velocity, b_body, b_solid] = *b_row;
    const Vec2 offset = field->offset(a_pose.position, b_pose.position);
    const Vec2 normal = unit(offset);
    contacts.send({.a = a,
                   .b = b,
                   .position = field->wrap(a_pose.position + normal * a_body.radius),
                   .normal = normal,
                   .depth = a_body.radius + b_body.radius - length(offset),
                   .closing = dot(a_velocity.linear - b_velocity.linear, normal),
                   .hostile = a_solid.side != b_solid.side});
  }
}

/// There are at most four ships, so this needs no broad phase. Of two ships on one thing, the first gets it.
void find_touches(Query<Entity, const Pose&, const Body&, With<Touchable>, Without<Arriving>> things,
                  Query<Entity, const Pose&, const Body&, With<Ship>> ships, Res<Field> field,
                  EventWriter<Touched> touches) {
  for (const auto [thing, pose, body] : things) {
    for (const auto [ship, ship_pose, ship_body] : ships) {
      if (field->distance(pose.position, ship_pose.position) >= body.radius + ship_body.radius) continue;
      touches.send({ship, thing, pose.position});
      break;
    }
  }
}

}  // namespace

void collision_plugin(App& app) {
  app.insert_transient(Grid(app.world().allocator()));
  app.add_systems<sort_into_grid, find_contacts, find_touches>(Stage::Contacts);
}

}  // namespace shardwake::game
