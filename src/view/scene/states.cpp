// What has befallen a thing: frost, fire, or a fuse that is running down.
#include "view/scene/painters.hpp"
#include "view/scene/rock_looks.hpp"

namespace shardwake::view {
namespace {

template <typename State>
auto things_with(const World& world) {
  return world
      .query<ecs::Entity, const State&, const game::Pose&, const game::PreviousPose&, const game::Body&>();
}

void draw_icicle(Scene& scene, vec2 place, float size, uint32_t seed) {
  const RockLook& ice = look_of(game::Material::Ice);
  scene.assets.add_shape(scene.list, ice.family.shape(seed), 1,
                         {.position = {place, 1.5F},
                          .scale = size,
                          .rotation = turn_about(Dice(seed).on_sphere(), 2),
                          .tint = palette::frost,
                          .glow = palette::frost * 0.35F,
                          .rim = palette::ink});
}

// Icicles cling to its edge and melt as it thaws. Its middle stays clear, since it can still hurt.
void draw_frozen(const World& world, Scene& scene) {
  for (const auto [entity, frozen, now, before, body] : things_with<game::Frozen>(world)) {
    const float left = saturate(static_cast<float>(frozen.ticks) / 30);
    const game::Pose pose = scene.pose(before, now);
    scene.camera.each_copy(pose.position, body.radius * 2, [&](vec2 place) {
      add_star(scene.list.below, place, body.radius * 1.3F + 2.4F, 6, 0.3F, 0.3F,
               palette::frost * (1.3F * left));
      for (uint32_t spike = 0; spike < 5; ++spike)
        draw_icicle(scene, place + direction(pose.heading + 0.7F + 1.25F * spike) * body.radius,
                    left * (0.5F + 0.08F * body.radius + 0.1F * (spike % 3)), entity.index + spike);
    });
  }
}

void draw_burning(const World& world, Scene& scene) {
  for (const auto [entity, fire, now, before, body] : things_with<game::Burning>(world)) {
    const vec2 position = scene.pose(before, now).position;
    scene.camera.each_copy(position, body.radius * 2, [&](vec2 place) {
      for (int tongue = 0; tongue < 7; ++tongue) {
        const float phase = 0.143F * static_cast<float>(tongue), lick = scene.pulse(2.3F, 3 * phase);
        const vec2 out = direction(tau * phase + static_cast<float>(entity.index));
        const vec2 root = place + out * body.radius * 0.8F;
        scene.list.above.add(tailed(beam(root + (out + left_of(out) * 0.5F) * (1.6F + 1.6F * lick), root,
                                         0.2F, 1.1F, {3, 0.75F, 0.06F})));
      }
      scene.light(place, body.radius + 7, palette::blaze, 2);
    });
  }
}

// A blast to come is a spark with a fuse round it. A squall has its own warning.
void draw_fuses(const World& world, Scene& scene) {
  constexpr int shortest_shown = 12;
  for (const auto [charge, lifetime] :
       world.query<const game::Charge&, const game::Lifetime&, Without<game::Squall>>()) {
    if (lifetime.total < shortest_shown) continue;
    scene.camera.each_copy(charge.blast.position, 4, [&](vec2 place) {
      scene.list.below.add(
          arc(ring(place, 2.2F, 0.22F, 0.3F, palette::blaze * 1.6F), pi / 2, lifetime.left()));
      scene.list.below.add(glow(place, 2.6F - lifetime.left(), palette::blaze * 4.0F));
    });
  }
}

void draw_ice_plates(const World& world, Scene& scene) {
  for (const auto [entity, plates, now, before, body] : things_with<game::IcePlates>(world))
    scene.camera.each_copy(scene.pose(before, now).position, 8, [&](vec2 place) {
      for (int plate = 0; plate < plates.count; ++plate) {
        const float angle = tau * scene.cycle(0.25F, 0.5F * static_cast<float>(plate));
        const float radius = body.radius * 2.7F;
        scene.list.above.add(arc(ring(place, radius, 0.45F, 0.3F, palette::frost), angle, 0.16F));
        draw_icicle(scene, place + direction(angle) * radius, 0.9F, plate);
      }
    });
}

}  // namespace

void draw_states(const World& world, Scene& scene) {
  if (scene.standing.has.plain_effects) return;
  for (const Painter paint : {draw_frozen, draw_burning, draw_fuses, draw_ice_plates}) paint(world, scene);
}

}  // namespace shardwake::view
