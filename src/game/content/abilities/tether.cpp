// The tether catches the nearest rock, swings it in front of the ship, and flings it when let go. All that
// while the rock is on the players' side, which is what makes it smash others and stop enemy shots.
#include <algorithm>

#include "game/content/content.hpp"
#include "game/mechanics/energy.hpp"

namespace shardwake::game {
namespace {

/// On a rock that is held or in flight. When it runs out the rock bursts.
struct Swung {
  static constexpr auto storage = ecs::Storage::Sparse;
  int ticks = 0;
};
ECS_REFLECT(Swung, ticks);

void catch_rocks(
    Query<Tether&, const Energy&, const Controls&, const Ship&, const Gun&, const Pose&> ships,
    Query<Entity, const Pose&, const Body&, Solid&, Health&, With<Rock>, Without<Arriving>> rocks,
    Res<Field> field, Res<Tuning> tuning, EventWriter<Notice> notices, Commands& commands) {
  const AbilityTuning& rules = tuning->abilities;
  for (auto [tether, energy, controls, ship, gun, pose] : ships) {
    if (tether.holding || !controls.held.ability || energy.spent) continue;
    Entity nearest;
    float reach = rules.tether_reach;
    for (const auto [rock, rock_pose, body, solid, health] : rocks) {
      const float gap = field->distance(pose.position, rock_pose.position) - body.radius;
      if (solid.side != Side::Rocks || gap >= reach) continue;
      nearest = rock;
      reach = gap;
    }
    const auto caught = rocks.get(nearest);
    if (!caught) continue;

    auto [rock, rock_pose, body, solid, health] = *caught;
    solid = {Side::Players, rules.tether_damage, gun.spec.credit(ship.player)};
    health = {health.points + rules.tether_health};
    tether = {rock, true, rules.tether_length + body.radius};
    commands.insert(rock, Swung{rules.tether_flight});
    notices.send({Notice::Kind::TetherCaught, rock_pose.position});
  }
}

void swing_rocks(Query<Tether&, Energy&, const Controls&, const Pose&> ships,
                 Query<Swung&, const Pose&, Velocity&> rocks, Res<Field> field, Res<Tuning> tuning,
                 EventWriter<Notice> notices) {
  const AbilityTuning& rules = tuning->abilities;
  for (auto [tether, energy, controls, pose] : ships) {
    const auto held = rocks.get(tether.rock);
    if (!held) {
      tether = {};
      continue;
    }
    auto [swung, rock_pose, velocity] = *held;
    const Vec2 ahead = direction(pose.heading);
    if (draw_energy(energy, controls, rules.tether_drain * tick_seconds)) {
      const Vec2 slack =
          field->offset(rock_pose.position, field->wrap(pose.position + ahead * tether.length));
      velocity.linear +=
          (capped(slack * rules.tether_stiffness, rules.tether_throw) - velocity.linear) * rules.tether_grip;
      swung.ticks = rules.tether_flight;
    } else {
      velocity.linear =
          unit(velocity.linear * rules.tether_carry + ahead * rules.tether_throw) * rules.tether_throw;
      notices.send({Notice::Kind::TetherReleased, rock_pose.position});
      tether = {};
    }
  }
}

void burst_spent_rocks(Query<Entity, Swung&, const Pose&, const Velocity&, const Health&> rocks,
                       EventWriter<Hit> hits) {
  for (auto [rock, swung, pose, velocity, health] : rocks)
    if (--swung.ticks <= 0)
      hits.send({rock, {}, {health.points}, {}, pose.position, unit(velocity.linear), "tether"});
}

}  // namespace

void tether_plugin(App& app) {
  app.add_plugin(energy_plugin);
  app.add_systems<catch_rocks, swing_rocks>(Stage::Weapons);
  app.add_systems<burst_spent_rocks>(Stage::Reactions);
}

}  // namespace shardwake::game
