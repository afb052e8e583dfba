// The ears of the view: they sit at the centre of the viewport and turn a place in the world into a cue.
#pragma once

#include "ecs/world/world.hpp"
#include "engine/core/random.hpp"
#include "game/model/space.hpp"
#include "view/sound/cues.hpp"

namespace shardwake::view {

struct Listener {
  SoundFrame frame;
  game::Field field;
  game::Viewport viewport;
  Random random{1};
  bool portrait = false;
  game::Features has;
  float danger = 0;  // the music follows the game's at a distance
  // Of the cascade that got furthest in this frame.
  uint32_t furthest_link = 0;
  Vec2 furthest_place{};

  // Each frame starts from silence. On an upright screen, left and right turn with the camera.
  void begin(const ecs::World& world, bool upright);

  // From a place, exactly in tune.
  void chime(Sound sound, Vec2 position, float gain = 1, float pitch = 1);
  // From a place, a little different each time.
  void play(Sound sound, Vec2 position, float gain = 1, float pitch = 1);
  // From the centre, for what concerns the whole run.
  void announce(Sound sound, float pitch = 1);
  void loop(Sound sound, Vec2 position, float gain = 1, float pitch = 1);

 private:
  void place(CueList& list, Cue cue, Vec2 position) const;
};

// The ratio of a step on the pentatonic scale that all the music shares: A, C, D, E, G, and on upwards.
[[nodiscard]] float pentatonic(int step);

}  // namespace shardwake::view
