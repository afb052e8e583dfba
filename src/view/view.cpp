#include "view/view.hpp"

#include <algorithm>

#include "game/game.hpp"
#include "view/scene/scene.hpp"

namespace shardwake::view {
namespace {

constexpr float longest_frame = 0.25F;  // after a stall, effects go on from where they were

void begin_drawing(Res<game::Field> field, Res<game::Viewport> viewport, Res<game::Hud> hud,
                   Res<game::Config> config, SceneRef stagehand) {
  Scene& scene = *stagehand->scene;
  scene.field = *field;
  scene.viewport = *viewport;
  scene.hud = *hud;
  scene.mode = config->mode;
  scene.time += scene.frame.seconds;
  scene.flashes.advance(scene.frame.seconds);
  scene.moment.edge_glow *= std::exp(-4.5F * scene.frame.seconds);
  scene.camera.follow(scene.frame, *field, *viewport,
                      scene.settings.reduced_motion ? 0 : scene.settings.shake);

  DrawList& list = scene.list;
  list.clear();
  list.width = std::max(scene.frame.width, 1);
  list.height = std::max(scene.frame.height, 1);
  list.quality = scene.settings.quality;
  list.projection = scene.camera.projection();
  list.visible = scene.camera.visible();
  list.window = scene.camera.window();
  scene.lights = {};
  scene.backdrop.draw(scene);
}

void finish_drawing(SceneRef stagehand) {
  Scene& scene = *stagehand->scene;
  for (const Light& light : scene.lights)
    if (light.strength > 0) scene.list.lights.add(light);
  scene.list.edge_glow = scene.moment.edge_glow;
  scene.moment.first_frame = false;
}

void picture_plugin(ecs::App& app) {
  app.add_sets<Drawing::Begin, Drawing::Events, Drawing::Effects, Drawing::Bodies, Drawing::Threats,
               Drawing::Labels, Drawing::Hud, Drawing::Overlays, Drawing::End>(ecs::Schedule::Frame);
  app.add_systems<begin_drawing>(Drawing::Begin);
  for (const auto plugin : {wells_plugin, bursts_plugin, rocks_plugin, loot_plugin, enemies_plugin,
                            ships_plugin, shots_plugin, labels_plugin, hud_plugin, overlays_plugin})
    app.add_plugin(plugin);
  app.add_systems<finish_drawing>(Drawing::End);
}

}  // namespace

View::View(const AssetStore& assets) : scene_(std::make_unique<Scene>(assets)) {}
View::~View() = default;

void View::attach(game::Game& game) {
  game_ = &game;
  game.app().insert_transient(Stagehand{scene_.get()});
  game.app().add_plugin(picture_plugin);
  reset();
}

void View::reset() { scene_->moment = {}; }

const DrawList& View::draw(const Frame& frame) {
  scene_->frame = frame;
  scene_->frame.seconds = std::clamp(frame.seconds, 0.0F, longest_frame);
  scene_->settings = settings;
  scene_->prompts = &prompts;
  if (game_ != nullptr) game_->app().frame();
  return scene_->list;
}

glm::vec2 View::to_world(glm::vec2 pixel) const { return scene_->camera.to_world(pixel); }

glm::vec2 View::to_world_direction(glm::vec2 screen_direction) const {
  return scene_->camera.to_world_direction(screen_direction);
}

}  // namespace shardwake::view
