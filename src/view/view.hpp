// The view turns a game into a draw list. It reads the game and never writes it: what it keeps between
// frames (camera, particles, its own random numbers) lives here, outside every snapshot and hash.
#pragma once

#include <glm/vec2.hpp>
#include <memory>

#include "view/assets/asset_store.hpp"
#include "view/draw_list.hpp"
#include "view/frame.hpp"
#include "view/quality_governor.hpp"
#include "view/settings.hpp"

namespace shardwake::view {

struct Scene;

class View {
 public:
  explicit View(const AssetStore& assets);
  ~View();
  View(const View&) = delete;
  View& operator=(const View&) = delete;

  // Adds the view's per-frame systems to a game, once, and shows that game from now on.
  void attach(game::Game& game);
  // Drops every effect in progress, as after a seek.
  void reset();
  // Runs the attached game's frame schedule. The list is valid until the next call.
  const DrawList& draw(const Frame& frame);

  // Both use the last frame's camera. Pixels are device pixels, y down.
  glm::vec2 to_world(glm::vec2 pixel) const;
  glm::vec2 to_world_direction(glm::vec2 screen_direction) const;

  Settings settings;
  Prompts prompts;

 private:
  std::unique_ptr<Scene> scene_;
  game::Game* game_ = nullptr;
};

}  // namespace shardwake::view
