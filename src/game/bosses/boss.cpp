#include "game/bosses/boss.hpp"

#include "game/events.hpp"
#include "game/run/run.hpp"

namespace shardwake::game {
namespace {

constexpr int boss_arrival = seconds(2.5);

/// Flies a figure of eight about the middle of the field.
struct Patrol {
  float speed = 0;
  float angle = 0;
};
ECS_REFLECT(Patrol, speed, angle);

void patrol(Query<Patrol&, const Pose&, Velocity&> cores) {
  constexpr Vec2 reach{46, 13};
  for (auto [path, pose, velocity] : cores) {
    path.angle = wrap_angle(path.angle + path.speed / reach.x * tick_seconds);
    const Vec2 goal = reach * Vec2{sine(path.angle), sine(2 * path.angle)};
    velocity.linear = capped(goal - pose.position, path.speed * 1.3F);
  }
}

void sway_parts(Query<const Sway&, LocalPose&> parts, Res<Run> run) {
  constexpr int period = seconds(5);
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
    if (bosses.contains(dead.entity)) notices.send({Notice::Kind::BossDefeated, dead.position});
}

void show_boss(Query<const Boss&> bosses, Query<const Health&, With<BossPart>> parts, ResMut<Hud> hud) {
  int health = 0;
  for (const auto [part] : parts) health += part.points;
  const auto boss = bosses.try_single();
  hud->boss = boss ? std::get<0>(*boss).name : "";
  hud->boss_health = boss ? share(health, std::get<0>(*boss).full_health) : 0;
}

}  // namespace

BossBuilder::BossBuilder(Launch& launch, const BossTuning& tuning, std::string_view model, float spin,
                         std::string_view attack_sound)
    : launch_(launch), tuning_(tuning), core_{{}, {launch.position}} {
  const EnemyTuning& kind = tuning.core;
  const auto body =
      hostile(launch, kind, model, {"boss", "boss_warning", attack_sound, "boss_death"}, boss_arrival);
  health_ = std::get<Health>(body).points;
  const Patrol path{kind.speed, launch.position.x > 0 ? pi / 2 : -pi / 2};
  core_.entity = launch.commands.spawn(moving(core_.pose, {{}, spin}, {kind.radius}), LocalPose{}, body,
                                       armed(launch, kind.weapon), BossPart{}, path);
}

BossBuilder::Part BossBuilder::add(const Part& parent, const EnemyTuning& kind, std::string_view model,
                                   Voice voice, float angle, float distance) {
  const LocalPose local{direction(angle) * distance, angle};
  const auto body = hostile(launch_, kind, model, voice, boss_arrival);
  health_ += std::get<Health>(body).points;
  launch_.commands.insert(parent.entity, Armoured{});
  const auto place = riding(parent.entity, parent.pose, local, kind.radius, launch_.field);
  return {launch_.commands.spawn(place, body, BossPart{}), place_child(parent.pose, local)};
}

BossBuilder::Part BossBuilder::add_armour(const Part& parent, std::string_view model, float angle,
                                          float distance) {
  return add(parent, tuning_.armour, model, {.death = "part_death"}, angle, distance);
}

BossBuilder::Part BossBuilder::add_gun(const Part& parent, std::string_view model, float angle,
                                       float distance, std::string_view attack_sound) {
  const Part gun =
      add(parent, tuning_.gun, model, {"", "turret_warning", attack_sound, "part_death"}, angle, distance);
  launch_.commands.insert(gun.entity, armed(launch_, tuning_.gun.weapon));
  return gun;
}

void BossBuilder::name(std::string_view name) { launch_.commands.insert(core_.entity, Boss{name, health_}); }

void boss_plugin(App& app) {
  app.add_systems<patrol, sway_parts>(Stage::Input);
  app.add_systems<swivel_guns>(Stage::Movement);  // After the parts have been carried into place.
  app.add_systems<announce_defeat>(Stage::Consequences);
  app.add_systems<expose_bare_parts>(Stage::Progress);
  app.add_systems<show_boss>(Stage::Report);
}

}  // namespace shardwake::game
