// The backdrop. Its nebula and planet take dozens of noise samples a pixel, so they are painted into a
// texture when the sky or the window changes, and each frame costs one look-up.
#pragma once

#include <optional>

#include "engine/render/draw_list.hpp"
#include "engine/render/gl.hpp"

namespace shardwake::render {

class SkyPass {
 public:
  SkyPass();
  // May change the target.
  void prepare(const DrawList& list);
  void draw() const;

 private:
  Program paint_, show_;
  std::optional<Target> painting_;
  Sky painted_{};
};

}  // namespace shardwake::render
