#include "engine/render/assets.hpp"

#include "cooked_engine.hpp"

namespace shardwake::render {

Assets::Assets() : font_(cooked::letters) {}

void Assets::add_models(std::span<const uint8_t> pack) {
  std::vector<Vertex> added;
  for (Model& model : unpack_models(pack, added)) {
    model.first_vertex += static_cast<uint32_t>(vertices_.size());
    models_.push_back(std::move(model));
  }
  vertices_.reserve(vertices_.size() + added.size());  // Left to itself, it would double.
  vertices_.insert(vertices_.end(), added.begin(), added.end());
}

std::optional<ModelHandle> Assets::find_model(std::string_view name) const {
  for (size_t index = 0; index < models_.size(); ++index)
    if (models_[index].name == name) return ModelHandle{static_cast<uint16_t>(index)};
  return std::nullopt;
}

void Assets::add_model(DrawList& list, ModelHandle handle, MeshInstance instance) const {
  const Model& shown = model(handle);
  for (uint32_t chunk = 0; chunk < shown.chunks; ++chunk) {
    instance.first_vertex = static_cast<float>(shown.first_vertex + chunk * chunk_vertices);
    list.models.add(instance);
  }
}

// A shape that finds its level full is drawn coarser, since one left out could still hurt a player.
void Assets::add_shape(DrawList& list, int shape, int level, MeshInstance instance) const {
  while (level > 0 && list.shapes[level].room() == 0) --level;
  instance.first_vertex =
      static_cast<float>(levels_[level].first_vertex + shape * levels_[level].vertices_per_shape);
  list.shapes[level].add(instance);
}

}  // namespace shardwake::render
