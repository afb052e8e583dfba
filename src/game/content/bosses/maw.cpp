// The Maw is a well inside a ring of plates. It draws in streams of rock, and what it swallows mends it, so
// burst them on their way in. Each phase it pulls harder, and feeds from one more side.
#include "game/content/content.hpp"
#include "game/mechanics/bosses.hpp"
#include "game/mechanics/rocks.hpp"

namespace shardwake::game {
namespace {

struct Hunger {
  int wait = 0;
};
ECS_REFLECT(Hunger, wait);

constexpr GravityWell first_well{.pull = 14, .reach = 58};
constexpr int feeding_gap = seconds(3.2), stream_rocks = 5, swallow_heals = 5;
constexpr uint32_t most_fed = 30;
constexpr float stream_distance = 25, stream_spacing = 6.5F, infall_speed = 7, pull_gain = 4, gullet = 17;

void spawn_maw(Launch& launch, const Species& species) {
  BossBuilder boss(launch, species);
  for (int i = 0; i < 6; ++i) {
    const auto plate = boss.add(boss.core(), "maw_plate", wrap_angle(tau * share(i, 6)), 10.8F);
    if (i % 2 == 0) boss.add(plate, "maw_spire", 0, 4.8F);
  }
  launch.commands.insert(boss.core().entity, first_well, Hunger{});
  boss.finish();
}

void feed_maw(Query<Hunger&, GravityWell&, const Boss&, const Target&, const Pose&, Without<Arriving>> maws,
              Query<With<Rock>> rocks, Res<Tuning> tuning, Res<Field> field, ResMut<Dice> dice,
              Commands& commands) {
  for (auto [hunger, well, boss, target, pose] : maws) {
    well.pull = first_well.pull + pull_gain * static_cast<float>(boss.phase);
    if (--hunger.wait > 0 || rocks.size() >= most_fed) continue;
    hunger.wait = feeding_gap;
    const float first = angle_of(target.offset) + dice->spread(0.5F);
    for (int stream = 0; stream <= boss.phase; ++stream) {
      const Vec2 out = direction(first + tau * share(stream, boss.phase + 1));
      for (int place = 0; place < stream_rocks; ++place) {
        const Vec2 start = field->wrap(pose.position + out * (stream_distance + tuning->boss_growth(gullet) +
                                                              stream_spacing * static_cast<float>(place)));
        const Rock rock{place == 1 ? Material::Ice : Material::Stone,
                        place % 2 == 0 ? RockSize::Medium : RockSize::Small};
        commands.spawn(make_rock(rock, start, -out * infall_speed, *tuning, *dice), Arriving{30});
      }
    }
  }
}

/// The well would whirl rocks about too fast to aim at, so near it they sink at a steady pace.
void swallow_rocks(Query<Health&, const Pose&, With<Hunger>> maws,
                   Query<Entity, const Pose&, const Solid&, Velocity&, With<Rock>> rocks, Res<Field> field,
                   Res<Tuning> tuning, EventWriter<Fired> fired, Commands& commands) {
  for (auto [health, centre] : maws) {
    for (auto [rock, pose, solid, velocity] : rocks) {
      const float distance = field->distance(centre.position, pose.position);
      if (solid.side != Side::Rocks || distance > first_well.reach) continue;
      velocity.linear = capped(velocity.linear, infall_speed);
      if (distance > gullet + tuning->boss_growth(gullet)) continue;
      health.heal(swallow_heals);
      fired.send(
          {pose.position, angle_of(field->offset(pose.position, centre.position)), Side::Enemies, "swallow"});
      commands.despawn(rock);
    }
  }
}

}  // namespace

constexpr Behaviour maw{spawn_maw,
                        [](App& app) { app.add_systems<feed_maw, swallow_rocks>(Stage::Behaviour); }};

}  // namespace shardwake::game
