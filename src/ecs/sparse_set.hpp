// The home of one sparse component: packed values, and an array from entity index to row. Adding or removing
// a value costs the same whatever else the entity has, because its table row stays where it is.
#pragma once

#include <span>

#include "ecs/column.hpp"

namespace shardwake::ecs {

/// Goes by index alone: the world checks generations first, and removes an entity's values when it dies.
class SparseSet {
 public:
  explicit SparseSet(const TypeInfo& type, Allocator allocator = {})
      : rows_(allocator), entities_(allocator), values_(type, allocator) {}

  const TypeInfo& type() const { return values_.type(); }
  std::span<const Entity> entities() const { return entities_.span(); }
  const Column& values() const { return values_; }
  Column& values() { return values_; }
  size_t bytes() const {
    return rows_.size() * sizeof(uint32_t) + entities_.size() * (sizeof(Entity) + type().size);
  }

  bool has(uint32_t index) const { return index < rows_.size() && rows_[index] != Entities::none; }
  void* at(uint32_t index) const { return values_.at(rows_[index]); }
  void* find(uint32_t index) const { return has(index) ? at(index) : nullptr; }

  /// Moves `value` in, replacing any that is there. `T` is void or, which is quicker, a trivial type.
  template <class T>
  [[gnu::always_inline]] void insert(Entity entity, T* value) {
    if (has(entity.index)) return values_.replace(rows_[entity.index], value);
    if constexpr (std::is_void_v<T>) {
      values_.push(value);
    } else {
      std::memcpy(values_.grow(), value, type_info<T>.size);
    }
    add_row(entity);
  }

  /// For an entity that has no row, and whose value is on the column already.
  [[gnu::always_inline]] void add_row(Entity entity) {
    if (entity.index >= rows_.size()) cover(entity.index);
    rows_[entity.index] = entities_.size();
    *entities_.extend(1) = entity;
  }

  [[gnu::always_inline]] void remove(uint32_t index) {
    if (!has(index)) return;
    const uint32_t row = rows_[index];
    values_.swap_remove(row);
    const Entity last = entities_[entities_.size() - 1];
    entities_[row] = last;
    rows_[last.index] = row;
    rows_[index] = Entities::none;
    entities_.truncate(entities_.size() - 1);
  }

  /// As a table's.
  void forget_rows();
  void trim() { values_.truncate(entities_.size()); }

  void shrink_to_fit();

 private:
  void cover(uint32_t index);

  detail::Array<uint32_t> rows_;
  detail::Array<Entity> entities_;
  Column values_;
};

}  // namespace shardwake::ecs
