// Each ship has a satellite for each id that the tuning lists. A satellite is its ship's child, so that it is
// lost with it, but it has no LocalPose: it should not swing round when the ship turns.
#include "game/mechanics/motion.hpp"

namespace shardwake::game {
namespace {

bool has_satellites(Res<Tuning> tuning) { return tuning->satellites.size > 0; }

/// The list only grows, but a new id may come before the old ones.
void launch_satellites(Query<Entity, const Pose&, With<Ship>> ships,
                       Query<const Satellite&, const ecs::Parent&, Kind&> satellites, Res<Tuning> tuning,
                       Commands& commands) {
  for (const auto [ship, pose] : ships) {
    int count = 0;
    for (auto [satellite, parent, kind] : satellites) {
      if (parent.entity != ship) continue;
      kind.id = entry(tuning->satellites.all, satellite.slot);
      ++count;
    }
    for (; count < static_cast<int>(tuning->satellites.size); ++count)
      commands.spawn(moving(pose, {}, {0.9F}), ecs::Parent{ship}, Satellite{count},
                     Kind{tuning->satellites.all[count]});
  }
}

void circle_ships(
    Query<const Satellite&, const Kind&, const ecs::Parent&, Pose&, Body&, Without<Ship>> satellites,
    Query<const Pose&, With<Ship>> ships, Res<Field> field, Res<Run> run, Res<Tuning> tuning) {
  struct Orbit {
    float radius, size;
    int period;
  };
  constexpr Orbit drone{.radius = 5.8F, .size = 0.9F, .period = seconds(2.5)};
  constexpr Orbit flail{.radius = 9.5F, .size = 2, .period = seconds(1.1)};
  for (auto [satellite, kind, parent, pose, body] : satellites) {
    const auto ship = ships.get(parent.entity);
    if (!ship) continue;
    const Orbit& orbit = kind.id == "flail" ? flail : drone;
    const float turns = share(static_cast<int>(run->tick % orbit.period), orbit.period) +
                        share(satellite.slot, static_cast<int>(tuning->satellites.size));
    pose.position = field->wrap(std::get<0>(*ship).position + direction(tau * turns) * orbit.radius);
    body.radius = orbit.size;
  }
}

}  // namespace

void satellites_plugin(App& app) {
  app.add_systems<launch_satellites>(Stage::Behaviour).run_if<has_satellites>();
  app.add_systems<circle_ships>(Stage::Follow).run_if<has_satellites>();
}

}  // namespace shardwake::game
