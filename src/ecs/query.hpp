// A query is a view of the entities that match its terms (see terms.hpp). It is one pointer wide, so pass it
// by value. Each row is a tuple of the terms that give something:
//
//   for (auto [position, velocity] : query) position.x += velocity.x;
//
// It is a standard forward range. The world's structure is locked while an iterator lives.
#pragma once

#include <iterator>
#include <optional>
#include <tuple>

#include "ecs/terms.hpp"

namespace shardwake::ecs {
namespace detail {

constexpr bool gives_object(TermInfo term) {
  return term.access != TermInfo::Access::None && !term.type->trivial;
}
constexpr bool gives_sparse(TermInfo term) {
  return term.access != TermInfo::Access::None && term.type->storage == Storage::Sparse;
}

template <class Term>
concept GivesSpan = requires(Cursor<Term> cursor) { cursor.span(Run{}); };

/// The cursors of all the terms that give something, opened on one table. A term is given only once.
template <class... Given>
struct Cursors : Cursor<Given>... {
  static constexpr bool only_columns = (GivesSpan<Given> && ...);
  static constexpr bool has_objects = (gives_object(Cursor<Given>::info) || ...);

  Cursors() = default;
  Cursors([[maybe_unused]] const QueryState& query, [[maybe_unused]] Run run,
          [[maybe_unused]] void* const* columns) {
    (Cursor<Given>::open(query, run, *columns++), ...);
  }

  std::tuple<Given...> row([[maybe_unused]] size_t row) const { return {Cursor<Given>::at(row)...}; }

  void visit_rows(Run run, auto& function) const {
    for (size_t row = run.begin; row < run.end; ++row) function(Cursor<Given>::at(row)...);
  }

  void visit_columns(Run run, auto& function) const {
    if constexpr (only_columns) {
      function(Cursor<Given>::span(run)...);
    } else if constexpr ((gives_sparse(Cursor<Given>::info) || ...)) {
      static_assert(sizeof...(Given) == 0,
                    "each_chunk cannot give a sparse component, which has no column: use each, or With");
    } else {
      static_assert(sizeof...(Given) == 0,
                    "each_chunk cannot give a marker or a Mut: use With, or a reference");
    }
  }
};

template <class Term, class... Given>
inline constexpr int times_among = (0 + ... + std::is_same_v<Term, Given>);

template <class... Given>
auto cursors_for(List<Given...> /*given*/) {
  constexpr bool distinct = ((times_among<Given, Given...> == 1) && ...);
  static_assert(distinct, "a query names the same term twice");
  return std::conditional_t<distinct, Cursors<Given...>, Cursors<>>();
}

/// A place among a query's rows. It knows no types, so queries can share its code. Inlined, its fields stay
/// in registers and the compiler sees a plain loop for each run.
template <size_t Given, bool Objects>
struct Walk {
  Walk() = default;
  Walk(const Walk&) = default;
  Walk& operator=(const Walk&) = default;
  ECS_INLINE_FOR_SPEED ~Walk() {}  // NOLINT(modernize-use-equals-default): that would drop the attribute.
  ECS_INLINE_FOR_SPEED explicit Walk(QueryState& query) : state(&query), lock(query.world_to_lock()) {
    next_run();
  }

  ECS_INLINE_FOR_SPEED void next_row() {
    if (++row == end) [[unlikely]]
      next_run();
  }

  ECS_INLINE_FOR_SPEED void next_run() {
    run = state->next_run(run);
    if (run.table) {
      if (Objects) state->require_steady();
      [this]<size_t... Index>(std::index_sequence<Index...>) __attribute__((always_inline)) {
        ((columns[Index] = run.columns[Index]), ...);
      }(std::make_index_sequence<Given>());
    }
    row = run.begin;
    end = run.end;
    more = run.table != nullptr;
  }

  QueryState* state = nullptr;
  StructureLock lock{nullptr};
  Run run;

  // These repeat `run`. GCC vectorises only with `row`, `end` and `unlikely`, and Clang only with `more`.
  std::array<void*, Given> columns{};
  size_t row = 0;
  size_t end = 0;
  bool more = false;
};

}  // namespace detail

template <class... Terms>
class Query {
  using Cursors = decltype(detail::cursors_for(detail::Joined<typename detail::Term<Terms>::Given...>{}));

 public:
  using Row = decltype(Cursors().row(0));

 private:
  using Walk = detail::Walk<std::tuple_size_v<Row>, Cursors::has_objects>;

 public:
  static constexpr auto terms = detail::term_infos(detail::Joined<typename detail::Term<Terms>::Parts...>{});
  static constexpr bool read_only = !detail::any_term(terms, &TermInfo::writes);
  static constexpr bool filtered = detail::any_term(terms, &TermInfo::filters_rows);

  struct End {};

  class Iterator {
   public:
    using value_type = Row;
    using difference_type = std::ptrdiff_t;
    using iterator_concept = std::forward_iterator_tag;

    Iterator() = default;
    [[gnu::always_inline]] explicit Iterator(QueryState& state) : walk_(state) {}

    [[gnu::always_inline]] Row operator*() const { return open(walk_).row(walk_.row); }
    [[gnu::always_inline]] bool operator==(End /*end*/) const { return !walk_.more; }
    bool operator==(const Iterator& other) const {
      return walk_.run.table == other.walk_.run.table && (!walk_.more || walk_.row == other.walk_.row);
    }
    [[gnu::always_inline]] Iterator& operator++() {
      walk_.next_row();
      return *this;
    }
    Iterator operator++(int) {
      Iterator before = *this;
      ++*this;
      return before;
    }

   private:
    Walk walk_;
  };

  explicit Query(QueryState& state) : state_(&state) {}

  [[gnu::always_inline]] Iterator begin() const { return Iterator(*state_); }
  End end() const { return {}; }

  /// Calls `function(terms...)` for each match. The compiler can vectorise this loop.
  template <class Function>
  void each(Function function) const {
    for (Walk walk(*state_); walk.more; walk.next_run()) open(walk).visit_rows(walk.run, function);
  }

  /// Calls `function(std::span...)` with whole columns, table by table, for SIMD. An absent optional
  /// component gives an empty span. Filters on rows cut the columns into shorter spans.
  template <class Function>
  void each_chunk(Function function) const {
    for (Walk walk(*state_); walk.more; walk.next_run()) open(walk).visit_columns(walk.run, function);
  }

  /// `each`, split across the app's threads if there are many matches. `function` may write only its own row.
  template <class Function>
  void par_each(const Function& function) const {
    in_pieces([&](Run run) { open(run).visit_rows(run, function); });
  }

  template <class Function>
  void par_each_chunk(const Function& function) const {
    in_pieces([&](Run run) { open(run).visit_columns(run, function); });
  }

  /// The row of one entity, if it is alive and matches.
  std::optional<Row> get(Entity entity) const {
    if constexpr (ECS_FOR_SPEED && !filtered && Cursors::only_columns && !Cursors::has_objects) {
      const QueryState::OnlyTable only = state_->only_table();
      const Cursors cursors(*state_, {}, only.columns);
      const Entities::Slot* slot = only.find(entity);
      if (slot && (read_only || !state_->marks())) [[likely]]
        return cursors.row(slot->row);
    }
    return row_if_any(state_->find<filtered, read_only, std::tuple_size_v<Row>>(entity));
  }
  bool contains(Entity entity) const { return state_->contains(entity); }

  /// The only match. Reports `NoMatch` or `SeveralMatches` otherwise.
  Row single() const {
    const Run run = state_->single();
    return open(run).row(run.begin);
  }

  /// The only match, or nothing if there are none or several.
  std::optional<Row> try_single() const {
    return row_if_any(state_->count(2) == 1 ? state_->next_run({}) : Run{});
  }

  uint32_t size() const { return state_->count(UINT32_MAX); }
  bool empty() const { return state_->count(1) == 0; }

  QueryState& state() const { return *state_; }

 private:
  [[gnu::always_inline]] static Cursors open(const Walk& walk) {
    return Cursors(*walk.state, walk.run, walk.columns.data());
  }

  Cursors open(Run run) const {
    if (Cursors::has_objects) state_->require_steady();
    return Cursors(*state_, run, run.columns);
  }

  std::optional<Row> row_if_any(Run run) const {
    if (!run.table) return std::nullopt;
    return open(run).row(run.begin);
  }

  template <class Visit>
  void in_pieces(Visit visit) const {
    state_->for_each_piece(&visit, [](void* context, Run run) { (*static_cast<Visit*>(context))(run); });
  }

  QueryState* state_;
};

}  // namespace shardwake::ecs

template <class... Terms>
inline constexpr bool std::ranges::enable_view<shardwake::ecs::Query<Terms...>> = true;

template <class... Terms>
inline constexpr bool std::ranges::enable_borrowed_range<shardwake::ecs::Query<Terms...>> = true;
