// The half of a query that needs no types: which tables match, which rows pass its filters, and what to mark
// as changed. It hands out runs of neighbouring rows, and the typed half only loops over them.
#pragma once

#include <span>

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
  void* const* columns = nullptr;  // For each term that gives something: its column or sparse set, or null.
  uint32_t begin = 0;
  uint32_t end = 0;
  uint32_t next = 0;  // Where the search for the following run starts, or `last`.

  static constexpr uint32_t last = UINT32_MAX;
};

class QueryState {
 public:
  /// `system` names the owner in errors, and is null for a query made by `World::query`.
  QueryState(World& world, std::span<const TermInfo> terms, const char* system);
  QueryState(const QueryState&) = delete;
  QueryState& operator=(const QueryState&) = delete;
  ~QueryState();

  std::span<const TermInfo> terms() const { return terms_; }
  bool filters_on_changes() const;
  bool filters_rows() const { return !row_filters_.empty(); }

  /// Those that match and have rows, as of the last search.
  std::span<const Table* const> tables() const { return tables_; }

  /// Reports `Reentry` while the world is moving objects about.
  void require_steady() const { world_->require_steady("a query"); }

  /// The world to lock while iterating, if any.
  World* world_to_lock() const { return to_lock_; }

  /// For a system that has no way to change the world's structure.
  void spare_lock() { to_lock_ = nullptr; }

  /// From now on, changes count if they came after the last turn began. Zero keeps to the world's clock.
  void start_turn(ChangeTick now) {
    since_ = std::exchange(now_, now);
    refresh();
  }

  void set_turn(ChangeTick tick) { now_ = tick; }

  /// Takes note of a table that is new, or whose columns have moved.
  void learn(const Table& table);

  /// The run after `previous`, marked as changed in the components that the query writes.
  Run next_run(const Run& previous) {
    return previous.next == Run::last ? Run{} : run_after(previous.next, previous.end);
  }

  /// The entity's row if it matches, marked likewise. What is known of the terms at compile time leaves
  /// the common case without a call.
  template <bool Filtered, bool ReadOnly, size_t Given>
  ECS_INLINE_FOR_SPEED Run find(Entity entity) const {
    if (Filtered || (!ReadOnly && !marks_.empty())) return marked(locate(entity));
    const Entities::Slot* slot = world_->entities_.find(entity);
    return slot ? rows_of(slot->table, Given, slot->row, slot->row + 1) : Run{};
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
  OnlyTable only_table() const {
    const std::span<const Entities::Slot> slots = world_->entities_.slots();
    const bool usable = only_index_ != no_table && slots.data() != nullptr;
    return {slots.first(slots.size() * usable), only_index_, only_record_ + 1};
  }
  bool marks() const { return !marks_.empty(); }

  bool contains(Entity entity) const { return locate(entity).table != nullptr; }

  /// Looks again at which components have change ticks.
  void find_marks();

  /// While one lives, visiting a row marks nothing: its owner calls `mark_changed`.
  class Unmarked {
   public:
    explicit Unmarked(QueryState& query) : query_(&query), needed_(!query.marks_.empty()) {
      query.marks_.clear();
    }
    Unmarked(const Unmarked&) = delete;
    Unmarked& operator=(const Unmarked&) = delete;
    ~Unmarked() { query_->find_marks(); }

    /// Whether anything watches for the changes.
    bool needed() const { return needed_; }

   private:
    QueryState* query_;
    bool needed_;
  };

  /// The number of matches, counting no further than `limit`. Marks nothing.
  uint32_t count(uint32_t limit);

  /// Appends the matches in order. Marks nothing.
  void list(detail::Array<Entity>& matches);

  /// The only match.
  Run single();

  void mark_changed(TypeId id, Entity entity) const;

  /// Calls `visit(context, run)` on pieces of the runs, across the world's threads if it has any.
  void for_each_piece(void* context, void (*visit)(void* context, Run run));

 private:
  /// Where a table's record starts. `Entities::none` wraps round to the first, which matches nothing.
  static size_t record_of(uint32_t table, size_t given) { return (table + 1U) * (1 + given); }

  Run rows_of(uint32_t table, size_t given, uint32_t begin, uint32_t end, uint32_t next = 0) const {
    void* const* record = records_.data() + record_of(table, given);
    return {static_cast<const Table*>(record[0]), record + 1, begin, end, next};
  }

  void refresh() {
    if (version_ != world_->layout_version_) catch_up();
  }

  void catch_up();
  bool matches(const Table& table) const;
  bool passes(Entity entity) const;
  Run locate(Entity entity) const;
  Run run_after(uint32_t next, uint32_t end);
  Run search(uint32_t next, uint32_t end) const;

  Run marked(Run run) const;

  World* world_;
  World* to_lock_ = world_;
  size_t given_ = 0;             // How many terms give something.
  Vector<void*> records_;        // For each table: itself if it matches or else null, then a run's `columns`.
  Vector<const Table*> tables_;  // Those that match and have rows, so empty ones cost nothing.
  static constexpr uint32_t no_table = Entities::none - 1;  // Unlike `none`, in no slot.
  uint32_t matching_ = 0;                                   // Tables, with rows or without.
  uint32_t only_index_ = no_table;
  void* const* only_record_ = nullptr;  // Or the first, which matches nothing.
  uint64_t version_ = 0;                // Of the world's layout, when `tables_` was made.
  Vector<TermInfo> row_filters_;        // The terms that a table alone cannot settle.
  Vector<const TypeInfo*> marks_;
  const SparseSet* leader_ = nullptr;  // A required sparse component, whose few rows lead the search.
  Vector<Run> pieces_;
  std::span<const TermInfo> terms_;
  const char* system_;
  ChangeTick since_ = 0;
  ChangeTick now_ = 0;
};

}  // namespace shardwake::ecs
