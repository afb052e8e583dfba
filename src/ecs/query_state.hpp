// The half of a query that needs no types: which tables match, which rows pass its filters, and what to mark
// as changed. It hands out runs of neighbouring rows, and the typed half only loops over them.
#pragma once

#include <span>
#include <vector>

#include "ecs/world.hpp"

namespace shardwake::ecs {

/// One term of a query, as data.
struct TermInfo {
  enum class Match : uint8_t { Any, With, Without, Added, Changed };
  enum class Access : uint8_t { None, Read, Write, WriteOnRequest };

  const TypeInfo* type = nullptr;  // Null for `Entity`.
  Match match = Match::Any;
  Access access = Access::None;

  constexpr bool required() const { return match != Match::Any && match != Match::Without; }
  constexpr bool writes() const { return access >= Access::Write; }
  constexpr bool watches() const { return match >= Match::Added; }
  constexpr bool given() const { return !type || access != Access::None; }
  constexpr bool filters_rows() const {
    return watches() || (match != Match::Any && type->storage == Storage::Sparse);
  }
  constexpr bool reads() const { return access != Access::None || watches(); }
};

/// Rows `begin` to `end` of a table. With no table, it is the start or the end of an iteration.
struct Run {
  const Table* table = nullptr;
  uint32_t table_index = 0;
  uint32_t begin = 0;
  uint32_t end = 0;
  uint32_t next = 0;  // Where the search for the following run starts.
};

class QueryState {
 public:
  /// `system` names the owner in errors, and is null for a query made by `World::query`.
  QueryState(World& world, std::span<const TermInfo> terms, const char* system);
  QueryState(const QueryState&) = delete;
  QueryState& operator=(const QueryState&) = delete;
  ~QueryState();

  std::span<const TermInfo> terms() const { return terms_; }
  SparseSet& sparse_set(TypeId id) const { return *world_->stores_[id].sparse; }
  bool filters_on_changes() const;

  /// The world to lock while iterating. A system's query needs no lock, as the system cannot reach the world.
  World* world_to_lock() const { return system_ ? nullptr : world_; }

  /// From now on, changes count if they came after the last turn began. Zero keeps to the world's clock.
  void start_turn(ChangeTick now);
  ChangeTick turn() const { return now_; }
  void set_turn(ChangeTick tick) { now_ = tick; }

  /// Takes note of a table that is new, or whose columns have moved.
  void learn(const Table& table);

  /// For each table, where each term that gives something finds its values. Null for an absent component.
  void* const* columns() const { return columns_.data(); }

  /// The run after `previous`, marked as changed in the components that the query writes.
  Run next_run(const Run& previous) { return run_after(previous.next, previous.end); }

  /// The entity's row if it matches, marked likewise. What is known of the terms at compile time leaves
  /// the common case without a call.
  template <bool Filtered, bool ReadOnly>
  Run find(Entity entity) const {
    if (Filtered || (!ReadOnly && !marks_.empty())) return marked(locate(entity));
    const Entities::Slot* slot = world_->entities_.find(entity);
    return slot ? Run{matches_[slot->table], slot->table, slot->row, slot->row + 1} : Run{};
  }

  bool contains(Entity entity) const { return locate(entity).table != nullptr; }

  /// Looks again at which components have change ticks.
  void find_marks();

  /// The number of matches, counting no further than `limit`. Marks nothing.
  uint32_t count(uint32_t limit);

  /// The only match.
  Run single();

  void mark_changed(TypeId id, Entity entity) const;

  /// Calls `visit(context, run)` on pieces of the runs, across the world's threads if it has any.
  void for_each_piece(void* context, void (*visit)(void* context, Run run));

 private:
  void refresh();
  bool matches(const Table& table) const;
  bool passes(Entity entity) const;
  Run locate(Entity entity) const;
  Run run_after(uint32_t next, uint32_t end);
  Run search(uint32_t next, uint32_t end) const;

  Run marked(Run run) const;

  World* world_;
  uint64_t version_ = 0;
  std::vector<void*> columns_;
  std::vector<const Table*> tables_;   // Those that match and have rows, so empty ones cost nothing.
  std::vector<const Table*> matches_;  // By table index: the table if it matches, or else null.
  std::vector<TermInfo> row_filters_;  // The terms that a table alone cannot settle.
  std::vector<const TypeInfo*> marks_;
  const SparseSet* leader_ =
      nullptr;  // A sparse component that every match has. Its few rows lead the search.
  std::vector<Run> pieces_;
  std::span<const TermInfo> terms_;
  const char* system_;
  ChangeTick since_ = 0;
  ChangeTick now_ = 0;
};

}  // namespace shardwake::ecs
