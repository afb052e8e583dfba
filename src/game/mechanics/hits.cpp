#include "game/mechanics/hits.hpp"
#include "game/mechanics/grid.hpp"
#include "game/mechanics/impact.hpp"

namespace shardwake::game {
namespace {

/// A ship that is safe for the moment does no harm either, unless it comes with its shield up.
bool passes_harmlessly(const Ship* ship, const Shield* shield) {
  return ship && ship->safe_ticks > 0 && !(shield && shield->up);
}

void ram(EventReader<Contact> contacts,
         Query<const Solid&, const Ship*, const Shield*, const Rock*, const Kind*> solids, Res<Tuning> tuning,
         EventWriter<Hit> hits) {
  for (const Contact& contact : contacts) {
    if (!contact.hostile || contact.closing <= 0) continue;
    const auto a_row = solids.get(contact.a);
    const auto b_row = solids.get(contact.b);
    if (!a_row || !b_row) continue;
    const auto [a, a_ship, a_shield, a_rock, a_kind] = *a_row;
    const auto [b, b_ship, b_shield, b_rock, b_kind] = *b_row;
    if (passes_harmlessly(a_ship, a_shield) || passes_harmlessly(b_ship, b_shield)) continue;
    if (a.side != Side::Players && b.side != Side::Players && !tuning->rocks.harm_enemies) continue;
    if (a.ram.most > 0)
      hits.send({contact.b, {}, a.ram, a.credit, contact.position, contact.normal, id_of(a_rock, a_kind)});
    if (b.ram.most > 0)
      hits.send({contact.a, {}, b.ram, b.credit, contact.position, -contact.normal, id_of(b_rock, b_kind)});
  }
}

/// Tests the whole path that a projectile flew this tick, relative to each target, so none is jumped over.
void sweep_projectiles(
    Query<Entity, Projectile&, const Pose&, const Velocity&, const Body&, const Shard*> shots,
    Query<const Solid&, const Velocity&, const Rock*> targets, Res<Grid> grid, Res<Field> field, Res<Run> run,
    Res<Tuning> tuning, EventWriter<Hit> hits, Commands& commands) {
  constexpr float farthest_target_step = 2.5F;
  for (auto [entity, shot, pose, velocity, body, shard] : shots) {
    const Vec2 path = velocity.linear * tick_seconds;
    Entity first;
    float first_time = 2;
    const auto test = [&](const Grid::Circle& circle) {
      const auto target = targets.get(circle.entity);
      if (!target || circle.entity == shot.last_hit) return;
      const auto [solid, target_velocity, rock] = *target;
      if (solid.side == shot.side) return;
      if (shot.side == Side::Enemies && solid.side == Side::Rocks && !tuning->rocks.stop_enemy_shots) return;
      if (shard && rock && rock->born_at > 0 && rock->born_at + tuning->cascades.fragment_grace > run->tick)
        return;
      const Vec2 travel = path - target_velocity.linear * tick_seconds;
      const Vec2 start = field->offset(circle.position, pose.position) - travel;
      const float time = time_of_impact(start, travel, circle.radius + body.radius).value_or(2);
      if (time >= first_time) return;
      first = circle.entity;
      first_time = time;
    };
    grid->near(pose.position - path / 2.0F, length(path) / 2 + body.radius + farthest_target_step, test);
    if (!first) continue;

    hits.send({first, entity, shot.damage, shot.credit, field->wrap(pose.position - path * (1 - first_time)),
               unit(path), shot.by, shot.by_hand && !shot.last_hit});
    shot.last_hit = first;
    if (shot.pierce-- <= 0) commands.despawn(entity);
  }
}

void detonate(Query<const Charge&, const Lifetime&> charges, Query<const Solid&> targets, Res<Grid> grid,
              Res<Field> field, EventWriter<Hit> hits, EventWriter<Blast> blasts) {
  for (const auto [charge, fuse] : charges) {
    if (fuse.ticks > 1) continue;
    const Blast& blast = charge.blast;
    blasts.send(blast);
    grid->near(blast.position, blast.radius, [&](const Grid::Circle& circle) {
      const auto target = targets.get(circle.entity);
      if (!target || std::get<0>(*target).side == blast.side) return;
      const Vec2 outward = unit(field->offset(blast.position, circle.position));
      hits.send({circle.entity, {}, blast.damage, blast.credit, circle.position, outward, blast.by});
    });
  }
}

}  // namespace

int clear_shots(EnemyShots shots, Vec2 centre, float radius, const Field& field, Commands& commands) {
  int cleared = 0;
  for (const auto [shot, pose] : shots) {
    if (length_squared(field.offset(centre, pose.position)) > square(radius)) continue;
    commands.despawn(shot);
    ++cleared;
  }
  return cleared;
}

void hits_plugin(App& app) { app.add_systems<ram, sweep_projectiles, detonate>(Stage::Hits); }

}  // namespace shardwake::game
