// Hands out ids, and records the table and row of each living entity. Freed slots are reused last in, first
// out. A slot whose generations have run out is never used again.
#pragma once

#include "ecs/storage/memory.hpp"
#include "ecs/types/entity.hpp"

namespace shardwake::ecs {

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
    uint32_t issued = 0;  // Ids that are only reserved may have no slot yet.
    uint32_t last_generation = UINT32_MAX;
  };

  Entities(Allocator allocator, uint32_t last_generation)
      : slots_(allocator), counters_{.last_generation = last_generation} {}

  /// Null unless `entity` is alive.
  [[gnu::always_inline]] const Slot* find(Entity entity) const {
    if (entity.index >= slots_.size()) return nullptr;
    const Slot& slot = slots_[entity.index];
    return slot.generation == entity.generation && slot.table != none ? &slot : nullptr;
  }

  /// The id that `reserve` will give.
  Entity next() const {
    const uint32_t index = counters_.first_free;
    return index == none ? Entity{counters_.issued, 1} : Entity{index, slots_[index].generation};
  }

  bool is_among_next(Entity entity, uint32_t count) const {
    for (uint32_t index = counters_.first_free; index != none && count > 0;
         index = slots_[index].row, --count)
      if (entity == Entity{index, slots_[index].generation}) return true;
    return entity.generation == 1 && entity.index >= counters_.issued &&
           entity.index - counters_.issued < count;
  }

  /// Takes an id that comes alive with `place`. Writes no slot, so other threads may go on calling `find`.
  Entity reserve() {
    const uint32_t index = counters_.first_free;
    if (index == none) return {counters_.issued++, 1};
    counters_.first_free = slots_[index].row;
    return {index, slots_[index].generation};
  }

  void reserve(std::span<Entity> entities);

  /// Records where a living or reserved entity is.
  void place(uint32_t index, uint32_t table, uint32_t row) {
    if (index >= slots_.size()) add_slots();
    relocate(index, table, row);
  }

  /// `place` for an entity that is alive already.
  [[gnu::always_inline]] void relocate(uint32_t index, uint32_t table, uint32_t row) {
    Slot& slot = slots_[index];
    slot.table = table;
    slot.row = row;
  }

  /// For ids that were reserved together, or that have slots already. There is at least one.
  void place(std::span<const Entity> entities, uint32_t table, uint32_t first_row);

  /// Ends living or reserved ids.
  void release(std::span<const Entity> entities);

  std::span<const Slot> slots() const { return slots_.span(); }
  const Counters& counters() const { return counters_; }
  uint32_t issued() const { return counters_.issued; }

  void assign(std::span<const Slot> slots, Counters counters) {
    slots_.clear();
    slots_.append(slots);
    counters_ = counters;
  }

  void make_room(uint32_t more) {
    if (counters_.issued + more > slots_.capacity()) slots_.set_capacity(counters_.issued + more);
  }
  void shrink_to_fit() { slots_.shrink_to_fit(); }

 private:
  [[gnu::noinline]] void add_slots() { slots_.extend_to(counters_.issued, {}); }

  detail::Array<Slot> slots_;
  Counters counters_;
};

}  // namespace shardwake::ecs
