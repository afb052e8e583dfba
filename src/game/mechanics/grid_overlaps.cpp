// Cells are numbered along rows, so a circle's later neighbours are two runs of slots: the rest of its own
// cell with the next, and the three cells above. A run is nearly always four circles or fewer: one SIMD test.
#include <algorithm>

#include "engine/core/simd.hpp"
#include "game/mechanics/grid.hpp"

namespace shardwake::game {

std::span<const Grid::Pair> Grid::overlaps() {
  pairs_.clear();
  pairs_.reserve(256 + entities_.size() / 8);
  find_overlaps_within_field();
  find_overlaps_across_edges();
  return pairs_;
}

void Grid::find_overlaps_within_field() {
  const float* x = x_.data();
  const float* y = y_.data();
  const float* radii = radii_.data();
  const uint32_t* cells = cells_.data();
  const uint32_t* starts = starts_.data();
  const uint32_t* starts_above = starts + columns_ - 1;
  const uint32_t count = count_;

  // Lanes past a run's end can only raise a false alarm, which collect() sees through.
  const auto is_alone = [&](uint32_t slot) {
    const auto touches_any_of_four = [&](uint32_t from) {
      const Float4 dx = load4(x + from) - x[slot];
      const Float4 dy = load4(y + from) - y[slot];
      const Float4 reach = load4(radii + from) + radii[slot];
      return dx * dx + dy * dy < reach * reach;
    };
    const uint32_t cell = cells[slot];
    const uint32_t above = starts_above[cell];
    return !any(touches_any_of_four(slot + 1) | touches_any_of_four(above)) && starts[cell + 2] - slot <= 5 &&
           starts_above[cell + 3] - above <= 4;
  };
  for (uint32_t slot = 0; slot < count; ++slot) {
    // With no call in it, this inner loop keeps all its pointers in registers.
    while (slot < count && is_alone(slot)) ++slot;
    if (slot == count) break;
    collect(slot, slot + 1, starts[cells[slot] + 2]);
    collect(slot, starts_above[cells[slot]], starts_above[cells[slot] + 3]);
  }
}

void Grid::collect(uint32_t slot, uint32_t from, uint32_t to) {
  for (uint32_t other = from; other < to; ++other)
    if (length_squared({x_[other] - x_[slot], y_[other] - y_[slot]}) < square(radii_[other] + radii_[slot]))
      pairs_.push_back({entities_[slot], entities_[other]});
}

/// Two circles that meet across the sides are found from the right one, and the rest from the top one.
void Grid::find_overlaps_across_edges() {
  const auto test_cells = [&](uint32_t cell, uint32_t other_cell) {
    for (uint32_t slot = starts_[cell]; slot < starts_[cell + 1]; ++slot)
      for (uint32_t other = starts_[other_cell]; other < starts_[other_cell + 1]; ++other)
        if (within(other, {x_[slot], y_[slot]}, radii_[slot]))
          pairs_.push_back({entities_[slot], entities_[other]});
  };
  for (uint32_t row = 0; row < rows_; ++row)
    for (const uint32_t other : {row + rows_ - 1, row, row + 1})
      test_cells((row + 1) * columns_ - 1, cell_at(0, other));
  for (uint32_t column = 0; column < columns_; ++column)
    for (uint32_t other = std::max(column, 1U) - 1; other <= std::min(column + 1, columns_ - 1); ++other)
      test_cells((rows_ - 1) * columns_ + column, other);
}

}  // namespace shardwake::game
