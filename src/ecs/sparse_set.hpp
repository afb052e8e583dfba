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
  std::span<const Entity> entities() const { return entities_; }
  const Column& values() const { return values_; }
  size_t bytes() const {
    return rows_.size() * sizeof(uint32_t) + entities_.size() * (sizeof(Entity) + type().size);
  }

  bool has(uint32_t index) const { return index < rows_.size() && rows_[index] != Entities::none; }
  void* at(uint32_t index) const { return values_.at(rows_[index]); }
  void* find(uint32_t index) const { return has(index) ? at(index) : nullptr; }

  /// Moves `value` in, replacing any that is there. `T` may be void, but is quicker if it is known.
  template <class T>
  [[gnu::always_inline]] void insert(Entity entity, T* value) {
    if (has(entity.index)) return values_.replace(rows_[entity.index], value);
    add_row(entity);
    if constexpr (std::is_void_v<T> || Marker<T>) {
      values_.push(value);
    } else {
      new (values_.grow()) T(std::move(*value));
    }
  }

  /// For entities that have no value yet.
  void insert_copies(std::span<const Entity> entities, const void* value) {
    for (const Entity entity : entities) add_row(entity);
    values_.push_copies(value, static_cast<uint32_t>(entities.size()));
  }

  [[gnu::always_inline]] void remove(uint32_t index) {
    if (!has(index)) return;
    const uint32_t row = rows_[index];
    values_.swap_remove(row);
    entities_[row] = entities_.back();
    rows_[entities_[row].index] = row;
    rows_[index] = Entities::none;
    entities_.pop_back();
  }

  void assign(const SparseSet& other) {
    rows_ = other.rows_;
    entities_ = other.entities_;
    values_.assign(other.values_);
  }

 private:
  void add_row(Entity entity) {
    if (entity.index >= rows_.size()) rows_.resize(grown_capacity(entity.index), Entities::none);
    rows_[entity.index] = static_cast<uint32_t>(entities_.size());
    if (entities_.size() == entities_.capacity()) entities_.reserve(grown_capacity(rows_[entity.index]));
    entities_.push_back(entity);
  }

  Vector<uint32_t> rows_;
  Vector<Entity> entities_;
  Column values_;
};

}  // namespace shardwake::ecs
