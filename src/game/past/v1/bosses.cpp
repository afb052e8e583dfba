// Three bosses that come apart from the outside in.
#include "game/mechanics/bosses.hpp"
#include "game/mechanics/rocks.hpp"
#include "game/past/v1/v1.hpp"

namespace shardwake::game::v1 {
namespace {

struct RockThrower {};

void hurl_rocks(Query<const Attack&, const Warning&, const Pose&, const Body&, With<RockThrower>> throwers,
                Query<With<Rock>> rocks, Res<Tuning> tuning, Res<Field> field, ResMut<Dice> dice,
                Commands& commands) {
  constexpr uint32_t crowded = 30;
  for (const auto [attack, warning, pose, body] : throwers) {
    if (!attack.firing || rocks.size() >= crowded) continue;
    for (const float side : {-0.5F, 0.0F, 0.5F}) {
      const Vec2 way = direction(warning.heading + side * attack.weapon.arc);
      const Rock rock{side == 0 ? Material::Volatile : Material::Ice, RockSize::Small};
      const Vec2 start = field->wrap(pose.position + way * body.radius);
      // Arriving carries it out past the boss's own arms.
      commands.spawn(make_rock(rock, start, way * attack.weapon.speed, *tuning, *dice), Arriving{20});
    }
  }
}

/// A turning fortress with four plates, and a turret on each. Its core fires rings of shots.
void spawn_warden(Launch& launch, const Species& species) {
  BossBuilder boss(launch, species);
  for (const float angle : {0.0F, pi / 2, pi, -pi / 2})
    boss.add(boss.add(boss.core(), "warden_plate", angle, 9.6F), "warden_turret", 0, 4.4F);
  boss.finish();
}

/// Three jointed arms with a turret on each. Its core hurls rocks.
void spawn_foundry(Launch& launch, const Species& species) {
  BossBuilder boss(launch, species);
  for (const float angle : {0.0F, tau / 3, -tau / 3}) {
    const auto upper = boss.add(boss.core(), "foundry_arm", angle, 10);
    const auto lower = boss.add(upper, "foundry_arm", 0, 5.2F);
    boss.add(lower, "foundry_turret", 0, 4.6F);
    launch.commands.insert(upper.entity, Sway{angle, 0.45F});
    launch.commands.insert(lower.entity, Sway{0, 0.6F});
  }
  launch.commands.insert(boss.core().entity, RockThrower{});
  boss.finish();
}

/// A gravity well inside a ring of six plates. Three spires snipe, and the core fires spirals.
void spawn_maw(Launch& launch, const Species& species) {
  BossBuilder boss(launch, species);
  for (int i = 0; i < 6; ++i) {
    const auto plate = boss.add(boss.core(), "maw_plate", wrap_angle(tau * share(i, 6)), 10.8F);
    if (i % 2 == 0) boss.add(plate, "maw_spire", 0, 4.8F);
  }
  launch.commands.insert(boss.core().entity, GravityWell{.pull = 30, .reach = 62});
  boss.finish();
}

}  // namespace

constexpr Behaviour warden{spawn_warden, bosses_plugin};
constexpr Behaviour foundry{spawn_foundry, [](App& app) { app.add_systems<hurl_rocks>(Stage::Behaviour); }};
constexpr Behaviour maw{spawn_maw, bosses_plugin};

}  // namespace shardwake::game::v1
