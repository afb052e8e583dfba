// Building the grid is a counting sort by cell, straight from the ECS's columns.
#include "game/mechanics/grid.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "engine/core/simd.hpp"

namespace shardwake::game {
namespace {

template <class T>
void grow_to(ecs::Vector<T>& values, size_t count) {
  // The slack lets a four-wide load begin at the last value, and spares a growing field many resizes.
  if (values.size() < count + 4) values.resize(count + count / 8 + 256);
}

/// The whole part of each lane, kept within [0, last] whatever the lane holds. Adding 2^23 leaves a float no
/// bits for a fraction, which is much quicker than wasm's own conversion.
Int4 clamped_index(Float4 lanes, float last) {
  const Float4 low = where(lanes > 0.5F, lanes - 0.5F);
  const Float4 rounded = (last < low ? splat(last) : low) + 0x1p23F;
  return std::bit_cast<Int4>(rounded) & 0x7fffff;
}

}  // namespace

void Grid::add(std::span<const ecs::Entity> entities, std::span<const Pose> poses,
               std::span<const Body> bodies) {
  batches_.push_back({entities, poses, bodies});
}

void Grid::sort(const Field& field) {
  field_ = field;
  choose_cells();
  for (ecs::Vector<float>* column : {&x_, &y_, &radii_}) grow_to(*column, count_);
  for (ecs::Vector<uint32_t>* column : {&added_cells_, &cells_}) grow_to(*column, count_);
  grow_to(entities_, count_);
  count_into_cells();
  place_in_cells();
  batches_.clear();
}

void Grid::choose_cells() {
  static_assert(sizeof(Body) == 2 * sizeof(float) && offsetof(Body, radius) == 0);
  // Positive floats are in the same order as their bits, which compare faster. Radii are in the even lanes.
  Int4 largest{};
  const auto take = [&largest](Float4 lanes) {
    const auto bits = std::bit_cast<Int4>(lanes);
    largest = largest > bits ? largest : bits;
  };
  count_ = 0;
  for (const Batch& batch : batches_) {
    const std::span<const Body> bodies = batch.bodies;
    for (size_t i = 0; i + 2 <= bodies.size(); i += 2) take(load4(&bodies[i]));
    if (!bodies.empty()) take(splat(bodies.back().radius));
    count_ += static_cast<uint32_t>(bodies.size());
  }
  largest_ = std::bit_cast<float>(std::max(largest[0], largest[2]));

  // Empty cells cost time too, so a sparse field gets larger ones. The 1% keeps rounding from hiding a pair.
  constexpr float cells_per_circle = 2;
  const float cell_area = field_.size.x * field_.size.y / (cells_per_circle * static_cast<float>(count_ + 8));
  const float width = std::max(largest_ * 2.02F, std::sqrt(cell_area));
  const Vec2 fit = field_.size / width;
  const Int4 whole = clamped_index(Float4{fit.x, fit.y}, 1000);
  columns_ = static_cast<uint32_t>(std::max(whole[0], 3));
  rows_ = static_cast<uint32_t>(std::max(whole[1], 3));
  cells_per_unit_ = Vec2(columns_, rows_) / field_.size;
}

/// Leaves each cell's entry in `starts_` at the cell's end.
void Grid::count_into_cells() {
  const uint32_t cell_count =
      (rows_ + 1) * columns_ + 8;  // The search for overlaps looks a row past the last.
  grow_to(starts_, cell_count);
  uint32_t* starts = starts_.data();
  std::fill_n(starts, cell_count, 0);

  const Vec2 half = field_.size / 2.0F;
  const Vec2 scale = cells_per_unit_;
  const Vec2 last(columns_ - 1, rows_ - 1);
  const auto row_length = static_cast<int32_t>(columns_);
  const auto find_four = [&](const Pose* at, uint32_t* cells) {
    const Float4 x{at[0].position.x, at[1].position.x, at[2].position.x, at[3].position.x};
    const Float4 y{at[0].position.y, at[1].position.y, at[2].position.y, at[3].position.y};
    const Int4 cell = clamped_index((y + half.y) * scale.y, last.y) * row_length +
                      clamped_index((x + half.x) * scale.x, last.x);
    std::memcpy(cells, &cell, sizeof cell);
  };
  uint32_t* cells = added_cells_.data();
  for (const Batch& batch : batches_) {
    const size_t whole = batch.poses.size() / 4 * 4;
    for (size_t i = 0; i < whole; i += 4) find_four(&batch.poses[i], cells + i);
    std::array<Pose, 4> rest{};
    std::ranges::copy(batch.poses.subspan(whole), rest.begin());
    find_four(rest.data(), cells + whole);
    cells += batch.poses.size();
  }
  for (const uint32_t cell : std::span(added_cells_).first(count_)) ++starts[cell];

  // A running total, four cells at a time.
  Int4 before{};
  for (uint32_t cell = 0; cell + 4 <= cell_count; cell += 4) {
    auto total = std::bit_cast<Int4>(load4(starts + cell));
    total += __builtin_shufflevector(total, Int4{}, 4, 0, 1, 2);
    total += __builtin_shufflevector(total, Int4{}, 4, 4, 0, 1);
    store4(starts + cell, std::bit_cast<Float4>(total + before));
    before += __builtin_shufflevector(total, total, 3, 3, 3, 3);
  }
}

/// Each cell fills from its end, which leaves `starts_` at its beginning. Scattered writes are what costs, so
/// only a circle's source is scattered, and its fields are then fetched in order.
void Grid::place_in_cells() {
  constexpr uint32_t row_bits = 20;
  uint32_t* starts = starts_.data();
  uint32_t* cells = cells_.data();  // Holds each slot's source until it is fetched.
  const uint32_t* added_cell = added_cells_.data();
  for (uint32_t index = 0; index < batches_.size(); ++index) {
    batches_[index].cells = added_cell;
    const auto rows = static_cast<uint32_t>(batches_[index].poses.size());
    for (uint32_t row = 0; row < rows; ++row) cells[--starts[*added_cell++]] = index << row_bits | row;
  }

  float* x = x_.data();
  float* y = y_.data();
  float* radii = radii_.data();
  ecs::Entity* entities = entities_.data();
  for (uint32_t slot = 0, count = count_; slot < count;) {
    // Nearly all are from one table, whose columns then stay in registers.
    const uint32_t index = cells[slot] >> row_bits;
    const Batch batch = batches_[index];
    for (; slot < count && cells[slot] >> row_bits == index; ++slot) {
      const uint32_t row = cells[slot] & ((1U << row_bits) - 1);
      x[slot] = batch.poses[row].position.x;
      y[slot] = batch.poses[row].position.y;
      radii[slot] = batch.bodies[row].radius;
      entities[slot] = batch.entities[row];
      cells[slot] = batch.cells[row];
    }
  }
}

Grid::Block Grid::cells_around(Vec2 point, float reach) const {
  const float radius = (reach + largest_) * 1.01F;
  const Vec2 corner = field_.wrap(point - radius) + field_.size / 2.0F;
  const Vec2 first = corner * cells_per_unit_;
  const Vec2 last = (corner + 2 * radius) * cells_per_unit_;
  const Int4 index = clamped_index(Float4{first.x, first.y, last.x, last.y}, 1e6F);
  const auto span = [](int32_t from, int32_t to, uint32_t all) {
    return std::min(static_cast<uint32_t>(to - from + 1), all);
  };
  return {static_cast<uint32_t>(index[0]) % columns_, static_cast<uint32_t>(index[1]),
          span(index[0], index[2], columns_), span(index[1], index[3], rows_)};
}

}  // namespace shardwake::game
