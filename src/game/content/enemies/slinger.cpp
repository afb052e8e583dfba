// The slinger whirls a lump of iron about itself, and lets it fly at where a ship will be.
#include "game/content/content.hpp"
#include "game/mechanics/enemies.hpp"
#include "game/mechanics/retinue.hpp"

namespace shardwake::game {
namespace {

struct Slinger {
  float angle = 0;
};
ECS_REFLECT(Slinger, angle);

constexpr float sling_length = 8.5F, idle_whirl = 2, full_whirl = 6;

void spawn_slinger(Launch& launch, const Species& species) {
  const Prowl path = prowling(launch, species);
  launch.commands.spawn(enemy(launch, species), path, Slinger{},
                        Retinue{.regrowth = seconds(1), .count = 1, .wait = species.arrival});
}

void sling_rocks(Query<Entity, Slinger&, Retinue&, const Attack&, const Warning&, const Pose&> slingers,
                 HeldRocks rocks, Res<Field> field, Commands& commands) {
  for (auto [entity, slinger, sling, attack, warning, pose] : slingers) {
    slinger.angle =
        wrap_angle(slinger.angle + (warning.progress > 0 ? full_whirl : idle_whirl) * tick_seconds);
    sling.places[0] = {direction(slinger.angle) * sling_length, Material::Iron};
    if (!attack.firing) continue;
    // It joins the line that the warning showed, half way along.
    const Vec2 mark = field->wrap(pose.position + direction(warning.heading) * (attack.weapon.range / 2));
    release(entity, rocks, commands,
            [&, speed = attack.weapon.speed](Vec2 from) { return unit(field->offset(from, mark)) * speed; });
  }
}

}  // namespace

constexpr Behaviour slinger{spawn_slinger, [](App& app) {
                              app.add_plugin(retinue_plugin).add_systems<sling_rocks>(Stage::Behaviour);
                            }};

}  // namespace shardwake::game
