#include "engine/render/models.hpp"

#include <cmath>
#include <glm/geometric.hpp>
#include <glm/mat3x3.hpp>
#include <glm/matrix.hpp>

#include "engine/render/cooked_reader.hpp"

namespace shardwake::render {
namespace {

// The layout is written by assets/cook/pack-models.ts.
constexpr float point_steps = 1024, matrix_steps = 1024;

struct Part {
  Material material;
  std::vector<glm::vec3> points, normals;  // no normals means flat faces
  std::vector<uint32_t> corners;
};

Material read_material(CookedReader& reader) {
  const glm::vec3 colour = reader.triple() / 255.0F, emission = reader.triple() / 255.0F;
  return {colour * colour, emission * emission, reader.number() / 63, reader.number() / 63,
          reader.integer() != 0};
}

Part read_part(CookedReader& reader) {
  Part part{read_material(reader), {}, {}, {}};
  glm::vec3 point(0);
  for (int left = reader.integer(); left > 0; --left)
    part.points.push_back((point += reader.triple()) / point_steps);
  for (int left = reader.integer(); left > 0; --left) part.normals.push_back(reader.triple());
  uint32_t corner = 0;
  for (int left = reader.integer(); left > 0; --left) part.corners.push_back(corner += reader.integer());
  return part;
}

void place_part(const Part& part, CookedReader& reader, std::vector<Vertex>& vertices) {
  const glm::mat3 basis = glm::mat3{reader.triple(), reader.triple(), reader.triple()} / matrix_steps;
  const glm::vec3 origin = reader.triple() / point_steps;
  // The cofactors carry normals through any scaling. A mirror turns them, and the triangles, inside out.
  const bool mirrored = glm::determinant(basis) < 0;
  const glm::mat3 cofactors{glm::cross(basis[1], basis[2]), glm::cross(basis[2], basis[0]),
                            glm::cross(basis[0], basis[1])};

  for (size_t first = 0; first < part.corners.size(); first += 3) {
    std::array corners{part.corners[first], part.corners[first + 1], part.corners[first + 2]};
    const glm::vec3 start = part.points[corners[0]];
    const glm::vec3 flat = glm::cross(part.points[corners[1]] - start, part.points[corners[2]] - start);
    if (mirrored) std::swap(corners[1], corners[2]);
    for (const uint32_t corner : corners) {
      const glm::vec3 normal = cofactors * (part.normals.empty() ? flat : part.normals[corner]);
      const float length = std::copysign(glm::length(normal) + 1e-20F, mirrored ? -1.0F : 1.0F);
      vertices.push_back(pack_vertex(basis * part.points[corner] + origin, normal / length, part.material));
    }
  }
}

}  // namespace

std::vector<Model> unpack_models(std::span<const uint8_t> cooked, std::vector<Vertex>& vertices) {
  CookedReader reader(cooked);
  std::vector<Model> models(reader.integer());
  for (Model& model : models) {
    for (int left = reader.integer(); left > 0; --left) model.name += static_cast<char>(reader.integer());
    model.first_vertex = static_cast<uint32_t>(vertices.size());
    for (int parts = reader.integer(); parts > 0; --parts) {
      const Part part = read_part(reader);
      for (int copies = reader.integer(); copies > 0; --copies) place_part(part, reader, vertices);
    }
    model.chunks =
        (static_cast<uint32_t>(vertices.size()) - model.first_vertex + chunk_vertices - 1) / chunk_vertices;
    vertices.resize(model.first_vertex + model.chunks * chunk_vertices);  // with triangles of no area
  }
  return models;
}

}  // namespace shardwake::render
