// Every mesh's vertices share one array, which the vertex shader reads as a texture. An instance names
// where its vertices start, so a single draw call can show many different meshes.
#pragma once

#include <array>
#include <cstdint>
#include <glm/vec3.hpp>

namespace shardwake::render {

struct Material {
  glm::vec3 colour{1}, emission{0};  // linear, 0 to 1
  float gloss = 0, metal = 0;
  bool paint = false;  // takes the instance's tint
};

// One RGBA32UI texel, unpacked by assets/shaders/placement.glsl.
struct Vertex {
  std::array<int16_t, 3> position;
  uint16_t emission;  // RGB 565
  std::array<uint8_t, 3> normal;
  uint8_t gloss_and_paint;  // the low bit is the paint
  std::array<uint8_t, 3> colour;
  uint8_t metal;
};
static_assert(sizeof(Vertex) == 16);

inline constexpr float position_steps = 8192;  // in a unit, so a coordinate lies within 4

Vertex pack_vertex(glm::vec3 position, glm::vec3 normal, const Material& material);

}  // namespace shardwake::render
