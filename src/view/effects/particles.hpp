// A fixed pool of short-lived things that only the view knows of. They are not entities: thousands come and
// go each second, and none may show up in the game's state.
#pragma once

#include <array>
#include <vector>

#include "view/draw_list.hpp"

namespace shardwake::view {

struct Scene;

struct Particle {
  enum Kind : uint8_t {
    Spark,
    Trail,
    Smoke,
    Debris,
    Flash,
    Ring,
    Shock,
    Hexagon,
    Facets,
    Flake,
    Glint,
    Cinder,
    Dart
  };

  Kind kind = Spark;
  vec2 position{0}, velocity{0};
  float life = 1;  // seconds
  float size = 1;  // the radius that it reaches
  vec3 colour{1};
  float heat = 0;  // 0 to 1: smoke and debris glow, and cool as they age
  float age = 0;   // a negative age waits to appear
  uint32_t seed = 0;
};

class Particles {
 public:
  static constexpr size_t capacity = 2400;

  Particles() { live_.reserve(capacity); }
  // Dropped if the pool is full.
  void add(Particle particle);
  void clear() {
    live_.clear();
    waves_ = {};
  }
  // 1 while there is room, falling to 0 as the quality's share of the pool fills. Bursts thin out by it.
  float plenty(Quality quality) const;
  // Moves them on by the frame's time, and draws them.
  void draw(Scene& scene);

 private:
  struct Wave {
    vec2 position{0};
    float size = 0, seconds_left = 0;
  };

  void share_light(Particle& wave);

  std::vector<Particle> live_;
  std::array<Wave, 24> waves_{};  // the latest
  size_t next_wave_ = 0;
  uint32_t next_seed_ = 0;
};

}  // namespace shardwake::view
