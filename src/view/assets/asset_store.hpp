// Holds every mesh and the font, made once at start-up and shared by handle. It knows nothing of GL, so it
// outlives a lost context.
#pragma once

#include <optional>
#include <string_view>

#include "view/assets/font.hpp"
#include "view/assets/models.hpp"
#include "view/assets/rock_shapes.hpp"
#include "view/draw_list.hpp"

namespace shardwake::view {

struct ModelHandle {
  uint16_t index = 0;
  bool operator==(const ModelHandle&) const = default;
};

class AssetStore {
 public:
  // With every model.
  AssetStore();

  // For a host that must not be kept waiting: the store is ready once `make_more` has returned false.
  // It then lacks the late models, which that host gives to `add_models` when it has them.
  struct InSteps {};
  explicit AssetStore(InSteps /*unused*/);
  bool make_more();
  void add_models(std::span<const uint8_t> pack);

  // The model cooked from assets/models/NAME.glb or NAME.gltf.
  std::optional<ModelHandle> find_model(std::string_view name) const;
  const Model& model(ModelHandle handle) const { return models_[handle.index]; }

  void add_model(DrawList& list, ModelHandle handle, MeshInstance instance) const;
  void add_rock(DrawList& list, int shape, int level, MeshInstance instance) const;

  std::span<const Vertex> vertices() const { return vertices_; }
  const RockShapes& rocks() const { return rocks_; }
  const Font& font() const { return font_; }

 private:
  std::vector<Vertex> vertices_;
  RockShapes rocks_;
  std::vector<Model> models_;
  Font font_;
  std::optional<RockSculptor> sculptor_;
};

}  // namespace shardwake::view
