#include "view/view.hpp"

#include "engine/core/late_data.hpp"
#include "view/trick/trick.hpp"

#include <algorithm>

#include "view/effects/bursts.hpp"
#include "view/effects/weight.hpp"
#include "view/hud/hud.hpp"
#include "view/scene/painters.hpp"
#include "view/sound/hearing.hpp"

namespace shardwake::view {

struct View::Parts {
  explicit Parts(const AssetStore& assets) : scene(assets) {}

  Scene scene;
  Hud hud;
  Listener listener;
  trick::Memory tries;
  std::optional<game::Journal::Cursor> cursor;  // none while a seek passes over events
};

View::View(const AssetStore& assets) : parts_(std::make_unique<Parts>(assets)) {}
View::~View() = default;

void View::show(const game::Game& game) {
  game_ = &game;
  parts_->scene.sights.prepare(game);
  if (game.has().level) apart<trick::begin_try>(parts_->tries, game.config().level);
  reset();
  if (game.status().tick == 0) parts_->cursor = 0;  // A new run is heard from its first event.
}

void View::reset() {
  parts_->scene.reset();
  parts_->tries.present.clear();
  parts_->cursor.reset();
  parts_->hud = {};
  parts_->listener.frame.cues.clear();
}

const DrawList& View::draw(const Frame& frame) {
  auto& [scene, hud, listener, tries, cursor] = *parts_;
  if (game_ == nullptr) return scene.list;
  const ecs::World& world = game_->world();
  if (!cursor) cursor = game_->journal().end();
  scene.begin(*game_, frame, settings);
  listener.begin(world, scene.camera.turned());

  game_->journal().read(*cursor, [this](const game::Journal::Entry& entry) {
    if (!parts_->scene.first_frame) {
      show_event(parts_->scene, entry.event);
      weigh_event(parts_->scene, entry.event);
    }
    if (game_->has().level) apart<trick::note_event>(parts_->tries, parts_->scene, entry.event);
    parts_->hud.note(parts_->scene, entry.event);
    hear_event(parts_->listener, entry.event);
  });
  scene.sights.update(*game_, scene);
  hear_state(listener, world, scene.standing, scene.frame.seconds);

  // The application's banner leaves the readouts, but no labels in the world, which would show through.
  if (scene.standing.has.level && frame.hud) apart<trick::draw_readouts>(world, scene, tries);
  hud.draw(world, scene, prompts);
  const bool curtained = !frame.banner.empty();
  const size_t readouts = scene.list.text.items().size();

  // What is drawn later lies on top, so threats follow effects. Of words, the earlier choose their place
  // first.
  for (const Painter paint :
       {draw_shop_cards, draw_wind,        draw_wells,  draw_wrecks,   draw_particles, draw_retinues,
        draw_formations, draw_rocks,       draw_loot,   draw_enemies,  draw_states,    draw_gloom,
        draw_duel_ring,  draw_ghost,       draw_flames, draw_tethers,  draw_fittings,  draw_ships,
        draw_shards,     draw_lasers,      draw_lances, draw_sights,   draw_charges,   draw_squalls,
        draw_warnings,   draw_enemy_shots, label_ships, label_pickups, label_quarry,   draw_popups})
    paint(world, scene);
  if (scene.standing.has.level) apart<trick::draw_level>(world, scene, tries);
  if (scene.wrecks.sound) hear_wreck(listener, *scene.wrecks.sound);
  if (curtained) {
    scene.list.text.keep_first(readouts);
    draw_curtain(scene);
  }
  draw_colliders(world, scene);
  scene.finish();
  return scene.list;
}

const SoundFrame& View::sounds() const { return parts_->listener.frame; }

float View::tempo() const { return parts_->scene.tempo.rate(); }

glm::vec2 View::offset_to(glm::vec2 pixel, glm::vec2 from) const {
  const Camera& camera = parts_->scene.camera;
  return camera.to_world(pixel) - camera.centre() - camera.place(from);
}

glm::vec2 View::to_world(glm::vec2 pixel) const { return parts_->scene.camera.to_world(pixel); }

glm::vec2 View::to_world_direction(glm::vec2 screen_direction) const {
  return parts_->scene.camera.to_world_direction(screen_direction);
}

}  // namespace shardwake::view
