#include "view/hud/hud.hpp"

namespace shardwake::view {
namespace {

void draw_hud(SceneRef stagehand) {
  Scene& scene = *stagehand->scene;
  const Pen pen(scene.list, scene.assets.font(), scene.frame);
  const bool curtained = !scene.frame.banner.empty();
  if (curtained) {
    scene.list.text.clear();  // labels in the world would show through
    draw_curtain(scene.frame, pen);
  }
  if (!scene.frame.hud) return;
  draw_readouts(scene, pen);
  if (!curtained && !scene.frame.paused) draw_messages(scene, pen);
}

}  // namespace

void hud_plugin(ecs::App& app) {
  app.add_plugin(minimap_plugin);
  app.add_systems<draw_hud>(Drawing::Hud);
}

}  // namespace shardwake::view
