// The storage of one sparse component: packed values, and an array from entity index to row. Adding or
// removing a value costs the same whatever else the entity has, because its table row stays where it is.
#pragma once

#include "ecs/storage/column.hpp"

namespace shardwake::ecs {

/// Goes by index alone: the world checks generations first, and removes an entity's values when it dies.
class SparseSet {
 public:
  SparseSet(const TypeInfo& type, Allocator allocator)
      : rows_(allocator), entities_(allocator), values_(type, allocator) {}

  const TypeInfo& type() const { return values_.type(); }
  std::span<const Entity> entities() const { return entities_.span(); }
  const Column& values() const { return values_; }
  Column& values() { return values_; }

  bool has(uint32_t index) const { return index < rows_.size() && rows_[index] != absent; }
  void* at(uint32_t index) const { return values_.at(rows_[index]); }
  void* find(uint32_t index) const { return has(index) ? at(index) : nullptr; }

  /// Moves `value` in, replacing any that is there. `T` is void or, which is quicker, trivially copyable.
  template <class T>
  [[gnu::always_inline]] void insert(Entity entity, T* value) {
    if (has(entity.index)) return values_.replace(rows_[entity.index], value);
    if constexpr (std::is_void_v<T>) {
      values_.push(value);
    } else {
      std::memcpy(values_.push_uninitialised(), value, type_info<T>.size);
    }
    add_id(entity);
  }

  /// For an entity that has no row, and whose value is on the column already.
  [[gnu::always_inline]] void add_id(Entity entity) {
    if (entity.index >= rows_.size()) grow_index(entity.index);
    rows_[entity.index] = entities_.size();
    entities_.push_back(entity);
  }

  [[gnu::always_inline]] void remove(uint32_t index) {
    if (!has(index)) return;
    const uint32_t row = rows_[index];
    values_.swap_remove(row);
    const Entity last = entities_[entities_.size() - 1];
    entities_[row] = last;
    rows_[last.index] = row;
    rows_[index] = absent;
    entities_.truncate(entities_.size() - 1);
  }

  /// This and `trim` are as a table's.
  void clear_ids() {
    for (const Entity entity : entities_) rows_[entity.index] = absent;
    entities_.clear();
  }
  void trim() { values_.truncate(entities_.size()); }

  void shrink_to_fit() {
    while (!rows_.empty() && !has(rows_.size() - 1)) rows_.truncate(rows_.size() - 1);
    rows_.shrink_to_fit();
    entities_.shrink_to_fit();
    values_.set_capacity(values_.size());
  }

 private:
  static constexpr uint32_t absent = UINT32_MAX;

  [[gnu::noinline]] void grow_index(uint32_t index) {
    rows_.reserve(index + 1);
    rows_.extend_to(rows_.capacity(), absent);
  }

  detail::Array<uint32_t> rows_;
  detail::Array<Entity> entities_;
  Column values_;
};

}  // namespace shardwake::ecs
