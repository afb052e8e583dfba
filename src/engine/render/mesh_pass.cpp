#include "engine/render/mesh_pass.hpp"

#include "cooked_engine.hpp"
#include "engine/render/noise.hpp"

namespace shardwake::render {
namespace {

Texture make_vertex_texture(std::span<const Vertex> vertices) {
  constexpr int row = 1024;
  const int count = static_cast<int>(vertices.size()), whole_rows = count / row, rest = count % row;
  Texture texture = make_texture(Unit::Vertices, GL_RGBA32UI, row, whole_rows + 1, GL_NEAREST);
  if (vertices.empty()) return texture;
  glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, row, whole_rows, GL_RGBA_INTEGER, GL_UNSIGNED_INT, vertices.data());
  glTexSubImage2D(GL_TEXTURE_2D, 0, 0, whole_rows, rest, 1, GL_RGBA_INTEGER, GL_UNSIGNED_INT,
                  vertices.last(rest).data());
  return texture;
}

// Four channels of white noise, which filtering turns into bumps and cracks.
Texture make_noise_volume() {
  constexpr int side = 32;
  std::vector<uint32_t> texels(size_t{side} * side * side);
  for (uint32_t i = 0; i < texels.size(); ++i) texels[i] = scramble(i);
  Texture texture;
  bind(Unit::Noise, texture, GL_TEXTURE_3D);
  glTexImage3D(GL_TEXTURE_3D, 0, GL_RGBA8, side, side, side, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels.data());
  glTexParameteri(GL_TEXTURE_3D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  return texture;
}

}  // namespace

MeshPass::Level::Level(std::span<const uint16_t> triangles)
    : index_count(static_cast<GLsizei>(triangles.size())) {
  instances.bind();
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices.name());
  glBufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(triangles.size_bytes()), triangles.data(),
               GL_STATIC_DRAW);
}

MeshPass::MeshPass(const Assets& assets)
    : assets_(assets),
      vertex_count_(assets.vertices().size()),
      shadow_(cooked::shadow_vert, cooked::shadow_frag, {{"vertices", Unit::Vertices}}),
      plain_(cooked::mesh_vert, cooked::mesh_frag, {{"vertices", Unit::Vertices}, {"noise", Unit::Noise}}),
      full_(cooked::mesh_vert, cooked::mesh_frag,
            {{"vertices", Unit::Vertices}, {"noise", Unit::Noise}, {"shadows", Unit::Shadows}}, nullptr,
            "#define FULL\n"),
      vertices_(make_vertex_texture(assets.vertices())),
      noise_(make_noise_volume()) {
  for (const DetailLevel& level : assets.levels()) shapes_.emplace_back(level.triangles);
}

void MeshPass::upload(const DrawList& list) {
  if (vertex_count_ != assets_.vertices().size()) {
    vertex_count_ = assets_.vertices().size();
    vertices_ = make_vertex_texture(assets_.vertices());
  }
  for (size_t level = 0; level < shapes_.size(); ++level)
    shapes_[level].instances.upload(list.shapes[level].items());
  models_.upload(list.models.items());
}

void MeshPass::cast_shadows(int map_size) {
  if (!shadow_map_ || !shadow_map_->has_size(map_size, map_size))
    shadow_map_.emplace(Unit::Shadows, GL_DEPTH_COMPONENT16, map_size, map_size);
  shadow_map_->draw_into();
  glClear(GL_DEPTH_BUFFER_BIT);
  glEnable(GL_DEPTH_TEST);
  glEnable(GL_CULL_FACE);
  glEnable(GL_POLYGON_OFFSET_FILL);
  glPolygonOffset(1.5F, 2);
  shadow_.use();
  draw_shapes();
  draw_models();
  glDisable(GL_POLYGON_OFFSET_FILL);
  glDisable(GL_CULL_FACE);
  glDisable(GL_DEPTH_TEST);
}

// Expects blending on and leaves it so. Only models can be faint.
void MeshPass::draw(bool with_shadows) const {
  (with_shadows ? full_ : plain_).use();
  glEnable(GL_DEPTH_TEST);
  glEnable(GL_CULL_FACE);
  glDisable(GL_BLEND);
  draw_shapes();
  glEnable(GL_BLEND);
  draw_models();
  glDisable(GL_CULL_FACE);
  glDisable(GL_DEPTH_TEST);
}

void MeshPass::draw_shapes() const {
  for (const Level& level : shapes_) {
    if (level.instances.count() == 0) continue;
    level.instances.bind();
    glDrawElementsInstanced(GL_TRIANGLES, level.index_count, GL_UNSIGNED_SHORT, nullptr,
                            level.instances.count());
  }
}

void MeshPass::draw_models() const {
  if (models_.count() == 0) return;
  models_.bind();
  glDrawArraysInstanced(GL_TRIANGLES, 0, chunk_vertices, models_.count());
}

}  // namespace shardwake::render
