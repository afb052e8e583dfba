// Storm's map of the whole field: where the rocks are thick, where shards fly, and what the camera sees.
#pragma once

#include "view/hud/pen.hpp"
#include "view/scene/scene.hpp"

namespace shardwake::view {

// The density of rocks over the whole field, counted a few times a second.
struct RockCensus {
  static constexpr int columns = 32, rows = 18;
  std::array<uint16_t, size_t{columns} * rows> cells{};
  float mean = 1;

  // The field wraps, and so does this.
  int at(int column, int row) const {
    return cells[(row + rows) % rows * columns + (column + columns) % columns];
  }
};

class Minimap {
 public:
  void draw(const World& world, Scene& scene);

 private:
  std::array<float, size_t{RockCensus::columns} * RockCensus::rows> opacities_{};
  float age_ = INFINITY;
};

}  // namespace shardwake::view
