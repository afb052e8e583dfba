// The borer nests in a large rock and snipes from it. Lasers only flush it out; a hot blow kills it in its
// nest.
#include "game/content/content.hpp"
#include "game/mechanics/enemies.hpp"
#include "game/mechanics/rocks.hpp"

namespace shardwake::game {
namespace {

constexpr Range nest_speed{4, 8};

void spawn_borer(Launch& launch, const Species& species) {
  const Vec2 drift = launch.random.vector(nest_speed.least, nest_speed.most);
  const Entity rock = launch.commands.spawn(
      make_rock({}, launch.position, drift, launch.tuning, launch.random), Arriving{species.arrival});
  const Entity borer = launch.commands.spawn(enemy(launch, species), Nesting{rock});
  launch.commands.remove<Solid>(borer);
}

void ride_nests(Query<const Nesting&, Pose&, Velocity&, const Warning&, Without<Rock>> borers,
                Query<const Pose&, const Velocity&, With<Rock>> rocks) {
  for (auto [nesting, pose, velocity, warning] : borers) {
    const auto rock = rocks.get(nesting.rock);
    if (!rock) continue;
    pose = {std::get<0>(*rock).position, warning.heading};
    velocity.linear = std::get<1>(*rock).linear;
  }
}

void scorch_nests(EventReader<Destroyed> deaths, Query<const Nesting&, const Health&, Entity> borers,
                  Commands& commands) {
  for (const auto [nesting, health, borer] : borers)
    for (const Destroyed& dead : deaths)
      if (dead.entity == nesting.rock && dead.credit.hot)
        commands.insert(borer, Burning{.credit = dead.credit});
}

/// The scorched die at once, and the rest take to the air.
void leave_nests(
    Query<Entity, const Nesting&, const Kind&, const Pose&, const Health&, const Burning*> borers,
    Query<With<Rock>> rocks, Res<Tuning> tuning, Res<Field> field, ResMut<Dice> dice, EventWriter<Hit> hits,
    Commands& commands) {
  for (const auto [borer, nesting, kind, pose, health, burning] : borers) {
    if (rocks.contains(nesting.rock)) continue;
    commands.remove<Nesting>(borer);
    commands.insert(borer, Solid{Side::Enemies, tuning->enemies.ram},
                    prowling({commands, *tuning, *field, *dice}, tuning->species(kind.id)));
    if (burning) {
      hits.send(
          {borer, {}, {health.points}, burning->credit, pose.position, direction(pose.heading), "shard"});
    } else {
      commands.insert(borer, Arriving{seconds(0.3)});
    }
  }
}

bool any_nesting(Query<With<Nesting>> borers) { return !borers.empty(); }

void borer_plugin(App& app) {
  app.add_systems<ride_nests>(Stage::Follow).run_if<any_nesting>();
  app.add_systems<leave_nests>(Stage::Reactions).run_if<any_nesting>();
  app.add_systems<scorch_nests>(Stage::Consequences);
}

}  // namespace

constexpr Behaviour borer{spawn_borer, borer_plugin};

}  // namespace shardwake::game
