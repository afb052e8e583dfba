// The game's models, rocks and font, made once at start-up.
#pragma once

#include <optional>

#include "view/assets/rock_shapes.hpp"

namespace shardwake::view {

class AssetStore : public Assets {
 public:
  // With every model.
  AssetStore();

  // For a host that must not be kept waiting: the store is ready once `make_more` has returned false.
  // It then lacks the late models, which that host gives to `add_models` when it has them.
  struct InSteps {};
  explicit AssetStore(InSteps /*unused*/);
  bool make_more();

 private:
  std::optional<RockSculptor> sculptor_;
};

}  // namespace shardwake::view
