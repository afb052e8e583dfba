// Enemies and the parts of bosses, and the warnings that they give.
#include <algorithm>
#include <glm/common.hpp>

#include "view/scene/painters.hpp"

namespace shardwake::view {
namespace {

// Brackets close on the place where something is about to be.
void draw_arrival(Scene& scene, vec2 place, float radius, float progress) {
  const Sprite whole = ring(place, radius * (2.2F - 0.9F * ease_out(progress)), 0.2F, 0.4F, palette::warning,
                            1.3F * saturate(progress * 6));
  for (int side = 0; side < 4; ++side)
    scene.list.above.add(arc(whole, pi * (0.25F + 0.5F * side + progress), 0.12F));
}

// What lasers cannot scratch wears a hexagon. Between a boss's phases every part is in a bubble.
void draw_resistance(Scene& scene, vec2 place, float radius, float heading,
                     const game::DamageResistance& resistance, float opacity) {
  constexpr vec3 steel{0.45F, 0.6F, 1};
  if (resistance.lasers == 0)
    add_polygon(scene.list.above, place, radius * 1.3F, 6, heading, 0.12F, steel * opacity);
  if (!resistance.sealed) return;
  Sprite seal = ring(place, radius * 1.3F + 0.6F, 0.16F, 0.5F, steel + 0.3F, 0.8F);
  seal.inner_blur = radius * 0.9F;
  scene.list.above.add(seal);
}

// A borer shows from a burrow in the top of its rock.
void draw_burrow(Scene& scene, vec2 place, float radius, float opacity) {
  for (int side = 0; side < 3; ++side)
    scene.list.above.add(arc(ring(place, radius * 1.7F, 0.22F, 0.5F, palette::danger * 2.0F, opacity),
                             tau * scene.cycle(0.2F, share(side, 3)), 0.22F));
}

}  // namespace

void draw_enemies(const World& world, Scene& scene) {
  const auto enemies =
      world.query<const game::Kind&, const game::Pose&, const game::PreviousPose&, const game::Body&,
                  const game::Health*, const game::Veil*, const game::Arriving*, const game::Warning*,
                  const game::Armoured*, const ecs::Parent*, const game::DamageResistance*,
                  const game::Nesting*, const game::Boss*, With<game::Enemy>>();
  for (const auto [kind, now, before, body, health, veil, arriving, warning, armoured, parent, resistance,
                   nest, boss] : enemies) {
    const Craft& look = look_of(kind.id).craft;
    const game::Pose pose = scene.pose(before, now);
    const float arrived = arriving != nullptr ? arriving->progress() : 1,
                seen = veil != nullptr ? veil->visibility : 1;
    MeshInstance mesh{.scale = body.radius * look.overhang,
                      .rotation = facing(pose.heading + tau * scene.cycle(look.spin)),
                      .glow = vec3(0.9F + (warning != nullptr ? 2 * warning->progress : 0)),
                      .rim = palette::warning * (scene.settings.high_contrast ? 3.0F : 1.1F),
                      .opacity = seen * square(arrived)};
    if (health != nullptr) mesh.flash = scene.hurt_flash(*health) * std::min(1.0F / body.radius, 0.5F);
    const float halo = body.radius * 1.8F + 3;
    const float harm = health != nullptr ? 1 - share(health->points, health->max) : 0;
    const bool plated = resistance != nullptr && resistance->lasers == 0 && !look.plated.empty();
    if (boss != nullptr) {
      mesh.glow *= 1 + 0.6F * static_cast<float>(boss->phase);
      mesh.position = {pose.position, 0};
      scene.wrecks.last_boss = mesh;
    }

    scene.camera.each_copy(pose.position, halo + body.radius, [&](vec2 place) {
      mesh.position = {place, nest != nullptr ? 7 : look.height};
      if (mesh.opacity > 0.01F) scene.add_model(plated ? look.plated : model_of(kind.id), mesh);
      if (!look.mount.empty()) {
        MeshInstance mount = mesh;
        mount.position.z = -0.5F;
        mount.scale = body.radius * 2;
        mount.rotation = facing(angle_of(scene.field.offset(before.position, now.position)));
        scene.add_model(look.mount, mount);
      }
      if (resistance != nullptr)
        draw_resistance(scene, place, body.radius, pose.heading, *resistance, mesh.opacity);
      if (kind.id == "mine")  // black in the middle, as an enemy's shot is
        scene.list.above.add(disc(place, body.radius * 0.56F, vec3(0), mesh.opacity));
      if (nest != nullptr) draw_burrow(scene, place, body.radius, mesh.opacity);
      scene.list.below.add(glow(place, halo, palette::danger, 0.22F * mesh.opacity));
      if (arriving != nullptr && parent == nullptr) draw_arrival(scene, place, body.radius, arrived);
      if (seen < 1)
        scene.list.ripples.add({place, body.radius * (0.8F + 0.3F * scene.pulse(1.1F)), 0.5F * (1 - seen)});
      // What cannot be hurt yet wears a skin of light.
      if (armoured != nullptr) {
        Sprite skin =
            ring(place, body.radius * 1.16F, 0.05F, 0.2F, vec3(0.45F, 0.6F, 1), 0.12F * mesh.opacity);
        skin.inner_blur = body.radius * 0.18F;
        scene.list.above.add(skin);
      }
      const vec2 back = -direction(pose.heading) * mesh.scale;
      if (look.engine > 0)
        scene.list.below.add(
            tailed(beam(place + back * (0.8F + look.engine * (0.85F + 0.15F * scene.pulse(17))),
                        place + back * 0.8F, 0.35F, 1.1F, palette::ember * 2.5F, mesh.opacity)));
    });

    if (harm > 0.5F && seen > 0.5F)
      for (int left = scene.due(14 * harm); left > 0; --left)
        scene.particles.add({.kind = Particle::Smoke,
                             .position = pose.position + scene.dice.on_circle() * body.radius * 0.8F,
                             .velocity = scene.dice.on_circle() * 3.0F,
                             .life = 1.1F,
                             .size = 3,
                             .colour = vec3(0.08F),
                             .heat = 0.7F});
  }
}

// An aimed attack shows its line of fire, which sharpens as the shot nears. Any other is a ring that closes
// in.
void draw_warnings(const World& world, Scene& scene) {
  const auto threats = world.query<const game::Warning&, const game::Pose&, const game::PreviousPose&,
                                   const game::Body&, Without<game::Squall>>();
  for (const auto [warning, now, before, body] : threats) {
    if (warning.progress <= 0) continue;
    const float progress = saturate(warning.progress), shown = saturate(progress * 4);
    const vec2 aim = direction(warning.heading);
    scene.camera.each_copy(
        scene.pose(before, now).position, warning.reach + body.radius * 3, [&](vec2 place) {
          if (warning.reach > 0) {
            const vec2 muzzle = place + aim * body.radius * 1.2F, end = place + aim * warning.reach;
            scene.list.above.add(tailed(beam(end, muzzle, 0.12F + 0.14F * progress, 0, palette::warning,
                                             shown * (0.7F + 1.6F * progress)),
                                        0.6F));
            scene.list.above.add(
                tailed(beam(end, muzzle, 0, 2.2F - 1.5F * progress, palette::danger, 0.16F * shown), 0.6F));
            scene.list.above.add(glow(muzzle, 1 + 2 * progress, palette::danger * 5.0F, progress));
          } else {
            Sprite closing = ring(place, body.radius * 1.15F + (3 + body.radius * 0.5F) * (1 - progress),
                                  0.2F, 0.9F, palette::warning, shown * (0.5F + progress));
            scene.list.above.add(closing);
          }
          scene.light(place, body.radius + 12, palette::danger, 2.5F * progress);
        });
  }
}

}  // namespace shardwake::view
