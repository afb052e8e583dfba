// An entity is a slot number and that slot's generation. Despawning raises the generation, so an old id never
// reaches the slot's next tenant, and a slot whose generations have run out is never used again.
#pragma once

#include <compare>
#include <cstdint>
#include <span>
#include <string>

#include "ecs/array.hpp"

namespace shardwake::ecs {

struct Entity {
  uint32_t index = 0;
  uint32_t generation = 0;  // Starts at 1, so `Entity{}` is nobody.

  explicit operator bool() const { return generation != 0; }
  friend auto operator<=>(Entity, Entity) = default;
};

/// "3v1" is index 3, generation 1.
std::string to_string(Entity entity);

/// Hands out ids and records where each living entity's row is.
class Entities {
 public:
  static constexpr uint32_t none = UINT32_MAX;

  struct Slot {
    uint32_t generation = 1;
    uint32_t table = none;  // `none` unless the entity is alive.
    uint32_t row = none;    // In a free slot, the next free slot.
  };

  /// All of the state but the slots.
  struct Counters {
    uint32_t first_free = none;
    uint32_t issued = 0;
    uint32_t last_generation = UINT32_MAX;
  };

  explicit Entities(Allocator allocator = {}, uint32_t last_generation = UINT32_MAX)
      : slots_(allocator), counters_{.last_generation = last_generation} {}

  /// The id that `reserve` will give.
  Entity next() const {
    const uint32_t index = counters_.first_free;
    return index == none ? Entity{counters_.issued, 1} : Entity{index, slots_[index].generation};
  }
  bool is_among_next(Entity entity, uint32_t count) const;

  /// Takes an id that comes alive with `place`. Touches no slot, so other threads may go on calling `find`.
  Entity reserve() {
    const uint32_t index = counters_.first_free;
    if (index == none) return {counters_.issued++, 1};
    counters_.first_free = slots_[index].row;
    return {index, slots_[index].generation};
  }
  void reserve(std::span<Entity> entities);

  void place(uint32_t index, uint32_t table, uint32_t row) {
    if (index >= slots_.size()) grow();
    relocate(index, table, row);
  }

  /// `place` for an entity that is alive already.
  void relocate(uint32_t index, uint32_t table, uint32_t row) {
    slots_[index].table = table;
    slots_[index].row = row;
  }
  void place(std::span<const Entity> entities, uint32_t table, uint32_t first_row);

  /// Ends a living or reserved id.
  void release(uint32_t index) {
    if (index >= slots_.size()) grow();
    counters_.first_free = free_slot(slots_[index], index, counters_);
  }
  void release(std::span<const Entity> entities);

  /// Null unless `entity` is alive.
  const Slot* find(Entity entity) const {
    if (entity.index >= slots_.size()) return nullptr;
    const Slot& slot = slots_[entity.index];
    return slot.generation == entity.generation && slot.table != none ? &slot : nullptr;
  }

  std::span<const Slot> slots() const { return slots_.span(); }
  Counters counters() const { return counters_; }
  uint32_t first_free() const { return counters_.first_free; }
  uint32_t issued() const { return counters_.issued; }
  void assign(std::span<const Slot> slots, Counters counters);

  void make_room(uint32_t more);
  void shrink_to_fit() { slots_.set_capacity(slots_.size()); }
  size_t allocated_bytes() const { return slots_.capacity() * sizeof(Slot); }

 private:
  /// Returns the first free slot from now on.
  static uint32_t free_slot(Slot& slot, uint32_t index, Counters counters) {
    const bool retired =
        slot.generation == counters.last_generation;  // Wrapping would revive the oldest ids.
    slot = retired ? Slot{slot.generation} : Slot{slot.generation + 1, none, counters.first_free};
    return retired ? counters.first_free : index;
  }

  void grow() { slots_.extend_to(counters_.issued, {}); }

  detail::Array<Slot> slots_;
  Counters counters_;
};

}  // namespace shardwake::ecs
