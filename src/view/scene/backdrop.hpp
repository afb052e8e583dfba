// Each mode and sector has its own sky and sunlight. Layers of stars slide over the sky as the camera
// travels.
#pragma once

#include <vector>

#include "view/draw_list.hpp"

namespace shardwake::view {

struct Scene;

struct Region {
  Sky sky;
  vec3 sun, ambient, rim;
};

class Backdrop {
 public:
  Backdrop();
  void draw(Scene& scene);
  const Region& region() const;

 private:
  struct Star {
    vec2 home;  // 0 to 1 across the window
    float nearness, size, phase;
    vec3 colour;
  };

  void choose_region(const Scene& scene);
  void draw_stars(Scene& scene);

  std::vector<Star> stars_;
  size_t region_ = 0;
  float brightness_ = 1;
  vec2 last_centre_{0};
};

}  // namespace shardwake::view
