// A counting sort by cell, then a sweep. Cells are numbered along rows, so a circle's later neighbours are
// two runs of slots: the rest of its own cell with the next, and the three cells above. Each run is nearly
// always four circles or fewer, which is one SIMD test.
#include "game/collision/grid.hpp"

#include <algorithm>

#include "core/simd.hpp"

namespace shardwake::game {
namespace {

template <class T>
void grow_to(std::vector<T>& values, size_t count) {
  // The slack lets a four-wide load begin at the last value, and spares a growing field many resizes.
  if (values.size() < count + 4) values.resize(count + count / 8 + 256);
}

/// The whole part of each lane, kept within [0, last] whatever the lane holds.
Int4 clamped_index(Float4 lanes, float last) {
  const Float4 low = where(lanes > 0, lanes);
  return __builtin_convertvector(low < last ? low : splat(last), Int4);
}

}  // namespace

void Grid::Columns::hold(uint32_t count) {
  for (std::vector<float>* column : {&x, &y, &radius}) grow_to(*column, count);
}

void Grid::add(std::span<const Pose> poses, std::span<const Body> bodies) {
  const auto more = static_cast<uint32_t>(poses.size());
  added_.hold(count_ + more);
  float* x = &added_.x[count_];
  float* y = &added_.y[count_];
  float* radius = &added_.radius[count_];
  for (uint32_t i = 0; i < more; ++i) {
    x[i] = poses[i].position.x;
    y[i] = poses[i].position.y;
    radius[i] = bodies[i].radius;
  }
  count_ += more;
}

void Grid::choose_cells() {
  added_.hold(count_);
  std::fill_n(&added_.radius[count_], 4, 0.0F);
  Float4 largest{};
  for (uint32_t i = 0; i < count_; i += 4) {
    const Float4 radius = load4(&added_.radius[i]);
    largest = largest < radius ? radius : largest;
  }
  largest_ = std::max({largest[0], largest[1], largest[2], largest[3]});

  // Empty cells cost time too, so a sparse field gets larger ones. The 1% keeps rounding from hiding a pair.
  constexpr float cells_per_circle = 1.5F;
  const float cell_area = field_.size.x * field_.size.y / (cells_per_circle * static_cast<float>(count_ + 8));
  const float width = std::max(largest_ * 2.02F, std::sqrt(cell_area));
  columns_ = std::max(3U, static_cast<uint32_t>(field_.size.x / width));
  rows_ = std::max(3U, static_cast<uint32_t>(field_.size.y / width));
  cells_per_unit_ = Vec2(columns_, rows_) / field_.size;
}

void Grid::sort(const Field& field) {
  field_ = field;
  choose_cells();
  const uint32_t count = count_;
  const uint32_t cell_count = (rows_ + 1) * columns_ + 4;  // The sweep looks one row past the last.
  sorted_.hold(count);
  for (std::vector<uint32_t>* column : {&added_cells_, &sorted_cells_, &ids_}) grow_to(*column, count);
  grow_to(starts_, cell_count);
  const float* x = added_.x.data();
  const float* y = added_.y.data();
  const float* radius = added_.radius.data();
  uint32_t* cells = added_cells_.data();
  uint32_t* starts = starts_.data();

  const Vec2 half = field.size / 2.0F;
  const Vec2 scale = cells_per_unit_;
  const Vec2 last(columns_ - 1, rows_ - 1);
  const auto row_length = static_cast<int32_t>(columns_);
  for (uint32_t i = 0; i < count; i += 4) {
    const Int4 column = clamped_index((load4(x + i) + half.x) * scale.x, last.x);
    const Int4 row = clamped_index((load4(y + i) + half.y) * scale.y, last.y);
    store4(cells + i, std::bit_cast<Float4>(row * row_length + column));
  }

  std::fill_n(starts, cell_count, 0);
  for (uint32_t i = 0; i < count; ++i) ++starts[cells[i]];
  for (uint32_t cell = 0, total = 0; cell < cell_count; ++cell) starts[cell] = total += starts[cell];

  // Each cell fills from its end, which leaves `starts` at its beginning.
  float* sorted_x = sorted_.x.data();
  float* sorted_y = sorted_.y.data();
  float* sorted_radius = sorted_.radius.data();
  uint32_t* sorted_cells = sorted_cells_.data();
  uint32_t* ids = ids_.data();
  for (uint32_t i = count; i-- > 0;) {
    const uint32_t cell = cells[i];
    const uint32_t slot = --starts[cell];
    sorted_x[slot] = x[i];
    sorted_y[slot] = y[i];
    sorted_radius[slot] = radius[i];
    sorted_cells[slot] = cell;
    ids[slot] = i;
  }
}

std::span<const Grid::Pair> Grid::overlaps() {
  pairs_.clear();
  pairs_.reserve(ids_.size());
  find_overlaps_within_field();
  find_overlaps_across_edges();
  return pairs_;
}

void Grid::find_overlaps_within_field() {
  const float* x = sorted_.x.data();
  const float* y = sorted_.y.data();
  const float* radius = sorted_.radius.data();
  const uint32_t* cells = sorted_cells_.data();
  const uint32_t* starts = starts_.data();
  const uint32_t* starts_above = starts + columns_ - 1;
  for (uint32_t slot = 0, count = count_; slot < count; ++slot) {
    const auto touches_any_of_four = [&](uint32_t from) {
      const Float4 dx = load4(x + from) - x[slot];
      const Float4 dy = load4(y + from) - y[slot];
      const Float4 reach = load4(radius + from) + radius[slot];
      return dx * dx + dy * dy < reach * reach;
    };
    const uint32_t cell = cells[slot];
    const uint32_t beside_end = starts[cell + 2];
    const uint32_t above = starts_above[cell];
    const uint32_t above_end = starts_above[cell + 3];
    // Lanes past a run's end can only raise a false alarm, which collect() sees through.
    const bool touching = any(touches_any_of_four(slot + 1) | touches_any_of_four(above));
    if (touching || beside_end - slot > 5 || above_end - above > 4) [[unlikely]] {
      collect(slot, slot + 1, beside_end);
      collect(slot, above, above_end);
    }
  }
}

void Grid::collect(uint32_t slot, uint32_t from, uint32_t to) {
  const Circle a = at(slot);
  for (uint32_t other = from; other < to; ++other) {
    const Circle b = at(other);
    if (length_squared(b.position - a.position) < square(a.radius + b.radius)) pairs_.push_back({a.id, b.id});
  }
}

// Two circles that meet across the sides are found from the right one, and the rest from the top one.
void Grid::find_overlaps_across_edges() {
  const auto test_cells = [&](uint32_t cell, uint32_t column, uint32_t row) {
    const uint32_t other = row % rows_ * columns_ + column % columns_;
    for (uint32_t slot = starts_[cell]; slot < starts_[cell + 1]; ++slot) {
      for (uint32_t far = starts_[other]; far < starts_[other + 1]; ++far) {
        const Circle a = at(slot);
        const Circle b = at(far);
        if (length_squared(field_.offset(a.position, b.position)) < square(a.radius + b.radius))
          pairs_.push_back({a.id, b.id});
      }
    }
  };
  for (uint32_t row = 0; row < rows_; ++row)
    for (uint32_t step = 0; step < 3; ++step) test_cells((row + 1) * columns_ - 1, 0, row + rows_ - 1 + step);
  for (uint32_t column = 0; column < columns_; ++column)
    for (uint32_t other = std::max(column, 1U) - 1; other <= std::min(column + 1, columns_ - 1); ++other)
      test_cells((rows_ - 1) * columns_ + column, other, 0);
}

Grid::Cells Grid::cells_around(Vec2 point, float reach) const {
  const Vec2 corner = field_.wrap(point - reach) + field_.size / 2.0F;
  const Vec2 first = corner * cells_per_unit_;
  const Vec2 last = (corner + 2 * reach) * cells_per_unit_;
  const Int4 index = clamped_index(Float4{first.x, first.y, last.x, last.y}, 1e6F);
  const auto span = [](int32_t from, int32_t to, uint32_t all) {
    return std::min(static_cast<uint32_t>(to - from + 1), all);
  };
  return {static_cast<uint32_t>(index[0]), static_cast<uint32_t>(index[1]),
          span(index[0], index[2], columns_), span(index[1], index[3], rows_)};
}

}  // namespace shardwake::game
