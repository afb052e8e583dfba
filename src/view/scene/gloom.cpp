#include "view/scene/gloom.hpp"

#include "view/scene/painters.hpp"

namespace shardwake::view {

void Gloom::kindle(vec2 position) {
  lamps_[game::max_players + next_++ % (lamps_.size() - game::max_players)] = {position, 1};
}

void Gloom::advance(const World& world, const Scene& scene) {
  const float light = world.resource<game::Tuning>().wave.light;
  const bool night = light > 0 && scene.standing.phase == game::Phase::Fighting;
  if (night) reach_ = light;
  depth_ = approach(depth_, night ? 1 : 0, scene.first_frame ? 1 : 0.8F * scene.frame.seconds);
  for (Lamp& lamp : lamps_) lamp.strength = approach(lamp.strength, 0, 0.45F * scene.frame.seconds);
  for (const auto [ship, pose] : world.query<const game::Ship&, const game::Pose&>())
    lamps_[static_cast<size_t>(ship.player) % game::max_players] = {pose.position, 1};
}

float Gloom::light_at(const Scene& scene, vec2 position) const {
  float light = 1 - depth_;
  if (light == 1) return 1;
  for (const Lamp& lamp : lamps_)
    light = std::max(light, saturate(3 * (1 - scene.field.distance(lamp.position, position) / reach_)) *
                                saturate(2 * lamp.strength));
  return light;
}

void Gloom::draw(Scene& scene) const {
  if (depth_ == 0) return;
  const auto light = [&](vec2 place) { return light_at(scene, scene.camera.centre() + place); };
  const auto fade = [&](DrawList::Meshes& meshes) {
    for (MeshInstance& mesh : meshes.items()) mesh.opacity *= light(mesh.position);
  };
  for (DrawList::Meshes& level : scene.list.shapes) fade(level);
  fade(scene.list.models);
  for (Batch<Sprite>* sprites : {&scene.list.below, &scene.list.above})
    for (Sprite& sprite : sprites->items()) sprite.opacity *= light(sprite.centre);

  for (size_t ship = 0; ship < game::max_players; ++ship)
    if (const Lamp& lamp = lamps_[ship]; lamp.strength > 0)
      scene.camera.each_copy(lamp.position, reach_, [&](vec2 place) {
        scene.list.below.add(glow(place, reach_ * 1.15F, {0.05F, 0.075F, 0.11F}, depth_ * lamp.strength));
      });
}

void draw_gloom(const World& /*world*/, Scene& scene) { scene.gloom.draw(scene); }

}  // namespace shardwake::view
