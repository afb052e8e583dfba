#include "view/assets/asset_store.hpp"

#include "cooked_assets.hpp"

namespace shardwake::view {

AssetStore::AssetStore() : AssetStore(InSteps{}) {
  while (make_more()) {
  }
  add_models(cooked::late_models);
}

AssetStore::AssetStore(InSteps /*unused*/) : font_(cooked::font) {}

bool AssetStore::make_more() {
  if (vertices_.empty()) {
    add_models(cooked::models);
    rocks_ = sculptor_.emplace(vertices_).levels();
    vertices_.shrink_to_fit();
  } else if (sculptor_ && !sculptor_->sculpt_next(vertices_)) {
    sculptor_.reset();
  }
  return sculptor_.has_value();
}

void AssetStore::add_models(std::span<const uint8_t> pack) {
  std::vector<Vertex> added;
  for (Model& model : unpack_models(pack, added)) {
    model.first_vertex += static_cast<uint32_t>(vertices_.size());
    models_.push_back(std::move(model));
  }
  vertices_.reserve(vertices_.size() + added.size());  // Left to itself, it would double.
  vertices_.insert(vertices_.end(), added.begin(), added.end());
}

std::optional<ModelHandle> AssetStore::find_model(std::string_view name) const {
  for (size_t index = 0; index < models_.size(); ++index)
    if (models_[index].name == name) return ModelHandle{static_cast<uint16_t>(index)};
  return std::nullopt;
}

void AssetStore::add_model(DrawList& list, ModelHandle handle, MeshInstance instance) const {
  const Model& shown = model(handle);
  for (uint32_t chunk = 0; chunk < shown.chunks; ++chunk) {
    instance.first_vertex = static_cast<float>(shown.first_vertex + chunk * chunk_vertices);
    list.models.add(instance);
  }
}

// A rock that finds its level full is drawn coarser, since one left out could still kill.
void AssetStore::add_rock(DrawList& list, int shape, int level, MeshInstance instance) const {
  while (level > 0 && list.rocks[level].room() == 0) --level;
  instance.first_vertex =
      static_cast<float>(rocks_[level].first_vertex + shape * rocks_[level].vertices_per_shape);
  list.rocks[level].add(instance);
}

}  // namespace shardwake::view
