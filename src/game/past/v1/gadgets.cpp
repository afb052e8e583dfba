// Three upgrades that are each one component and one system.
#include "game/mechanics/cascades.hpp"
#include "game/mechanics/hits.hpp"
#include "game/past/v1/upgrades.hpp"

namespace shardwake::game::v1 {
namespace {

struct Afterburner {};

struct ReactiveHull {
  float radius = 0;
};
ECS_REFLECT(ReactiveHull, radius);

struct Nanites {
  int ticks_per_point = 1;
  int timer = 0;
};
ECS_REFLECT(Nanites, ticks_per_point, timer);

void shed_burning_wake(Query<const Ship&, const Gun&, const Pose&, With<Afterburner>> ships, Res<Run> run,
                       Res<Tuning> tuning, ResMut<Dice> dice, Commands& commands) {
  if (run->tick % 5 != 0) return;
  for (const auto [ship, gun, pose] : ships) {
    if (!ship.thrusting) continue;
    const Pose nozzle{pose.position, wrap_angle(pose.heading + pi + dice->spread(0.3F))};
    spawn_shard(commands, tuning->cascades, nozzle, tuning->cascades.shard_speed * 0.7F,
                gun.spec.credit(ship.player));
  }
}

void strike_back(EventReader<Damaged> blows,
                 Query<const ReactiveHull&, const Ship&, const Gun&, const Pose&> ships, Res<Tuning> tuning,
                 Commands& commands) {
  for (const Damaged& blow : blows) {
    const auto row = ships.get(blow.entity);
    if (!row || blow.points == 0) continue;
    const auto [hull, ship, gun, pose] = *row;
    const Damage damage = tuning->cascades.blast_damage;
    commands.spawn(charge(
        {pose.position, hull.radius, Side::Players, damage, gun.spec.credit(ship.player), "reactive_hull"},
        1));
  }
}

void mend_hulls(Query<Nanites&, Health&> ships) {
  for (auto [nanites, hull] : ships) {
    if (++nanites.timer < nanites.ticks_per_point) continue;
    nanites.timer = 0;
    hull.heal(1);
  }
}

}  // namespace

void fit_afterburner(Refit& refit) {
  refit.engine.power *= 1.25F;
  refit.commands.insert(refit.ship, Afterburner{});
}

void fit_reactive_hull(Refit& refit) { refit.commands.insert(refit.ship, ReactiveHull{20}); }

void fit_nanites(Refit& refit) { refit.commands.insert(refit.ship, Nanites{seconds(1)}); }

void gadgets_plugin(App& app) {
  app.add_systems<shed_burning_wake>(Stage::Behaviour);
  app.add_systems<strike_back>(Stage::Consequences);
  app.add_systems<mend_hulls>(Stage::Progress).run_if<in_state<Phase::Fighting>>();
}

}  // namespace shardwake::game::v1
