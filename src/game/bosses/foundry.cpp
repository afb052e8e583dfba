// The second boss has three jointed arms with a turret on each. Its core hurls rocks, which are as much use
// against it as against the ship.
#include "game/bosses/boss.hpp"
#include "game/rocks/rocks.hpp"
#include "game/run/run.hpp"

namespace shardwake::game {
namespace {

struct RockThrower {};

void hurl_rocks(Query<const Attack&, const Warning&, const Pose&, const Body&, With<RockThrower>> throwers,
                Query<With<Rock>> rocks, Res<Tuning> tuning, Res<ModeTuning> mode, Res<Field> field,
                ResMut<Dice> dice, Commands& commands) {
  constexpr uint32_t crowded = 30;
  for (const auto [attack, warning, pose, body] : throwers) {
    if (!attack.firing || rocks.size() >= crowded) continue;
    for (const float side : {-0.5F, 0.0F, 0.5F}) {
      const Vec2 way = direction(warning.heading + side * attack.weapon.arc);
      const Rock rock{side == 0 ? Material::Volatile : Material::Ice, RockSize::Small};
      const Vec2 start = field->wrap(pose.position + way * body.radius);
      // Arriving carries it out past the boss's own arms.
      commands.spawn(make_rock(rock, start, way * attack.weapon.speed, *tuning, *mode, *dice), Arriving{20});
    }
  }
}

}  // namespace

void spawn_foundry(Launch& launch) {
  BossBuilder boss(launch, launch.tuning.enemies.foundry, "foundry", -0.25F, "rock_launch");
  for (const float angle : {0.0F, tau / 3, -tau / 3}) {
    const auto upper = boss.add_armour(boss.core(), "arm", angle, 10);
    const auto lower = boss.add_armour(upper, "arm", 0, 5.2F);
    boss.add_gun(lower, "turret", 0, 4.6F, "turret_shot");
    launch.commands.insert(upper.entity, Sway{angle, 0.45F});
    launch.commands.insert(lower.entity, Sway{0, 0.6F});
  }
  launch.commands.insert(boss.core().entity, RockThrower{});
  boss.name("THE FOUNDRY");
}

void foundry_plugin(App& app) { app.add_systems<hurl_rocks>(Stage::Input); }

}  // namespace shardwake::game
