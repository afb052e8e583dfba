// The broad phase: circles sorted into the cells of a grid over the wrapping field. A cell is as wide as the
// largest circle, so whatever touches a circle is in its cell or a neighbour. It is rebuilt each tick in
// time linear in the number of circles, and allocates only while that number is growing.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "game/space/space.hpp"

namespace shardwake::game {

class Grid {
 public:
  /// `id` counts the circles in the order in which they were added.
  struct Circle {
    Vec2 position;
    float radius;
    uint32_t id;
  };

  struct Pair {
    uint32_t a;
    uint32_t b;
  };

  void clear() { count_ = 0; }

  /// Positions must be inside the field, and no radius more than a sixth of its shorter side.
  void add(std::span<const Pose> poses, std::span<const Body> bodies);

  /// Call it after adding and before asking.
  void sort(const Field& field);

  /// Every two circles that overlap, once each, in an order that depends only on what was added.
  std::span<const Pair> overlaps();

  /// Calls `visit(Circle)` once for each circle that comes within `reach` of `point`.
  template <class Visit>
  void near(Vec2 point, float reach, Visit&& visit) const {
    const Cells cells = cells_around(point, reach + largest_);
    for (uint32_t row = 0; row < cells.rows; ++row) {
      for (uint32_t column = 0; column < cells.columns; ++column) {
        const uint32_t cell = (cells.row + row) % rows_ * columns_ + (cells.column + column) % columns_;
        for (uint32_t slot = starts_[cell]; slot < starts_[cell + 1]; ++slot) {
          const Circle circle = at(slot);
          if (length_squared(field_.offset(point, circle.position)) < square(reach + circle.radius))
            visit(circle);
        }
      }
    }
  }

 private:
  /// One array for each field, so that four circles load at once.
  struct Columns {
    std::vector<float> x, y, radius;
    void hold(uint32_t count);
  };

  /// A block of cells, which may run on past the last row and column.
  struct Cells {
    uint32_t column, row, columns, rows;
  };

  void choose_cells();
  void find_overlaps_within_field();
  void find_overlaps_across_edges();
  void collect(uint32_t slot, uint32_t from, uint32_t to);
  [[nodiscard]] Cells cells_around(Vec2 point, float reach) const;
  [[nodiscard]] Circle at(uint32_t slot) const {
    return {{sorted_.x[slot], sorted_.y[slot]}, sorted_.radius[slot], ids_[slot]};
  }

  Field field_;
  uint32_t count_ = 0;
  uint32_t columns_ = 3;
  uint32_t rows_ = 3;
  float largest_ = 0;
  Vec2 cells_per_unit_{};

  Columns added_;
  std::vector<uint32_t> added_cells_;
  Columns sorted_;  // By cell, row after row. An index into these is a slot.
  std::vector<uint32_t> ids_;
  std::vector<uint32_t> sorted_cells_;
  std::vector<uint32_t> starts_;  // Each cell's first slot.
  std::vector<Pair> pairs_;
};

}  // namespace shardwake::game
