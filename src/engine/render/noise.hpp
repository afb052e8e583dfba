// Randomness for pictures. It shares nothing with a game's own, so no picture can change a result.
#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

namespace shardwake::render {

constexpr uint32_t scramble(uint32_t bits) {
  bits = (bits ^ (bits >> 16)) * 0x7feb352dU + 0x9e3779b9U;
  bits = (bits ^ (bits >> 15)) * 0x846ca68bU;
  return bits ^ (bits >> 16);
}

// The same seed gives the same rolls, so a seed can stand for a thing's whole appearance.
class Dice {
 public:
  explicit Dice(uint32_t seed) : state_(scramble(seed)) {}
  float unit() { return static_cast<float>(scramble(++state_) >> 8) * 0x1p-24F; }
  float between(float low, float high) { return low + (high - low) * unit(); }
  glm::vec2 on_circle();
  glm::vec3 on_sphere();

 private:
  uint32_t state_;
};

// Octaves of value noise, mostly within -1 and 1, with features about one unit across.
float cloud_noise(glm::vec3 at, int octaves);

}  // namespace shardwake::render
