// Rocks are made at start-up. Each is a cube with displaced corners, smoothed by Catmull-Clark subdivision,
// pushed along its normals by cloud noise, cleaved and cratered. All shapes have the same faces, so a level
// of detail is one index list whatever the shape.
#pragma once

#include <array>
#include <vector>

#include "view/assets/subdivision.hpp"
#include "view/draw_list.hpp"

namespace shardwake::view {

// Kinds of rock differ in outline as well as in colour.
struct RockFamily {
  int first, count;
  int shape(uint32_t variety) const { return first + static_cast<int>(variety % count); }
};
inline constexpr RockFamily weathered_rocks{0, 8}, splintered_rocks{8, 4}, blocky_rocks{12, 2};
inline constexpr int rock_shape_count = 14;
inline constexpr float rock_reach = 1.5F;  // no point of any shape is further out

class RockSculptor {
 public:
  // Appends room for every level of every shape to `vertices`.
  explicit RockSculptor(std::vector<Vertex>& vertices);

  // Fills in one shape, with a mean radius of 1. Says whether any are left.
  bool sculpt_next(std::span<Vertex> vertices);

  const DetailLevels& levels() const { return levels_; }

 private:
  std::vector<Subdivision> steps_;
  DetailLevels levels_;
  int next_shape_ = 0;
};

}  // namespace shardwake::view
