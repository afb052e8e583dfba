// The broad phase: circles sorted into the cells of a grid over the wrapping field. A cell is as wide as the
// largest circle, so whatever touches a circle is in its cell or a neighbour. It is rebuilt each tick in
// time linear in the number of circles.
//
// As a resource it holds the solid bodies as they were after this tick's movement. It is scratch space and no
// part of the state, so it is valid only from Stage::Contacts to the end of the same tick.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "ecs/storage/memory.hpp"
#include "ecs/types/entity.hpp"
#include "game/model/space.hpp"

namespace shardwake::game {

class Grid {
 public:
  struct Circle {
    ecs::Entity entity;
    Vec2 position;
    float radius;
  };

  struct Pair {
    ecs::Entity a;
    ecs::Entity b;
  };

  explicit Grid(ecs::Allocator allocator = {}) : allocator_(allocator) {}

  /// Adds one table's columns, of up to a million rows, which must stay as they are until `sort`. Positions
  /// must be inside the field, and no radius more than a sixth of its shorter side.
  void add(std::span<const ecs::Entity> entities, std::span<const Pose> poses, std::span<const Body> bodies);

  /// Replaces the grid's circles with those added since the last call.
  void sort(const Field& field);

  /// Every two circles that overlap, once each, in an order that depends only on what was added.
  std::span<const Pair> overlaps();

  /// Calls `visit(Circle)` once for each circle that comes within `reach` of `point`.
  template <class Visit>
  void near(Vec2 point, float reach, Visit&& visit) const {
    const auto visit_slots = [&](uint32_t from, uint32_t to) {
      for (uint32_t slot = from; slot < to; ++slot)
        if (within(slot, point, reach)) visit(Circle{entities_[slot], {x_[slot], y_[slot]}, radii_[slot]});
    };
    const Block block = cells_around(point, reach);
    for (uint32_t row = 0; row < block.rows; ++row) {
      // A row of the block is one run of slots, or two where it wraps.
      const uint32_t* starts = &starts_[cell_at(0, block.row + row)];
      const uint32_t end = block.column + block.columns;
      visit_slots(starts[block.column], starts[std::min(end, columns_)]);
      if (end > columns_) visit_slots(starts[0], starts[end - columns_]);
    }
  }

 private:
  struct Batch {
    std::span<const ecs::Entity> entities;
    std::span<const Pose> poses;
    std::span<const Body> bodies;
    const uint32_t* cells = nullptr;
  };

  /// A rectangle of cells, which may run on past the last row and column.
  struct Block {
    uint32_t column, row, columns, rows;
  };

  void choose_cells();
  void count_into_cells();
  void place_in_cells();
  void find_overlaps_within_field();
  void find_overlaps_across_edges();
  void collect(uint32_t slot, uint32_t from, uint32_t to);
  [[nodiscard]] Block cells_around(Vec2 point, float reach) const;

  [[nodiscard]] uint32_t cell_at(uint32_t column, uint32_t row) const {
    return row % rows_ * columns_ + column % columns_;
  }

  [[nodiscard]] bool within(uint32_t slot, Vec2 point, float reach) const {
    return length_squared(field_.offset(point, {x_[slot], y_[slot]})) < square(reach + radii_[slot]);
  }

  Field field_;
  uint32_t count_ = 0;
  uint32_t columns_ = 3;
  uint32_t rows_ = 3;
  float largest_ = 0;
  Vec2 cells_per_unit_{};

  ecs::Allocator allocator_;
  ecs::Vector<Batch> batches_{allocator_};
  ecs::Vector<uint32_t> added_cells_{allocator_};  // Each circle's cell, in the order added.
  ecs::Vector<uint32_t> starts_{allocator_};       // Each cell's first slot.

  // The circles by slot: cell after cell, along the rows. An array for each field, so four load at once.
  ecs::Vector<float> x_{allocator_}, y_{allocator_}, radii_{allocator_};
  ecs::Vector<uint32_t> cells_{allocator_};
  ecs::Vector<ecs::Entity> entities_{allocator_};

  ecs::Vector<Pair> pairs_{allocator_};
};

}  // namespace shardwake::game
