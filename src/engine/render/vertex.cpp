#include "engine/render/vertex.hpp"

#include <algorithm>
#include <cmath>

namespace shardwake::render {
namespace {

uint8_t quantise(float share, float steps = 255) {
  return static_cast<uint8_t>(std::rint(std::clamp(share, 0.0F, 1.0F) * steps));
}

}  // namespace

// Colours are stored as their square roots, which spends the steps where the eye needs them.
Vertex pack_vertex(glm::vec3 position, glm::vec3 normal, const Material& material) {
  Vertex vertex{};
  for (int axis = 0; axis < 3; ++axis) {
    vertex.position[axis] = static_cast<int16_t>(position[axis] * position_steps);
    vertex.normal[axis] = quantise(normal[axis] * 0.5F + 0.5F);
    vertex.colour[axis] = quantise(std::sqrt(material.colour[axis]));
  }
  vertex.emission = quantise(std::sqrt(material.emission.x), 31) << 11 |
                    quantise(std::sqrt(material.emission.y), 63) << 5 |
                    quantise(std::sqrt(material.emission.z), 31);
  vertex.gloss_and_paint = quantise(material.gloss, 127) << 1 | (material.paint ? 1 : 0);
  vertex.metal = quantise(material.metal);
  return vertex;
}

}  // namespace shardwake::render
