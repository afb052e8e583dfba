// A table holds every entity with one exact set of table components (an archetype): a row for each entity and
// a contiguous column for each component with data. Rows stay packed, as a gap is filled by the last row.
//
// Columns of objects come first, and every change takes the columns in order and the ids last. So while an
// object's constructor or destructor runs, the ids and the trivial components are still as they were.
#pragma once

#include <span>

#include "ecs/bundle.hpp"
#include "ecs/column.hpp"

namespace shardwake::ecs {

class Table {
 public:
  /// A remembered answer to "which table does adding, or removing, these types lead to?"
  struct Edge {
    static uintptr_t key_of(const Types& types, bool adding) {
      return reinterpret_cast<uintptr_t>(types.data()) + adding;
    }

    uintptr_t key;
    bool plain;  // None of the types is sparse, hooked or tracked, and neither table has objects.
    Table* target;
  };

  /// `types` is sorted by id.
  Table(uint32_t index, Types types, Allocator allocator);

  uint32_t index() const { return index_; }
  uint32_t size() const { return entities_.size(); }
  uint32_t capacity() const { return capacity_; }
  Types types() const { return types_.span(); }
  std::span<const Entity> entities() const { return entities_.span(); }
  std::span<const Column> columns() const { return columns_; }
  std::span<Column> columns() { return columns_; }
  bool has_objects() const { return !columns_.empty() && !columns_.front().type().trivial; }

  bool has(TypeId id) const { return id < lookup_.size() && lookup_[id].data != nullptr; }

  /// The first row's value, for a type that the table has. All markers share one address.
  std::byte* data(TypeId id) const { return lookup_[id].data; }

  /// Null for a marker.
  Column* column(TypeId id) const { return lookup_[id].column; }

  void set_capacity(uint32_t rows);
  size_t bookkeeping_bytes() const { return entities_.capacity() * sizeof(Entity); }

  /// Adds rows, whose values are on the columns already. The caller fills in the ids.
  Entity* add_rows(uint32_t count) { return entities_.extend(count); }

  /// One, for which there must be room.
  [[gnu::always_inline]] uint32_t add_row(Entity entity) {
    const uint32_t row = size();
    entities_[row] = entity;
    entities_.truncate(row + 1);
    return row;
  }

  /// The values that `heir` has columns for are appended to those.
  [[gnu::always_inline]] void remove_row(uint32_t row, const Table* heir) {
    for (Column& column : columns_)
      column.swap_remove(row, heir && heir->has(column.id()) ? heir->column(column.id()) : nullptr);
    remove_id(row);
  }

  [[gnu::always_inline]] void remove_id(uint32_t row) {
    entities_[row] = entities_[size() - 1];
    entities_.truncate(size() - 1);
  }

  /// Drops the rows, but leaves their values to be overwritten or trimmed.
  void forget_rows() { entities_.truncate(0); }

  /// Destroys the values that belong to no row.
  void trim();

  detail::Array<Edge> edges;  // Sorted by key.
  Table* next_in_bucket = nullptr;

 private:
  struct Lookup {
    std::byte* data = nullptr;
    Column* column = nullptr;
  };

  uint32_t index_;
  uint32_t capacity_ = 0;  // The least of the ids' and the columns'.
  detail::Array<Entity> entities_;
  detail::Array<Lookup> lookup_;  // By type id.
  Vector<Column> columns_;
  detail::Array<const TypeInfo*> types_;
};

}  // namespace shardwake::ecs
