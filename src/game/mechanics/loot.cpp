// Loot drifts, slows, and is drawn to a ship that comes near. Once a wave is cleared it all flies home.
#include "game/mechanics/mechanics.hpp"

namespace shardwake::game {
namespace {

void fit_magnets(Query<Entity, Added<Ship>> ships, Res<Tuning> tuning, Commands& commands) {
  for (const auto [ship] : ships) commands.insert(ship, Magnet{tuning->loot.reach});
}

void draw_in_loot(Query<const Pose&, Velocity&, With<Loot>> loot, Query<const Magnet&, const Pose&> ships,
                  Res<Field> field, Res<Tuning> tuning, Res<State<Phase>> phase) {
  const LootTuning& rules = tuning->loot;
  for (auto [pose, velocity] : loot) {
    Vec2 wanted = capped(velocity.linear, rules.drift_speed);
    float grip = rules.drift_grip;
    float nearest = field->size.x + field->size.y;
    for (const auto [magnet, ship] : ships) {
      const Vec2 offset = field->offset(pose.position, ship.position);
      const float distance = length(offset);
      if (distance >= nearest || (distance > magnet.reach && phase->current == Phase::Fighting)) continue;
      nearest = distance;
      wanted = unit(offset) * rules.drawn_speed;
      grip = rules.drawn_grip;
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
  app.add_systems<fit_magnets>(Stage::Outfit);
  app.add_systems<draw_in_loot>(Stage::Behaviour);
  app.add_systems<remove_taken_loot>(Stage::Progress);
}

}  // namespace shardwake::game
