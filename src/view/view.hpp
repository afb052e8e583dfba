// The view turns a game into a draw list and sound cues. It sees the game as const. What it keeps between
// frames (camera, particles, its own random numbers) lives here, outside every snapshot and hash.
#pragma once

#include <glm/vec2.hpp>
#include <memory>

#include "view/assets/asset_store.hpp"
#include "view/draw_list.hpp"
#include "view/frame.hpp"
#include "view/settings.hpp"
#include "view/sound/cues.hpp"

namespace shardwake::view {

class View {
 public:
  explicit View(const AssetStore& assets);
  ~View();
  View(const View&) = delete;
  View& operator=(const View&) = delete;

  // Shows this game from now on. It must outlive the last `draw`.
  void show(const game::Game& game);
  // Drops every effect in progress and every event not yet shown, as after a seek.
  void reset();
  // The list is valid until the next call, and so are the sounds of that frame.
  const DrawList& draw(const Frame& frame);
  const SoundFrame& sounds() const;
  // How fast the clock should run until the next frame, from 0 to 1. It is 1 but for a great moment.
  float tempo() const;

  // These use the last frame's camera. Pixels are device pixels, y down.
  glm::vec2 to_world(glm::vec2 pixel) const;
  // From where a point of the world is drawn to a pixel, in world units.
  glm::vec2 offset_to(glm::vec2 pixel, glm::vec2 from) const;
  glm::vec2 to_world_direction(glm::vec2 screen_direction) const;

  Settings settings;
  TeamPrompts prompts;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
  const game::Game* game_ = nullptr;
};

}  // namespace shardwake::view
