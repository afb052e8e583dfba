// What flies. The three kinds differ in shape as well as colour: a laser is a long needle, a shard a tumbling
// ember, and an enemy's shot a ringed ball, drawn last of all and on a dark disc so that nothing can hide it.
#include <algorithm>

#include "view/scene/painters.hpp"

namespace shardwake::view {
namespace {

template <typename Kind>
auto shots_of(const World& world) {
  return world.query<ecs::Entity, const game::Projectile&, const game::Pose&, const game::PreviousPose&,
                     const game::Velocity&, const game::Body&, const game::Lifetime&, With<Kind>>();
}

// The path of the last `seconds`, or less if the shot is younger than that.
vec2 wake_of(const Scene& scene, const game::Velocity& velocity, const game::Lifetime& lifetime,
             float seconds) {
  const float age =
      (static_cast<float>(lifetime.total - lifetime.ticks - 1) + scene.frame.alpha) / game::ticks_per_second;
  return -velocity.linear * std::clamp(age, 0.004F, seconds);
}

}  // namespace

void draw_lasers(const World& world, Scene& scene) {
  const auto lasers = shots_of<game::Laser>(world);
  for (const auto [entity, shot, now, before, velocity, body, lifetime] : lasers) {
    const vec3 colour = palette::of_player(std::max<int>(shot.credit.player, 0));
    const vec2 wake = wake_of(scene, velocity, lifetime, 0.042F);
    const float fade = saturate(static_cast<float>(lifetime.ticks) / 5);
    scene.camera.each_copy(scene.pose(before, now).position, 10, [&](vec2 place) {
      scene.list.above.add(
          tailed(beam(place + wake * 1.3F, place, 0.1F, 1.0F, colour * colour, fade), 0.85F));
      scene.list.above.add(tailed(beam(place + wake, place, 0.22F, 0.2F, colour * 3.0F + 1.0F, fade), 0.85F));
      scene.light(place, 14, colour, 2.2F * fade);
    });
  }
}

void draw_shards(const World& world, Scene& scene) {
  const auto shards = shots_of<game::Shard>(world);
  for (const auto [entity, shot, now, before, velocity, body, lifetime] : shards) {
    const vec2 position = scene.pose(before, now).position, wake = wake_of(scene, velocity, lifetime, 0.15F);
    const float heat = saturate(lifetime.left() * 3);
    const vec3 colour = glm::mix(palette::ember, palette::gold, lifetime.left());
    scene.camera.each_copy(position, 12, [&](vec2 place) {
      scene.list.above.add(tailed(beam(place + wake, place, 0.05F, 1.3F, {0.9F, 0.2F, 0.03F}, heat)));
      scene.list.above.add(
          tailed(beam(place + wake * 0.75F, place, 0.22F, 0.3F, colour * colour * 3.5F, heat)));
      const MeshInstance ember{
          .position = {place, 0},
          .scale = body.radius * (0.3F + 0.4F * heat),
          .rotation = turn_about({0.6F, 0.64F, 0.48F},
                                 tau * scene.cycle(2, 0.37F * static_cast<float>(entity.index % 64))),
          .tint = colour,
          .glow = colour * colour * (3 * heat),
          .rim = colour,
          .finish = {.veins = 4}};
      scene.assets.add_rock(scene.list, splintered_rocks.shape(entity.index), 0, ember);
      scene.light(place, 10, palette::ember, 2.5F * heat);
    });
  }
}

void draw_enemy_shots(const World& world, Scene& scene) {
  const auto shots = shots_of<game::EnemyShot>(world);
  for (const auto [entity, shot, now, before, velocity, body, lifetime] : shots) {
    const float radius =
        std::max({body.radius * 1.25F, 0.7F, 3.5F * scene.frame.pixel_ratio / scene.camera.scale()});
    const vec2 wake = wake_of(scene, velocity, lifetime, 0.11F);
    scene.camera.each_copy(scene.pose(before, now).position, 9, [&](vec2 place) {
      Sprite shade = disc(place, radius * 1.2F, palette::space, 0.85F);
      shade.blur = radius * 1.5F;
      scene.list.above.add(shade);
      scene.list.above.add(
          tailed(beam(place + wake, place, radius * 0.5F, radius * 1.6F, palette::danger, 0.9F)));
      scene.list.above.add(
          ring(place, radius * 0.85F, radius * 0.3F, radius * 0.9F, palette::danger * vec3(3, 1.2F, 1.5F)));
      scene.list.above.add(disc(place, radius * 0.5F, {3, 2.2F, 2.2F}));
      scene.light(place, 11, palette::danger, 2.2F);
    });
  }
}

}  // namespace shardwake::view
