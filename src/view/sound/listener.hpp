// The ears of the view: they sit at the centre of the viewport and turn a place in the world into a cue.
#pragma once

#include "core/random.hpp"
#include "game/space/space.hpp"
#include "view/sound/cues.hpp"

namespace shardwake::view {

struct Listener {
  SoundFrame frame;
  game::Field field;
  game::Viewport viewport;
  Random random{1};
  bool portrait = false;
  bool skipping = false;  // the next frame's events were passed over in a seek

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
