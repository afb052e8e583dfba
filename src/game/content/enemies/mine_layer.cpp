// The mine layer cruises in wide curves and drops mines behind it. A mine goes off soon after a ship comes
// near. Shot first, it goes off for the player instead, and carries the cascade on.
#include "game/content/content.hpp"
#include "game/mechanics/enemies.hpp"
#include "game/mechanics/hits.hpp"

namespace shardwake::game {
namespace {

struct MineLayer {
  float speed = 0;
  float curve = 0;
};
ECS_REFLECT(MineLayer, speed, curve);

void cruise(Query<const MineLayer&, const Pose&, Velocity&> layers, Res<Tuning> tuning) {
  for (auto [layer, pose, velocity] : layers)
    velocity = {
        velocity.linear + (direction(pose.heading) * layer.speed - velocity.linear) * tuning->enemies.grip,
        layer.curve};
}

void lay_mines(Query<const Attack&, const Pose&, const Body&, With<MineLayer>> layers, Res<Tuning> tuning,
               Res<Field> field, ResMut<Dice> dice, Commands& commands) {
  for (const auto [attack, pose, body] : layers) {
    if (!attack.firing) continue;
    const Vec2 behind = -direction(pose.heading);
    lay_mine({commands, *tuning, *field, *dice,
              field->wrap(pose.position + behind * (body.radius + tuning->species("mine").radius))},
             behind);
  }
}

void arm_mines(
    Query<Entity, Mine&, Warning&, const Target&, const Pose&, const Kind&, Without<Arriving>> mines,
    Res<Tuning> tuning, EventWriter<Warned> warned, EventWriter<Hit> hits) {
  for (auto [entity, mine, warning, target, pose, kind] : mines) {
    const Weapon& weapon = tuning->species(kind.id).weapon;
    if (mine.fuse == 0) {
      if (!target.found || length(target.offset) > weapon.range) continue;
      warned.send({pose.position, kind.id});
    }
    warning.progress = share(++mine.fuse, weapon.warning);
    if (mine.fuse >= weapon.warning) hits.send({entity, {}, {1}, {}, pose.position, {1, 0}});
  }
}

void explode_mines(EventReader<Destroyed> deaths, Query<With<Mine>> mines, Res<Tuning> tuning,
                   Commands& commands) {
  for (const Destroyed& dead : deaths) {
    if (!mines.contains(dead.entity)) continue;
    const Weapon& weapon = tuning->species(dead.kind).weapon;
    const Side side = dead.credit.heat > 0 || dead.credit.cascade ? Side::Players : Side::Enemies;
    commands.spawn(charge({dead.position, weapon.range, side, weapon.damage, dead.credit, dead.kind}, 1));
  }
}

void spawn_mine_layer(Launch& launch, const Species& species) {
  const MineLayer layer{species.speed, species.curve * launch.random.sign()};
  launch.commands.spawn(enemy(launch, species), layer);
}

void mine_layer_plugin(App& app) {
  app.add_systems<cruise, lay_mines, arm_mines>(Stage::Behaviour);
  app.add_systems<explode_mines>(Stage::Consequences);
}

}  // namespace

void lay_mine(const Launch& launch, Vec2 way) {
  const Species& mine = launch.tuning.species("mine");
  launch.commands.spawn(moving({launch.position}, {way * mine.speed, mine.spin}, {mine.radius, mine.mass}),
                        hostile(launch, mine), Mine{}, Target{}, Warning{}, Lifetime{mine.weapon.period});
}

constexpr Behaviour mine_layer{spawn_mine_layer, mine_layer_plugin};

}  // namespace shardwake::game
