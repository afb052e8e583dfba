// The saucer zigzags across the field. Voyage's stays until it is shot down; Classic's two leave at the far
// side.
#include "game/enemies/enemies.hpp"
#include "game/run/run.hpp"

namespace shardwake::game {
namespace {

constexpr Voice saucer_voice{"saucer", "saucer_warning", "saucer_shot", "enemy_death"};
constexpr float saucer_spin = 2.5F;

void zigzag(Query<Zigzag&, Velocity&> saucers, ResMut<Dice> dice) {
  for (auto [course, velocity] : saucers) {
    velocity.linear.x = approach(velocity.linear.x, course.speed, 0.5F);
    if (--course.timer > 0) continue;
    course.timer = dice->between(seconds(0.8), seconds(2));
    velocity.linear.y = course.speed * 0.7F * static_cast<float>(dice->between(-1, 1));
  }
}

}  // namespace

void spawn_saucer(Launch& launch) {
  const EnemyTuning& kind = launch.tuning.enemies.saucer;
  const float speed = kind.speed * launch.random.sign();
  launch.commands.spawn(enemy(launch, kind, "saucer", saucer_voice, {{}, saucer_spin}),
                        Zigzag{speed, seconds(1)});
}

void spawn_classic_saucer(Launch& launch, bool small, float error) {
  EnemyTuning kind = small ? launch.tuning.enemies.small_saucer : launch.tuning.enemies.large_saucer;
  kind.weapon.error *= error;
  Voice voice = saucer_voice;
  if (small) voice.loop = "small_saucer";
  const float speed = launch.position.x < 0 ? kind.speed : -kind.speed;
  const int crossing = static_cast<int>(2 * std::abs(launch.position.x) / kind.speed * ticks_per_second);
  launch.commands.spawn(enemy(launch, kind, "saucer", voice, {{speed, 0}, saucer_spin}),
                        Zigzag{speed, seconds(1)}, Lifetime{crossing});
}

void saucer_plugin(App& app) { app.add_systems<zigzag>(Stage::Input); }

}  // namespace shardwake::game
