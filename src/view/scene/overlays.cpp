// What the inspector asks to see: every collider, and the selected entity.
#include "view/scene/painters.hpp"

namespace shardwake::view {

void draw_colliders(const World& world, Scene& scene) {
  const auto bodies = world.query<const game::Pose&, const game::PreviousPose&, const game::Body&>();
  const float line = 1.5F * scene.frame.pixel_ratio, scale = scene.camera.scale();
  const auto outline = [&](const game::Pose& pose, float radius, bool selected) {
    scene.camera.each_copy(pose.position, radius, [&](vec2 place) {
      const vec2 centre = scene.camera.projection().pixel(place);
      if (!selected) {
        scene.list.hud.add(ring(centre, radius * scale, line, 0, palette::good, 0.7F));
        return;
      }
      const Sprite whole = ring(centre, radius * scale * 1.2F + 5 * line, 1.6F * line, 0, palette::gold);
      for (int side = 0; side < 4; ++side) scene.list.hud.add(arc(whole, pi * (0.25F + 0.5F * side), 0.16F));
    });
  };

  if (const auto selected = bodies.get(scene.frame.selected)) {
    const auto [now, before, body] = *selected;
    outline(scene.pose(before, now), body.radius, true);
  }
  if (!scene.frame.show_colliders) return;
  for (const auto [now, before, body] : bodies) outline(scene.pose(before, now), body.radius, false);
}

}  // namespace shardwake::view
