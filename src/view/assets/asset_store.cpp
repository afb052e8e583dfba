#include "view/assets/asset_store.hpp"

#include "cooked_assets.hpp"

namespace shardwake::view {

AssetStore::AssetStore() : AssetStore(InSteps{}) {
  while (make_more()) {
  }
}

AssetStore::AssetStore(InSteps /*unused*/) : font_(cooked::font) {}

bool AssetStore::make_more() {
  if (vertices_.empty()) {
    models_ = unpack_models(cooked::models, vertices_);
    rocks_ = sculptor_.emplace(vertices_).levels();
    vertices_.shrink_to_fit();
  } else if (sculptor_ && !sculptor_->sculpt_next(vertices_)) {
    sculptor_.reset();
  }
  return sculptor_.has_value();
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
