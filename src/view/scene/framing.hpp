// Chooses what the camera shows of the game's viewport.
#pragma once

#include "ecs/world/world.hpp"
#include "view/draw_list.hpp"

namespace shardwake::view {

struct Scene;

class Framing {
 public:
  // Points the scene's camera.
  void follow(Scene& scene, const ecs::World& world);

 private:
  vec2 size_{0};
  float across_ = 0;
  vec4 margin_{0};  // as Insets
};

}  // namespace shardwake::view
