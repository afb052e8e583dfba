#include "engine/render/noise.hpp"

#include <cmath>
#include <glm/common.hpp>
#include <numbers>

namespace shardwake::render {
namespace {

float value_noise(glm::vec3 at) {
  const glm::vec3 cell = glm::floor(at), within = at - cell;
  const glm::vec3 share = within * within * (3.0F - 2.0F * within);
  constexpr uint32_t row = 1619, layer = 31337;
  const glm::uvec3 whole = glm::ivec3(cell);
  const uint32_t base = whole.x + whole.y * row + whole.z * layer;
  const auto corner = [](uint32_t index) { return static_cast<float>(scramble(index) >> 8) * 0x1p-23F - 1; };
  const auto edge = [&](uint32_t index) { return glm::mix(corner(index), corner(index + 1), share.x); };
  const auto face = [&](uint32_t index) { return glm::mix(edge(index), edge(index + row), share.y); };
  return glm::mix(face(base), face(base + layer), share.z);
}

}  // namespace

glm::vec2 Dice::on_circle() {
  const float angle = unit() * 2 * std::numbers::pi_v<float>;
  return {std::cos(angle), std::sin(angle)};
}

glm::vec3 Dice::on_sphere() {
  const float z = between(-1, 1);
  return {on_circle() * std::sqrt(1 - z * z), z};
}

float cloud_noise(glm::vec3 at, int octaves) {
  float sum = 0, weight = 1;
  for (int octave = 0; octave < octaves; ++octave) {
    sum += weight * value_noise(at);
    at = glm::vec3(at.y, at.z, at.x) * 2.07F + 5.3F;
    weight *= 0.5F;
  }
  return sum;
}

}  // namespace shardwake::render
