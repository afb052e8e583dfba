// The mine layer cruises in wide curves and drops mines behind it. A mine goes off soon after a ship comes
// near. Shot first, it goes off for the player instead, and carries the cascade on.
#include "game/combat/hits.hpp"
#include "game/enemies/enemies.hpp"
#include "game/run/run.hpp"

namespace shardwake::game {
namespace {

struct MineLayer {
  float speed = 0;
  float curve = 0;
};
ECS_REFLECT(MineLayer, speed, curve);

void cruise(Query<const MineLayer&, const Pose&, Velocity&> layers) {
  for (auto [layer, pose, velocity] : layers)
    velocity = {velocity.linear + (direction(pose.heading) * layer.speed - velocity.linear) * 0.05F,
                layer.curve};
}

void lay_mines(Query<const Attack&, const Pose&, const Body&, With<MineLayer>> layers, Res<Tuning> tuning,
               Res<Field> field, ResMut<Dice> dice, Commands& commands) {
  const EnemyTuning& kind = tuning->enemies.mine;
  for (const auto [attack, pose, body] : layers) {
    if (!attack.firing) continue;
    const Vec2 behind = -direction(pose.heading);
    const Launch launch{commands, *tuning, *field, *dice,
                        field->wrap(pose.position + behind * (body.radius + kind.radius))};
    commands.spawn(moving({launch.position}, {behind * kind.speed, 1}, {kind.radius, 4}),
                   hostile(launch, kind, "mine", {.warning = "mine_warning"}, 15), Mine{}, Quarry{},
                   Warning{}, Lifetime{kind.weapon.period});
  }
}

void arm_mines(
    Query<Entity, Mine&, Warning&, const Quarry&, const Pose&, const Voice&, Without<Arriving>> mines,
    Res<Tuning> tuning, EventWriter<Warned> warned, EventWriter<Hit> hits) {
  const Weapon& weapon = tuning->enemies.mine.weapon;
  for (auto [entity, mine, warning, quarry, pose, voice] : mines) {
    if (mine.fuse == 0) {
      if (!quarry.found || length(quarry.offset) > weapon.range) continue;
      warned.send({pose.position, voice.warning});
    }
    warning.progress = share(++mine.fuse, weapon.warning);
    if (mine.fuse >= weapon.warning) hits.send({entity, {}, {1}, {}, pose.position, {1, 0}});
  }
}

void explode_mines(EventReader<Destroyed> deaths, Query<With<Mine>> mines, Res<Tuning> tuning,
                   Commands& commands) {
  const Weapon& weapon = tuning->enemies.mine.weapon;
  for (const Destroyed& dead : deaths) {
    if (!mines.contains(dead.entity)) continue;
    const Side side = dead.credit.heat > 0 || dead.credit.cascade ? Side::Players : Side::Enemies;
    commands.spawn(charge({dead.position, weapon.range, side, weapon.damage, dead.credit}, 1));
  }
}

}  // namespace

void spawn_mine_layer(Launch& launch) {
  const EnemyTuning& kind = launch.tuning.enemies.mine_layer;
  const MineLayer layer{kind.speed, 0.22F * launch.random.sign()};
  launch.commands.spawn(
      enemy(launch, kind, "mine_layer", {"mine_layer", "layer_warning", "mine_drop", "enemy_death"}), layer);
}

void mine_layer_plugin(App& app) {
  app.add_systems<cruise, lay_mines, arm_mines>(Stage::Input);
  app.add_systems<explode_mines>(Stage::Consequences);
}

}  // namespace shardwake::game
