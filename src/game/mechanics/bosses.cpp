#include "game/mechanics/bosses.hpp"

namespace shardwake::game {
namespace {

void patrol(Query<Patrol&, const Pose&, Velocity&> cores, Res<Tuning> tuning) {
  const Vec2 reach = tuning->enemies.patrol;
  for (auto [path, pose, velocity] : cores) {
    path.angle = wrap_angle(path.angle + path.speed / reach.x * tick_seconds);
    const Vec2 goal = reach * Vec2{sine(path.angle), sine(2 * path.angle)};
    velocity.linear = capped(goal - pose.position, path.speed * tuning->enemies.patrol_haste);
  }
}

void sway_parts(Query<const Sway&, LocalPose&> parts, Res<Run> run, Res<Tuning> tuning) {
  const int period = tuning->enemies.sway_period;
  const float swing = sine(tau * share(static_cast<int>(run->tick % period), period));
  for (auto [sway, local] : parts) local.heading = sway.rest + sway.reach * swing;
}

void swivel_guns(Query<const Warning&, Pose&, With<ecs::Parent>> guns) {
  for (auto [warning, pose] : guns) pose.heading = warning.heading;
}

void expose_bare_parts(Query<Entity, With<Armoured>, Without<ecs::Children>> parts, Commands& commands) {
  for (const auto [part] : parts) commands.remove<Armoured>(part);
}

void announce_defeat(EventReader<Destroyed> deaths, Query<With<Boss>> bosses, EventWriter<Notice> notices) {
  for (const Destroyed& dead : deaths)
    if (bosses.contains(dead.entity)) notices.send({Notice::Kind::BossDefeated, dead.position, 0, dead.kind});
}

}  // namespace

BossBuilder::BossBuilder(Launch& launch, const Species& core)
    : launch_(launch), core_{{}, {launch.position}} {
  const auto body = hostile(launch, core);
  health_ = std::get<Health>(body).points;
  const Patrol path{core.speed, launch.position.x > 0 ? pi / 2 : -pi / 2};
  core_.entity = launch.commands.spawn(
      moving(core_.pose, {{}, core.spin}, {core.radius * launch.tuning.enemies.boss_scale}), LocalPose{},
      body, armed(launch, core.weapon), BossPart{}, path);
}

BossBuilder::Part BossBuilder::add(const Part& parent, Id id, float angle, float distance) {
  const Species& species = launch_.tuning.species(id);
  const float scale = launch_.tuning.enemies.boss_scale;
  const LocalPose local{direction(angle) * (distance * scale), angle};
  const auto body = hostile(launch_, species);
  health_ += std::get<Health>(body).points;
  launch_.commands.insert(parent.entity, Armoured{});
  const Entity part = launch_.commands.spawn(
      riding(parent.entity, parent.pose, local, species.radius * scale, launch_.field), body, BossPart{});
  if (species.weapon.period > 0) launch_.commands.insert(part, armed(launch_, species.weapon));
  return {part, place_child(parent.pose, local)};
}

void BossBuilder::finish() { launch_.commands.insert(core_.entity, Boss{health_}); }

void bosses_plugin(App& app) {
  app.add_systems<patrol, sway_parts>(Stage::Behaviour);
  app.add_systems<swivel_guns>(Stage::Follow);
  app.add_systems<announce_defeat>(Stage::Consequences);
  app.add_systems<expose_bare_parts>(Stage::Progress);
}

}  // namespace shardwake::game
