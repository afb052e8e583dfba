// Catmull-Clark subdivision of a closed mesh of quads. The faces are split once, and any number of shapes
// with those faces can then be smoothed. Old vertices keep their indices, so a coarse level of detail uses
// the first vertices of a fine one.
#pragma once

#include <array>
#include <cstdint>
#include <glm/vec3.hpp>
#include <span>
#include <vector>

namespace shardwake::view {

using Quad = std::array<uint16_t, 4>;  // anticlockwise from outside

class Subdivision {
 public:
  Subdivision(std::span<const Quad> faces, size_t vertex_count);

  std::span<const Quad> faces() const { return fine_; }
  size_t vertex_count() const { return valences_.size() + coarse_.size() + edges_.size(); }
  // The old vertices moved, then one for each old face, then one for each old edge.
  std::vector<glm::vec3> smooth(std::span<const glm::vec3> points) const;

 private:
  struct Edge {
    std::array<uint16_t, 2> ends, faces;
  };

  std::vector<Quad> coarse_, fine_;
  std::vector<Edge> edges_;
  std::vector<uint8_t> valences_;
};

std::vector<glm::vec3> vertex_normals(std::span<const Quad> faces, std::span<const glm::vec3> points);

}  // namespace shardwake::view
