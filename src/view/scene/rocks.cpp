// Rocks. Storm has thousands, so the loop over them all reads only positions and radii.
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "engine/render/quality_governor.hpp"
#include "view/scene/painters.hpp"
#include "view/scene/rock_looks.hpp"

namespace shardwake::view {
namespace {

int detail_for(float pixels, Quality quality) {
  if (quality == Quality::Low) pixels = std::min(pixels * 0.7F, 30.0F);
  if (quality == Quality::Medium) pixels *= 0.75F;
  int level = 0;
  for (const float limit : {3.0F, 7.0F, 16.0F, 36.0F}) level += pixels > limit ? 1 : 0;
  return level;
}

void draw_ore_crystals(Scene& scene, const MeshInstance& rock, Dice& dice) {
  for (int count = 0; count < 9; ++count) {
    const vec3 outward = dice.on_sphere();
    const vec4 upright = glm::normalize(vec4(-outward.y, outward.x, 0, 1.001F + outward.z));
    scene.add_model("crystal",
                    {.position = rock.position + rotate_by(rock.rotation, outward) * rock.scale * 0.86F,
                     .scale = rock.scale * dice.between(0.24F, 0.33F),
                     .rotation = compose(rock.rotation, upright),
                     .tint = palette::good,
                     .glow = vec3(1.8F)});
  }
}

// No other rock has an outline, so it is found by shape as well as by light.
void mark_keystone(Scene& scene, vec2 place, float radius, float heading) {
  const float pulse = scene.pulse(0.8F, heading);
  scene.list.below.add(glow(place, radius * 3, palette::gold, 0.25F + 0.15F * pulse));
  add_polygon(scene.list.below, place, radius * (1.62F + 0.1F * pulse), 4, heading, 0.22F,
              palette::gold * 1.5F);
}

void draw_rock(Scene& scene, const game::Rock& rock, game::Pose pose, float radius,
               const game::Health* health, const game::Arriving* arriving, const game::Lifetime* crumbling) {
  const RockLook& look = look_of(rock.material);
  // The game turns a rock about z. Here it turns as far about an axis of its own, and so tumbles.
  Dice dice(rock.variety);
  const vec3 axis = dice.on_sphere();
  const vec4 rest = glm::normalize(vec4{dice.between(-1, 1), dice.between(-1, 1), dice.between(-1, 1), 0.4F});
  const float warmth = dice.between(-0.1F, 0.1F), shade = dice.between(0.85F, 1.1F);
  MeshInstance mesh{.scale = radius,
                    .rotation = compose(turn_about(axis, pose.heading), rest),
                    .tint = look.tint * vec3(1 + warmth, 1, 1 - warmth) * shade,
                    .glow = look.veins,
                    .rim = scene.settings.high_contrast ? vec3(2.4F) : scene.backdrop.region().rim,
                    .finish = look.finish};
  if (rock.material == game::Material::Volatile) mesh.glow *= 0.7F + 0.6F * scene.pulse(0.9F, shade * 20);

  if (health != nullptr) {
    mesh.flash = 0.4F * scene.hurt_flash(*health);
    if (health->points < health->max && look.finish.veins == 0) {
      mesh.finish.veins = 0.08F + 0.25F * (1 - share(health->points, health->max));
      mesh.glow = {2, 0.4F, 0.04F};
    }
  }
  // A fresh fragment is still hot.
  const float heat = 1 - static_cast<float>(scene.standing.tick - rock.born_at) / 50;
  const bool fresh = rock.born_at != 0 && heat > 0 && scene.standing.phase != game::Phase::Over;
  if (fresh && mesh.finish.veins == 0) {
    mesh.finish.veins = 0.3F * heat;
    mesh.glow = look.spark * (3.2F * heat);
    mesh.tint *= 1 - 0.55F * heat;
  }
  if (arriving != nullptr) {
    mesh.scale *= 0.15F + 0.85F * ease_out(arriving->progress());
    mesh.tint *= 0.35F + 0.65F * square(arriving->progress());
  }
  if (crumbling != nullptr) {
    mesh.tint *= 0.3F + 0.7F * crumbling->left();
    mesh.scale *= ease_out(share(crumbling->ticks, 14));
  }

  const float shrink = scene_scale(scene.list.quality, scene.list.width, scene.list.height);
  const int level = detail_for(radius * scene.camera.scale() * shrink, scene.list.quality);
  scene.camera.each_copy(pose.position, radius * rock_reach, [&](vec2 place) {
    mesh.position = {place, 0};
    scene.assets.add_shape(scene.list, look.family.shape(rock.variety), level, mesh);
    if (fresh) {  // a dark edge sets it off from the fire around it
      Sprite edge = disc(place, radius * 1.08F, palette::space, 0.85F * saturate(3 * heat));
      edge.blur = 1.6F;
      scene.list.below.add(edge);
    }
    if (rock.material == game::Material::Ore) {
      Dice spots = dice;
      draw_ore_crystals(scene, mesh, spots);
    }
    if (rock.material == game::Material::Volatile)
      scene.list.below.add(glow(place, mesh.scale * 2.3F, mesh.glow, 0.2F));
    if (rock.material == game::Material::Keystone) mark_keystone(scene, place, mesh.scale, pose.heading);
    if (arriving != nullptr)
      scene.list.below.add(ring(place, radius * (1.5F - 0.4F * arriving->progress()), 0.06F, 0, mesh.rim,
                                0.4F * sine(pi * std::min(arriving->progress(), 0.9F))));
  });
}

}  // namespace

void draw_rocks(const World& world, Scene& scene) {
  const auto rocks =
      world.query<const game::Rock&, const game::Pose&, const game::PreviousPose&, const game::Body&,
                  const game::Health*, const game::Arriving*, const game::Lifetime*, const game::Rubble*>();
  const Camera camera = scene.camera;  // a copy, which the compiler can keep in registers
  constexpr float tick_travel = 4;     // further than any rock moves between two ticks
  for (const auto [rock, pose, before, body, health, arriving, lifetime, rubble] : rocks)
    if (camera.sees(pose.position, body.radius * rock_reach + tick_travel))
      draw_rock(scene, rock, scene.pose(before, pose), body.radius, health, arriving,
                rubble != nullptr ? lifetime : nullptr);
}

// Each rock of a formation is tied to the next towards its keystone, and a spark runs out along the tie.
void draw_formations(const World& world, Scene& scene) {
  const auto rocks = world.query<const game::InFormation&, const game::Pose&, const game::PreviousPose&,
                                 const game::Arriving*>();
  for (const auto [rock, now, before, arriving] : rocks) {
    const auto inner = rocks.get(rock.inner);
    const auto* shape = world.get<game::Formation>(rock.formation);
    if (!inner || shape == nullptr || shape->broken_for > 0) continue;
    const vec2 position = scene.pose(before, now).position;
    const vec2 tie =
        scene.field.offset(position, scene.pose(std::get<2>(*inner), std::get<1>(*inner)).position);
    const float opacity = arriving != nullptr ? arriving->progress() : 1;
    scene.camera.each_copy(position, length(tie), [&](vec2 place) {
      scene.list.below.add(beam(place + tie, place, 0.16F, 0.9F, palette::gold, 0.42F * opacity));
      if (!scene.settings.reduced_motion)
        scene.list.below.add(
            glow(place + tie * (1 - scene.cycle(0.7F)), 1.1F, palette::gold * 1.5F, opacity));
    });
  }
}

}  // namespace shardwake::view
