// What is left of the screen for words that follow things in the field. It is the only thing that keeps them
// apart: each frame the regions in use are taken first, and then each label takes the nearest place it can.
#pragma once

#include <optional>

#include "view/frame.hpp"
#include "view/hud/layout.hpp"

namespace shardwake::view {

class FreeSpace {
 public:
  // Starts a frame with the layout's fixed regions taken. Messages and cards take their own when they show.
  void begin(const Layout& layout, const Frame& frame);
  void take(Box box);
  // Takes a box of that half size only if it is free where it is.
  bool take_at(vec2 centre, vec2 half);
  // Takes a box of that half size, straight up, down or to a side of `centre` and at most `reach` from it.
  // Returns its centre.
  std::optional<vec2> take_near(vec2 centre, vec2 half, float reach);

 private:
  Batch<Box> taken_{96};
  Box page_;
};

}  // namespace shardwake::view
