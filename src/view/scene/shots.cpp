// What flies. The three kinds differ in shape as well as colour: a laser is a long needle, a shard a tumbling
// ember, and an enemy's shot a black ball with barbs, drawn last of all so that nothing can hide it.
#include <algorithm>

#include "view/scene/painters.hpp"
#include "view/scene/rock_looks.hpp"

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

// Each family's shards have a shape and a wake of their own. `heat` falls to 0 as one ends.
void draw_family_shard(Scene& scene, vec2 place, vec2 wake, float heat, float spin) {
  const vec3 colour = scene.kit.colour * heat, deep = scene.kit.colour * colour;
  const vec2 ahead = unit(-wake);

  auto& above = scene.list.above;
  switch (scene.kit.family) {
    case Family::Shatter:
      above.add(tailed(beam(place + wake * 1.1F, place, 0.04F, 0.6F, deep * 1.8F)));
      return add_polygon(above, place, 0.8F, 3, spin, 0.3F, colour * 2.0F + 0.2F * heat);
    case Family::Frost:
      above.add(tailed(beam(place + wake, place, 0, 1.7F, deep * 0.8F)));
      return add_star(above, place, 1.2F, 6, spin, 0.16F, colour * 2.0F);
    case Family::Ember:
      above.add(tailed(beam(place + wake * 0.8F, place, 0.4F, 1.8F, vec3(1.8F, 0.42F, 0.03F) * heat)));
      return above.add(tailed(beam(place - ahead * 3.0F, place, 0.5F, 0.7F, vec3(4, 2.2F, 0.4F) * heat)));
    case Family::Iron:
      for (const float side : {-0.55F, 0.55F})
        above.add(tailed(
            beam(place + wake + left_of(ahead) * side, place + left_of(ahead) * side, 0.06F, 0.15F, deep)));
      return above.add(beam(place - ahead * 1.3F, place, 0.9F, 0.3F, colour * 1.3F));
    case Family::Swarm:
      for (const float behind : {0.0F, 0.25F, 0.5F})
        add_chevron(above, place + wake * behind, ahead * (1.1F - behind), deep * (2.2F - 3.6F * behind));
      return;
    case Family::None: return;
  }
}

// The mark of a shot that hurts: a light, barbed ring round a black middle. Whatever is harmless or worth
// catching is lightest in its middle, so no colour is needed to tell them apart.
void draw_barbed_ball(Scene& scene, vec2 place, float least_radius, vec2 heading, vec3 colour) {
  const float radius = std::max(least_radius, 4.2F * scene.frame.pixel_ratio / scene.camera.scale());
  auto& above = scene.list.above;
  for (const vec2 way : {heading + left_of(heading), heading - left_of(heading)})
    above.add(beam(place - way * (radius * 1.3F), place + way * (radius * 1.3F), radius * 0.3F,
                   radius * 0.25F, colour * 1.6F + 0.15F));
  above.add(disc(place, radius, colour * 1.6F + 0.3F));
  above.add(disc(place, radius * 0.62F, vec3(0)));
}

void draw_cannonballs(const World& world, Scene& scene) {
  for (const auto [entity, shot, now, before, velocity, body, lifetime] : shots_of<game::Kind>(world)) {
    const RockLook& iron = look_of(game::Material::Iron);
    const float radius = body.radius * saturate(lifetime.left() * 6);
    scene.camera.each_copy(scene.pose(before, now).position, 20, [&](vec2 place) {
      scene.list.below.add(tailed(beam(place + wake_of(scene, velocity, lifetime, 0.2F), place, radius,
                                       radius, palette::brass * 0.8F)));
      scene.list.above.add(arc(ring(place, radius, 0.25F, 0.8F, palette::brass * 2.0F), now.heading, 0.5F));
      scene.assets.add_shape(scene.list, iron.family.shape(entity.index), 2,
                             {.position = {place, 0},
                              .scale = radius * 0.8F,
                              .rotation = turn_about({0.6F, 0.64F, 0.48F}, tau * scene.cycle(2)),
                              .tint = palette::brass,
                              .glow = palette::brass * 2.0F,
                              .finish = {.gloss = 0.6F, .metal = 0.6F, .veins = 0.4F}});
    });
  }
}

}  // namespace

void draw_lasers(const World& world, Scene& scene) {
  const auto lasers = shots_of<game::Laser>(world);
  const float girth = scene.kit.has("heavy_lasers") ? 2 : 1;
  std::optional<vec3> element;
  if (scene.kit.family == Family::Swarm) element = palette::swarm;
  if (scene.kit.has("frost_lasers")) element = palette::frost;
  if (scene.kit.has("incendiary")) element = palette::blaze;
  for (const auto [entity, shot, now, before, velocity, body, lifetime] : lasers) {
    const vec3 colour = element.value_or(palette::of_player(std::max<int>(shot.credit.player, 0)));
    const vec2 wake = wake_of(scene, velocity, lifetime, 0.042F);
    const float fade = saturate(static_cast<float>(lifetime.ticks) / 5);
    scene.camera.each_copy(scene.pose(before, now).position, 10, [&](vec2 place) {
      scene.list.above.add(
          tailed(beam(place + wake * 1.3F, place, 0.1F, 1.0F, colour * colour, fade), 0.85F));
      scene.list.above.add(
          tailed(beam(place + wake, place, 0.22F * girth, 0.2F, colour * 3.0F + 1.0F, fade), 0.85F));
      scene.light(place, 14, colour, 2.2F * fade);
    });
  }
}

void draw_shards(const World& world, Scene& scene) {
  const auto shards = shots_of<game::Shard>(world);
  // In a Duel they wreck a rival, so each shows whose it is, and those of rivals elsewhere are barbed.
  const bool owned = scene.standing.mode == game::Mode::Duel;
  draw_cannonballs(world, scene);
  for (const auto [entity, shot, now, before, velocity, body, lifetime] : shards) {
    const vec2 position = scene.pose(before, now).position, wake = wake_of(scene, velocity, lifetime, 0.15F);
    const float heat = saturate(lifetime.left() * 3);
    const float spin = tau * scene.cycle(2, 0.37F * static_cast<float>(entity.index % 64));
    const vec3 colour = owned && shot.credit.player != game::no_player
                            ? palette::of_player(shot.credit.player)
                            : glm::mix(palette::ember, palette::gold, lifetime.left());
    scene.camera.each_copy(position, 12, [&](vec2 place) {
      if (scene.kit.family != Family::None) {
        scene.light(place, 10, scene.kit.colour, 2 * heat);
        return draw_family_shard(scene, place, wake, heat, spin);
      }
      scene.list.above.add(tailed(
          beam(place + wake, place, 0.05F, 1.3F, owned ? colour * colour : vec3(0.9F, 0.2F, 0.03F), heat)));
      scene.list.above.add(
          tailed(beam(place + wake * 0.75F, place, 0.22F, 0.3F, colour * colour * 3.5F, heat)));
      const MeshInstance ember{.position = {place, 0},
                               .scale = body.radius * (0.3F + 0.4F * heat),
                               .rotation = turn_about({0.6F, 0.64F, 0.48F}, spin),
                               .tint = colour,
                               .glow = colour * colour * (3 * heat),
                               .rim = colour,
                               .finish = {.veins = 4}};
      if (owned && shot.credit.player != game::no_player && !scene.frame.is_local(shot.credit.player))
        draw_barbed_ball(scene, place, body.radius, direction(spin), colour * heat);
      else
        scene.assets.add_shape(scene.list, splintered_rocks.shape(entity.index), 0, ember);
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
      draw_barbed_ball(scene, place, radius * 1.1F, unit(velocity.linear), palette::danger);
      scene.light(place, 11, palette::danger, 2.2F);
    });
  }
}

}  // namespace shardwake::view
