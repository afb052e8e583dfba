#include "view/assets/subdivision.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

namespace shardwake::view {

Subdivision::Subdivision(std::span<const Quad> faces, size_t vertex_count)
    : coarse_(faces.begin(), faces.end()), valences_(vertex_count) {
  // The edges seen so far, as a linked list for each lower end.
  std::vector<int> newest(vertex_count, -1), older;
  const auto edge_point = [&](uint16_t from, uint16_t to, uint16_t face) {
    const auto [low, high] = std::minmax(from, to);
    int edge = newest[low];
    while (edge >= 0 && edges_[edge].ends[1] != high) edge = older[edge];
    if (edge < 0) {
      edge = static_cast<int>(edges_.size());
      edges_.push_back({{low, high}, {face, face}});
      older.push_back(newest[low]);
      newest[low] = edge;
    }
    edges_[edge].faces[1] = face;
    return static_cast<uint16_t>(vertex_count + faces.size() + edge);
  };

  for (size_t face = 0; face < faces.size(); ++face) {
    const Quad& corners = faces[face];
    Quad middles{};
    for (size_t i = 0; i < 4; ++i) {
      middles[i] = edge_point(corners[i], corners[(i + 1) % 4], static_cast<uint16_t>(face));
      ++valences_[corners[i]];
    }
    const auto centre = static_cast<uint16_t>(vertex_count + face);
    for (size_t i = 0; i < 4; ++i) fine_.push_back({corners[i], middles[i], centre, middles[(i + 3) % 4]});
  }
}

std::vector<glm::vec3> Subdivision::smooth(std::span<const glm::vec3> points) const {
  std::vector<glm::vec3> result(vertex_count(), glm::vec3(0));
  const size_t first_face = valences_.size(), first_edge = first_face + coarse_.size();

  // An old vertex first gathers the centres of its faces and the far ends of its edges.
  for (size_t face = 0; face < coarse_.size(); ++face) {
    glm::vec3& centre = result[first_face + face];
    for (const uint16_t corner : coarse_[face]) centre += points[corner] * 0.25F;
    for (const uint16_t corner : coarse_[face]) result[corner] += centre;
  }
  for (size_t index = 0; index < edges_.size(); ++index) {
    const auto& [ends, faces] = edges_[index];
    result[first_edge + index] = 0.25F * (points[ends[0]] + points[ends[1]] + result[first_face + faces[0]] +
                                          result[first_face + faces[1]]);
    result[ends[0]] += points[ends[1]];
    result[ends[1]] += points[ends[0]];
  }
  for (size_t vertex = 0; vertex < first_face; ++vertex) {
    const float valence = valences_[vertex];
    result[vertex] = (result[vertex] / valence + points[vertex] * (valence - 2)) / valence;
  }
  return result;
}

std::vector<glm::vec3> vertex_normals(std::span<const Quad> faces, std::span<const glm::vec3> points) {
  std::vector<glm::vec3> normals(points.size(), glm::vec3(0));
  for (const Quad& face : faces) {
    const glm::vec3 area = glm::cross(points[face[2]] - points[face[0]], points[face[3]] - points[face[1]]);
    for (const uint16_t corner : face) normals[corner] += area;
  }
  for (glm::vec3& normal : normals) normal = glm::normalize(normal);
  return normals;
}

}  // namespace shardwake::view
