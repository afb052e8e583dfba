// The meshes and the font that a renderer draws with. It knows nothing of GL, so it outlives a lost context.
//
// A model is any set of triangles. A shape is one of a family, such as rocks, whose members have the same
// faces at each level of detail, so that thousands of them take one draw call a level.
#pragma once

#include <optional>
#include <string_view>

#include "engine/render/draw_list.hpp"
#include "engine/render/font.hpp"
#include "engine/render/models.hpp"

namespace shardwake::render {

struct ModelHandle {
  uint16_t index = 0;
  bool operator==(const ModelHandle&) const = default;
};

struct DetailLevel {
  uint32_t first_vertex = 0, vertices_per_shape = 0;
  std::vector<uint16_t> triangles;
};

using DetailLevels = std::array<DetailLevel, detail_levels>;

class Assets {
 public:
  // With the engine's own font, and no meshes.
  Assets();
  explicit Assets(std::span<const uint8_t> cooked_font) : font_(cooked_font) {}

  // A pack that assets/cook made. A renderer picks its models up at its next frame.
  void add_models(std::span<const uint8_t> pack);
  // The model cooked from NAME.glb or NAME.gltf.
  std::optional<ModelHandle> find_model(std::string_view name) const;
  const Model& model(ModelHandle handle) const { return models_[handle.index]; }

  void add_model(DrawList& list, ModelHandle handle, MeshInstance instance) const;
  void add_shape(DrawList& list, int shape, int level, MeshInstance instance) const;

  std::span<const Vertex> vertices() const { return vertices_; }
  const DetailLevels& levels() const { return levels_; }
  const Font& font() const { return font_; }
  Font& font() { return font_; }

 protected:
  // A game that has shapes fills these in, before it makes a renderer.
  std::vector<Vertex> vertices_;
  DetailLevels levels_;

 private:
  std::vector<Model> models_;
  Font font_;
};

}  // namespace shardwake::render
