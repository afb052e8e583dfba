// The darkness of a wave that has no sun. Ships light it, and so do cascades, for a moment.
#pragma once

#include "ecs/world/world.hpp"
#include "view/draw_list.hpp"

namespace shardwake::view {

struct Scene;

class Gloom {
 public:
  // A link of a cascade leaves a lamp that fades.
  void kindle(vec2 position);
  void advance(const ecs::World& world, const Scene& scene);
  // 0 in daylight, and 1 once night has fallen.
  float depth() const { return depth_; }
  // From 0, where nothing is seen, to 1.
  float light_at(const Scene& scene, vec2 position) const;
  // Fades what is in the list so far, and pools light round the lamps.
  void draw(Scene& scene) const;

 private:
  struct Lamp {
    vec2 position{0};
    float strength = 0;
  };

  std::array<Lamp, game::max_players + 24> lamps_{};  // the ships' come first
  size_t next_ = 0;
  float depth_ = 0, reach_ = 0;
};

}  // namespace shardwake::view
