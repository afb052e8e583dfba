// An entity is a slot number and that slot's generation. Despawning raises the generation, so an old id never
// reaches the slot's next tenant, and a slot whose generations have run out is never used again.
#pragma once

#include <compare>
#include <cstdint>
#include <span>
#include <string>

#include "ecs/memory.hpp"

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

  explicit Entities(Allocator allocator = {}, uint32_t last_generation = UINT32_MAX)
      : slots_(allocator), last_generation_(last_generation) {}

  /// Takes an id that comes alive with `place`. Touches no slot, so other threads may go on calling `find`.
  Entity reserve() {
    if (first_free_ == none) return {issued_++, 1};
    const uint32_t index = first_free_;
    first_free_ = slots_[index].row;
    return {index, slots_[index].generation};
  }

  void place(uint32_t index, uint32_t table, uint32_t row) {
    if (index >= slots_.size()) grow();
    slots_[index].table = table;
    slots_[index].row = row;
  }

  void make_room(uint32_t more) { slots_.reserve(issued_ + more); }

  /// Ends a living or reserved id.
  void release(uint32_t index);

  /// Null unless `entity` is alive.
  const Slot* find(Entity entity) const {
    if (entity.index >= slots_.size()) return nullptr;
    const Slot& slot = slots_[entity.index];
    return slot.generation == entity.generation && slot.table != none ? &slot : nullptr;
  }

  struct Location {
    uint32_t table;
    uint32_t row;
  };

  /// `find` without a branch, for loops over many ids. The table is `none` unless `entity` is alive.
  Location locate(Entity entity) const {
    static constexpr Slot nobody{1, none, none};
    const Slot* slot = entity.index < slots_.size() ? slots_.data() + entity.index : &nobody;
    return {slot->generation == entity.generation ? slot->table : none, slot->row};
  }

  std::span<const Slot> slots() const { return slots_; }
  uint32_t first_free() const { return first_free_; }
  size_t allocated_bytes() const { return slots_.capacity() * sizeof(Slot); }

 private:
  void grow();

  Vector<Slot> slots_;
  uint32_t first_free_ = none;
  uint32_t issued_ = 0;
  uint32_t last_generation_;
};

/// The capacity to grow to for `needed` items. Large arrays grow by an eighth, which bounds their slack.
constexpr uint32_t grown_capacity(uint32_t needed) {
  constexpr uint32_t smallest = 16;
  constexpr uint32_t large = 1024;
  return needed < large ? smallest + 2 * needed : needed + needed / 8;
}

}  // namespace shardwake::ecs
