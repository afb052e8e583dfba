// The half of a query that needs no types: which tables match, which rows pass its filters, and what to mark
// as changed. It hands out chunks of neighbouring rows, and the typed half only loops over them.
#pragma once

#include "ecs/world/world.hpp"

namespace shardwake::ecs {

/// One term of a query, as data.
struct TermInfo {
  enum class Match : uint8_t { Any, With, Without, Added, Changed };
  enum class Access : uint8_t { None, Read, Write, WriteOnRequest };

  const TypeInfo* type = nullptr;  // Null for `Entity`.
  Match match = Match::Any;
  Access access = Access::None;

  constexpr bool required() const { return match != Match::Any && match != Match::Without; }
  constexpr bool filters_on_changes() const { return match >= Match::Added; }
  constexpr bool reads() const { return access != Access::None || filters_on_changes(); }
  constexpr bool writes() const { return access >= Access::Write; }

  /// Whether the loop's body receives something for it.
  constexpr bool fetched() const { return !type || access != Access::None; }

  /// Whether a table alone cannot say which of its rows match.
  constexpr bool filters_rows() const {
    return filters_on_changes() || (match != Match::Any && type->storage == Storage::Sparse);
  }
};

/// Rows `begin` to `end` of a table. With no table, it is the start or the end of an iteration.
struct Chunk {
  static constexpr uint32_t last = UINT32_MAX;

  const Table* table = nullptr;
  void* const* columns = nullptr;  // For each fetched term: its column or sparse set, or null.
  uint32_t begin = 0;
  uint32_t end = 0;
  uint32_t next = 0;  // Where the search for the following chunk starts, or `last`.
};

class QueryState {
 public:
  /// `owner` is its name in errors.
  QueryState(World& world, std::span<const TermInfo> terms, const char* owner);
  QueryState(const QueryState&) = delete;
  QueryState& operator=(const QueryState&) = delete;
  ~QueryState();

  /// Reports `Reentry` while the world is moving values that are not trivially copyable.
  void require_readable() const { world_->require_readable("a query"); }

  /// The world to lock while iterating. Null in a system that has no way to change its structure.
  const World* world_to_lock() const { return to_lock_; }

  /// The chunk after `previous`, marked as changed in the components that the query writes.
  Chunk next_chunk(const Chunk& previous) const {
    return previous.next == Chunk::last ? Chunk{} : chunk_after(previous.next, previous.end);
  }

  /// The entity's row if it matches, marked likewise. What is known of the terms at compile time leaves
  /// the common case without a call.
  template <bool Filtered, bool ReadOnly, size_t Fetched>
  ECS_INLINE_FOR_SPEED Chunk find(Entity entity) const {
    if (Filtered || (!ReadOnly && writes_tracked_)) return marked(locate(entity));
    const Entities::Slot* slot = world_->entities_.find(entity);
    return slot ? rows_of(slot->table, Fetched, slot->row, slot->row + 1) : Chunk{};
  }

  /// While just one table matches, a row is found without waiting for that table's record. A loop can keep
  /// all of this in registers.
  struct OnlyTable {
    /// Null unless the entity is alive and in that table.
    const Entities::Slot* find(Entity entity) const {
      if (entity.index >= slots.size()) return nullptr;
      const Entities::Slot* slot = &slots[entity.index];
      return slot->generation == entity.generation && slot->table == index ? slot : nullptr;
    }

    std::span<const Entities::Slot> slots;
    uint32_t index;
    void* const* columns;
  };

  /// Has no slots unless just one table matches. Testing all its fields also lets a loop load them only once.
  OnlyTable only_table(size_t fetched) const {
    const std::span<const Entities::Slot> slots = world_->entities_.slots();
    const bool usable = matching_ == 1 && slots.data() != nullptr;
    return {slots.first(slots.size() * usable), last_match_, rows_of(last_match_, fetched, 0, 0).columns};
  }

  bool contains(Entity entity) const { return locate(entity).table != nullptr; }

  /// The number of matches, counting no further than `limit`. Marks nothing.
  uint32_t count(uint32_t limit) const;

  /// The only match. Reports `NoMatch` or `SeveralMatches` otherwise.
  Chunk single() const;

  /// Whether visiting a row marks it as changed.
  bool writes_tracked() const { return writes_tracked_; }
  bool is_tracked(TypeId id) const { return world_->types_[id].ticks != nullptr; }
  void mark_changed(TypeId id, Entity entity) const;

  /// Calls `visit(context, chunk)` on pieces of the chunks, across the world's threads if it has any.
  void visit_in_parallel(const void* context, void (*visit)(const void* context, Chunk chunk));

 private:
  friend class System;
  friend class World;

  /// From now on, changes count if they came after the last run began. Zero keeps to the world's clock.
  void start_run(ChangeTick now) { since_ = std::exchange(now_, now); }

  // The world calls these for a new table, a matching one whose columns moved, and a newly tracked type.
  void add_table(Table& table);
  void update_columns(const Table& table);
  void find_tracked_writes();

  Chunk rows_of(uint32_t table, size_t fetched, uint32_t begin, uint32_t end, uint32_t next = 0) const {
    void* const* record = records_.data() + table * (1 + fetched);
    return {static_cast<const Table*>(record[0]), record + 1, begin, end, next};
  }

  bool passes(Entity entity) const;
  Chunk locate(Entity entity) const;
  Chunk search(uint32_t next, uint32_t end) const;
  Chunk chunk_after(uint32_t next, uint32_t end) const;
  Chunk marked(Chunk chunk) const;

  World* world_;
  const World* to_lock_ = world_;
  std::span<const TermInfo> terms_;
  const char* owner_;
  uint32_t fetched_ = 0;  // How many terms are.
  bool filters_rows_ = false;
  bool filters_on_changes_ = false;
  bool writes_tracked_ = false;
  const SparseSet* leader_ = nullptr;  // A required sparse component, whose few rows lead the search.

  detail::Array<void*> records_;  // For each table: itself if it matches or else null, then its `columns`.
  detail::Array<const Table*> tables_;  // Those that match and have rows, in the world's order.
  uint32_t matching_ = 0;               // How many match, with rows or without.
  uint32_t last_match_ = 0;
  detail::Array<Chunk> pieces_;  // Kept for its memory.
  ChangeTick since_ = 0;
  ChangeTick now_ = 0;
};

}  // namespace shardwake::ecs
