#include "view/assets/asset_store.hpp"

#include "cooked_assets.hpp"

namespace shardwake::view {

AssetStore::AssetStore() : AssetStore(InSteps{}) {
  while (make_more()) {
  }
  add_models(cooked::late_models);
}

AssetStore::AssetStore(InSteps /*unused*/) : Assets(cooked::font) {}

bool AssetStore::make_more() {
  if (vertices_.empty()) {
    add_models(cooked::models);
    levels_ = sculptor_.emplace(vertices_).levels();
    vertices_.shrink_to_fit();
  } else if (sculptor_ && !sculptor_->sculpt_next(vertices_)) {
    sculptor_.reset();
  }
  return sculptor_.has_value();
}

}  // namespace shardwake::view
