// A table holds every entity with one exact set of table components (an archetype): a row for each entity and
// a contiguous column for each component with data. Rows stay packed, as a gap is filled by the last row.
//
// Columns that are not trivially copyable come first, and every change takes the columns in order and the ids
// last. So while a constructor or destructor runs, the ids and the trivially copyable values are untouched.
#pragma once

#include <algorithm>

#include "ecs/storage/column.hpp"

namespace shardwake::ecs {

class QueryState;

class Table {
 public:
  /// A cached answer to "which table does adding, or removing, these types lead to?"
  struct Edge {
    static uintptr_t key_of(const Types& types, bool adding) {
      return reinterpret_cast<uintptr_t>(types.data()) + adding;
    }

    uintptr_t key;
    Table* target;
    Column* added;  // The target's column for the first type, if that is being added and has one.
    bool plain;     // Only bytes move: no type is sparse, hooked or tracked, and all are trivially copyable.
  };

  /// `types` is sorted by id.
  Table(uint32_t index, Types types, Allocator allocator)
      : edges(allocator),
        queries(allocator),
        index_(index),
        entities_(allocator),
        lookup_(allocator),
        columns_(allocator),
        types_(allocator) {
    if (types.empty()) return;
    types_.set_capacity(types.size());
    types_.append(types);
    lookup_.set_capacity(types.back()->id() + 1);
    lookup_.extend_to(lookup_.capacity(), {});
    columns_.reserve(types.size());
    for (const bool trivial : {false, true})
      for (const TypeInfo* type : types)
        if (type->trivial == trivial)
          lookup_[type->id()] = {&no_data,
                                 type->size > 0 ? &columns_.emplace_back(*type, allocator) : nullptr};
  }

  uint32_t index() const { return index_; }
  uint32_t size() const { return entities_.size(); }
  uint32_t capacity() const { return capacity_; }
  Types types() const { return types_.span(); }
  std::span<const Entity> entities() const { return entities_.span(); }
  std::span<const Column> columns() const { return columns_; }
  std::span<Column> columns() { return columns_; }
  bool is_trivial() const { return columns_.empty() || columns_.front().type().trivial; }

  /// The first row's value, or null if the table lacks the type. All markers share one address.
  [[gnu::always_inline]] std::byte* data(TypeId id) const {
    return id < lookup_.size() ? lookup_[id].data : nullptr;
  }
  bool has(TypeId id) const { return data(id) != nullptr; }

  /// Null if the table lacks the type, and for a marker.
  [[gnu::always_inline]] Column* column(TypeId id) const {
    return id < lookup_.size() ? lookup_[id].column : nullptr;
  }

  /// Null if that edge has not been added.
  [[gnu::always_inline]] const Edge* find_edge(uintptr_t key) const {
    for (uint32_t first = 0, last = edges.size(); first < last;) {
      const uint32_t middle = (first + last) / 2;
      if (edges[middle].key == key) return &edges[middle];
      edges[middle].key < key ? first = middle + 1 : last = middle;
    }
    return nullptr;
  }

  void set_capacity(uint32_t rows) {
    capacity_ = std::min(capacity_, rows);
    for (Column& column : columns_) {
      column.set_capacity(rows);
      lookup_[column.id()].data = rows > 0 ? column.data() : &no_data;
    }
    entities_.set_capacity(rows);
    capacity_ = rows;
  }

  /// Adds rows whose values are on the columns already.
  void add_ids(std::span<const Entity> entities) { entities_.append(entities); }

  /// One, for which there must be room. Returns its row.
  [[gnu::always_inline]] uint32_t add_id(Entity entity) {
    const uint32_t row = size();
    entities_.truncate(row + 1);
    entities_[row] = entity;
    return row;
  }

  /// Returns the entity that was last, and now fills the gap.
  [[gnu::always_inline]] Entity remove_id(uint32_t row) {
    entities_.truncate(size() - 1);
    return entities_[row] = entities_[size()];
  }

  /// Drops the rows, but leaves their values to be overwritten or trimmed.
  void clear_ids() { entities_.clear(); }

  /// Destroys the values that belong to no row.
  void trim() {
    for (Column& column : columns_) column.truncate(size());
  }

  // The world keeps these.
  detail::Array<Edge> edges;           // Sorted by key.
  detail::Array<QueryState*> queries;  // Those that match it.
  Table* next_in_bucket = nullptr;

 private:
  struct Lookup {
    std::byte* data = nullptr;
    Column* column = nullptr;
  };

  alignas(Column::alignment) static inline std::byte no_data;

  uint32_t index_;
  uint32_t capacity_ = 0;  // The least of the ids' and the columns'.
  detail::Array<Entity> entities_;
  detail::Array<Lookup> lookup_;  // By type id.
  Vector<Column> columns_;
  detail::Array<const TypeInfo*> types_;
};

}  // namespace shardwake::ecs
