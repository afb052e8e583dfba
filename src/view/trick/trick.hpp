// What is drawn of a level besides its rocks. A web build downloads all that is in this namespace late.
#pragma once

#include "view/scene/scene.hpp"

namespace shardwake::view::trick {

/// What the tries at one level have shown the player. It outlasts a retry.
struct Memory {
  static constexpr int tries_before_hint = 3;

  /// A lance's flight in one frame, or the blow that broke a rock.
  struct Stroke {
    vec2 from, to;
    bool lance;
  };

  game::SharedLevel level;
  int tries = 0;  // Earlier ones, in which a lance was fired.
  std::vector<Stroke> last, present;
  bool fired = false;
  bool teaches = true;  // Until a lance has been fired at any level.
};

void begin_try(Memory& memory, const game::SharedLevel& level);
void note_event(Memory& memory, Scene& scene, const game::Event& event);
void draw_level(const World& world, Scene& scene, Memory& memory);

/// The field keeps clear of a strip of readouts, and of the pads.
void lay_out(Layout& layout, const Frame& frame, const Standing& standing, Box safe);
/// Also chooses the lesson.
void draw_readouts(const World& world, Scene& scene, const Memory& memory);

}  // namespace shardwake::view::trick
