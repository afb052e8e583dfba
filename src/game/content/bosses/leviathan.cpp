// The Leviathan winds across the field and sheds ice from its flanks. Its head is safe while it has a body,
// which only shards break. It swims faster with each phase, and in the last it hunts.
#include "game/content/content.hpp"
#include "game/mechanics/bosses.hpp"
#include "game/mechanics/rocks.hpp"

namespace shardwake::game {
namespace {

struct Swimmer {
  float speed = 0;
  int shed_wait = 0;
};
ECS_REFLECT(Swimmer, speed, shed_wait);

/// A child of the head, which places itself behind the coil before it.
struct Coil {};

constexpr int coils = 7, shedding_gap = 26, winding_period = seconds(7);
constexpr uint32_t most_shed = 26;
constexpr float coil_gap = 6.6F, flank = 9, winding = 0.8F, hunting_turn = 0.55F, phase_speed = 0.25F;

void spawn_leviathan(Launch& launch, const Species& species) {
  BossBuilder boss(launch, species);
  const Entity head = boss.core().entity;
  for (int coil = 1; coil <= coils; ++coil) {
    const auto part = boss.add(boss.core(), coil % 3 == 1 ? Id("leviathan_fin") : "leviathan_coil", -pi / 2,
                               coil_gap * static_cast<float>(coil));
    launch.commands.remove<LocalPose>(part.entity);
    launch.commands.insert(part.entity, Coil{});
  }
  launch.commands.remove<Patrol>(head);
  launch.commands.insert(head, Swimmer{species.speed}, Pose{launch.position, pi / 2});
  boss.finish();
}

void swim(Query<Swimmer&, const Boss&, const Target&, const Pose&, Velocity&, Without<Arriving>> heads,
          Query<With<Rock>> rocks, Res<Run> run, Res<Tuning> tuning, Res<Field> field, ResMut<Dice> dice,
          Commands& commands) {
  for (auto [swimmer, boss, target, pose, velocity] : heads) {
    const Vec2 ahead = direction(pose.heading);
    velocity = {ahead * (swimmer.speed * (1 + phase_speed * static_cast<float>(boss.phase))),
                winding * sine(tau * share(static_cast<int>(run->tick % winding_period), winding_period))};
    if (boss.phase == 2 && target.found)
      velocity.spin = cross(ahead, target.offset) > 0 ? hunting_turn : -hunting_turn;
    if (--swimmer.shed_wait > 0 || rocks.size() >= most_shed) continue;
    swimmer.shed_wait = shedding_gap;
    const Vec2 out = left_of(ahead) * dice->sign();
    const Rock rock{dice->chance(0.4F) ? Material::Ice : Material::Stone, RockSize::Medium};
    commands.spawn(make_rock(rock, field->wrap(pose.position + out * (flank + tuning->boss_growth(5))),
                             out * 2.5F, *tuning, *dice),
                   Arriving{25});
  }
}

void drag_coils(World& world) {
  const auto& field = world.resource<Field>();
  const float gap = coil_gap * world.resource<Tuning>().enemies.boss_scale;
  for (const auto [head] : world.query<Entity, With<Swimmer>>()) {
    Vec2 leader = world.get<const Pose>(head)->position;
    for (const Entity coil : world.children(head)) {
      Pose& pose = *world.get<Pose>(coil);
      const Vec2 ahead = field.offset(pose.position, leader);
      // A gap closes gently. Its Velocity, which only tells how it last moved, must not move it again.
      const float slack = std::min(length(ahead) - gap, 0.8F);
      pose = {field.wrap(pose.position + unit(ahead) * slack), angle_of(ahead)};
      *world.get<Velocity>(coil) = {};
      leader = pose.position;
    }
  }
}

}  // namespace

constexpr Behaviour leviathan{spawn_leviathan,
                              [](App& app) { app.add_systems<swim, drag_coils>(Stage::Behaviour); }};

}  // namespace shardwake::game
