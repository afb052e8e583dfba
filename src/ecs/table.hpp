// A table holds every entity with one exact set of table components (an archetype): a row for each entity and
// a contiguous column for each component with data. Rows stay packed, as a gap is filled by the last row.
#pragma once

#include <span>

#include "ecs/bundle.hpp"
#include "ecs/column.hpp"

namespace shardwake::ecs {

class Table {
 public:
  /// A remembered answer to "which table does adding, or removing, these types lead to?"
  struct Edge {
    const TypeInfo* const* types;
    bool adding;
    bool plain;  // None of the types is sparse, hooked or tracked.
    Table* target;
  };

  /// `types` is sorted by id.
  Table(uint32_t index, Types types, Allocator allocator);

  uint32_t index() const { return index_; }
  uint32_t size() const { return static_cast<uint32_t>(entities_.size()); }
  Types types() const { return types_; }
  std::span<const Entity> entities() const { return entities_; }
  std::span<const Column> columns() const { return columns_; }

  bool has(TypeId id) const { return id < lookup_.size() && lookup_[id].data != nullptr; }

  /// The first row's value, for a type that the table has. All markers share one address.
  std::byte* data(TypeId id) const { return lookup_[id].data; }

  /// Null for a marker.
  Column* column(TypeId id) const { return lookup_[id].column; }

  void reserve(uint32_t rows);
  size_t bookkeeping_bytes() const { return entities_.capacity() * sizeof(Entity); }

  bool full() const { return entities_.size() == entities_.capacity(); }

  /// Starts a row, for which there must be room. The caller then pushes a value on to every column.
  [[gnu::always_inline]] uint32_t add_row(Entity entity) {
    entities_.push_back(entity);
    return size() - 1;
  }

  [[gnu::always_inline]] void remove_row(uint32_t row) {
    for (Column& column : columns_) column.swap_remove(row);
    entities_[row] = entities_.back();
    entities_.pop_back();
  }

  /// Pushes the values of `row` on to the columns that `target` shares with this table.
  void move_values(uint32_t row, Table& target);

  /// Takes a copy of these rows, for which there must be room. `columns` are in this table's order.
  void assign(std::span<const Entity> entities, std::span<const Column> columns);
  void clear();

  Vector<Edge> edges;

 private:
  struct Lookup {
    std::byte* data = nullptr;
    Column* column = nullptr;
  };

  uint32_t index_;
  Vector<Entity> entities_;
  Vector<Lookup> lookup_;  // By type id.
  Vector<Column> columns_;
  Vector<const TypeInfo*> types_;
};

}  // namespace shardwake::ecs
