#include "game/mechanics/retinue.hpp"

#include <bit>

#include "game/mechanics/rocks.hpp"

namespace shardwake::game {

namespace {

constexpr int growing_ticks = 30;
constexpr float gathering_reach = 55;

using LooseRocks = Query<Entity, const Pose&, const Solid&, const Rock&, Without<Held, Arriving>>;

/// The first place that has no rock, or `retinue.count`.
int first_gap(Entity keeper, const Retinue& retinue, Query<const Held&> rocks) {
  uint32_t taken = 0;
  for (const auto [held] : rocks)
    if (held.keeper == keeper) taken |= 1U << (held.slot & 31);
  return std::min(std::countr_one(taken), retinue.count);
}

Entity nearest_loose_rock(Vec2 place, LooseRocks rocks, const Field& field) {
  Entity nearest;
  float reach = gathering_reach;
  for (const auto [rock, pose, solid, kind] : rocks) {
    const float distance = field.distance(place, pose.position);
    if (solid.side != Side::Rocks || kind.material == Material::Keystone || distance >= reach) continue;
    nearest = rock;
    reach = distance;
  }
  return nearest;
}

void fill_retinues(Query<Entity, Retinue&, const Pose&> keepers, Query<const Held&> held, LooseRocks loose,
                   Res<Tuning> tuning, Res<Field> field, ResMut<Dice> dice, Commands& commands) {
  for (auto [keeper, retinue, pose] : keepers) {
    if (--retinue.wait > 0) continue;
    retinue.wait = retinue.regrowth > 0 ? retinue.regrowth : growing_ticks / 3;
    const int slot = first_gap(keeper, retinue, held);
    if (slot >= retinue.count) continue;
    const RockPlace& place = entry(retinue.places, slot);
    const Vec2 position = field->wrap(pose.position + place.offset);
    if (retinue.regrowth > 0) {
      const Rock rock{place.material, slot % 3 == 0 ? RockSize::Medium : RockSize::Small};
      commands.spawn(make_rock(rock, position, {}, *tuning, *dice), Held{keeper, slot},
                     Arriving{growing_ticks});
    } else if (const Entity rock = nearest_loose_rock(position, loose, *field)) {
      commands.insert(rock, Held{keeper, slot});
    }
  }
}

/// A rock is free once its keeper is gone, or a tether has it.
void hold_rocks(Query<Entity, const Held&, const Pose&, const Solid&, Velocity&> rocks,
                Query<const Retinue&, const Pose&> keepers, Res<Tuning> tuning, Res<Field> field,
                Commands& commands) {
  const EnemyTuning& rules = tuning->enemies;
  for (auto [rock, held, pose, solid, velocity] : rocks) {
    const auto keeper = keepers.get(held.keeper);
    if (!keeper || solid.side != Side::Rocks) {
      commands.remove<Held>(rock);
      continue;
    }
    const auto [retinue, centre] = *keeper;
    const Vec2 goal = field->wrap(centre.position + entry(retinue.places, held.slot).offset);
    velocity.linear = capped(field->offset(pose.position, goal) * rules.hold_stiffness, rules.hold_speed);
  }
}

bool has_keepers(Query<With<Retinue>> keepers, Query<With<Held>> rocks) {
  return !keepers.empty() || !rocks.empty();
}

}  // namespace

void retinue_plugin(App& app) {
  app.add_systems<fill_retinues, hold_rocks>(Stage::Forces).run_if<has_keepers>();
}

}  // namespace shardwake::game
