// Loot drifts, slows, and is drawn to a ship that comes near. Once a wave is cleared it all flies home.
#include "game/collision/collision.hpp"
#include "game/hud/hud.hpp"
#include "game/loot/drops.hpp"
#include "game/plugins.hpp"
#include "game/tuning/tuning.hpp"

namespace shardwake::game {
namespace {

void fit_magnets(Query<Entity, Added<Ship>> ships, Res<Tuning> tuning, Commands& commands) {
  for (const auto [ship] : ships) commands.insert(ship, Magnet{tuning->loot.reach});
}

void draw_in_loot(Query<const Pose&, Velocity&, With<Loot>> loot, Query<const Magnet&, const Pose&> ships,
                  Res<Field> field, Res<State<Phase>> phase) {
  constexpr float drawn_speed = 75;
  constexpr float drift_speed = 3;
  for (auto [pose, velocity] : loot) {
    Vec2 wanted = capped(velocity.linear, drift_speed);
    float grip = 0.03F;
    float nearest = field->size.x + field->size.y;
    for (const auto [magnet, ship] : ships) {
      const Vec2 offset = field->offset(pose.position, ship.position);
      const float distance = length(offset);
      if (distance >= nearest || (distance > magnet.reach && phase->current == Phase::Fighting)) continue;
      nearest = distance;
      wanted = unit(offset) * drawn_speed;
      grip = 0.14F;
    }
    velocity.linear += (wanted - velocity.linear) * grip;
  }
}

void remove_taken_loot(EventReader<Touched> touches, Query<With<Loot>> loot, Commands& commands) {
  for (const Touched& touch : touches)
    if (loot.contains(touch.thing)) commands.despawn(touch.thing);
}

}  // namespace

void loot_plugin(App& app) {
  app.add_systems<fit_magnets>(Stage::Prepare);
  app.add_systems<draw_in_loot>(Stage::Input);
  app.add_systems<remove_taken_loot>(Stage::Progress);
}

}  // namespace shardwake::game
