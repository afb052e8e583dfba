// Unpacks the cooked glTF models into plain triangles. Each model faces +x and reaches 1 from its origin.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "engine/render/vertex.hpp"

namespace shardwake::render {

// Models are cut into chunks of one size, so that all of them fit one instanced draw call.
inline constexpr uint32_t chunk_vertices = 64 * 3;

struct Model {
  std::string name;
  uint32_t first_vertex = 0, chunks = 0;
};

// Appends the triangles to `vertices`.
std::vector<Model> unpack_models(std::span<const uint8_t> cooked, std::vector<Vertex>& vertices);

}  // namespace shardwake::render
