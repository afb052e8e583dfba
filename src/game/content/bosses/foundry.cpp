// The Foundry casts rocks at a ship in single file, and a lance down the file sends them all back as shards.
// Each phase adds a file, and the last leads each with iron.
#include "game/content/content.hpp"
#include "game/mechanics/bosses.hpp"
#include "game/mechanics/rocks.hpp"

namespace shardwake::game {
namespace {

struct Caster {};

constexpr int file_rocks = 5;
constexpr uint32_t most_cast = 36;
constexpr float file_spacing = 6.4F;

void spawn_foundry(Launch& launch, const Species& species) {
  BossBuilder boss(launch, species);
  for (const float angle : {0.0F, tau / 3, -tau / 3}) {
    const auto arm = boss.add(boss.core(), "foundry_arm", angle, 10);
    boss.add(arm, "foundry_turret", 0, 4.8F);
    launch.commands.insert(arm.entity, Sway{angle, 0.45F});
  }
  launch.commands.insert(boss.core().entity, Caster{});
  boss.finish();
}

void cast_files(
    Query<const Attack&, const Warning&, const Boss&, const Pose&, const Body&, With<Caster>> foundries,
    Query<With<Rock>> rocks, Res<Tuning> tuning, Res<Field> field, ResMut<Dice> dice, Commands& commands) {
  for (const auto [attack, warning, boss, pose, body] : foundries) {
    if (!attack.firing || rocks.size() >= most_cast) continue;
    for (int file = 0; file <= boss.phase; ++file) {
      const int aside = (file + 1) / 2 * (file % 2 == 0 ? 1 : -1);
      const Vec2 way = direction(warning.heading + attack.weapon.arc * static_cast<float>(aside));
      for (int place = 0; place < file_rocks; ++place) {
        const bool leads = place == file_rocks - 1;
        const Rock rock{leads && boss.phase == 2 ? Material::Iron : Material::Stone,
                        leads ? RockSize::Medium : RockSize::Small};
        // Arriving carries it out past the boss's own arms.
        const Vec2 start =
            field->wrap(pose.position + way * (body.radius + file_spacing * static_cast<float>(place)));
        commands.spawn(make_rock(rock, start, way * attack.weapon.speed, *tuning, *dice),
                       Arriving{50 - 5 * place});
      }
    }
  }
}

}  // namespace

constexpr Behaviour foundry{spawn_foundry, [](App& app) { app.add_systems<cast_files>(Stage::Behaviour); }};

}  // namespace shardwake::game
