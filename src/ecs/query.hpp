// A query is a view of the entities that match its terms (see terms.hpp). It is one pointer wide, so pass it
// by value. Each row is a tuple of the terms that give something:
//
//   for (auto [position, velocity] : query) position.x += velocity.x;
#pragma once

#include <optional>
#include <tuple>

#include "ecs/terms.hpp"

namespace shardwake::ecs {
namespace detail {

/// The cursors of all the terms that give something, opened on one table. A term is given only once.
template <class... Given>
struct Cursors : Cursor<Given>... {
  Cursors() = default;
  Cursors([[maybe_unused]] const QueryState& query, Run run) {
    [[maybe_unused]] void* const* data = run.columns;
    (Cursor<Given>::open(query, run, *data++), ...);
  }

  std::tuple<Given...> row([[maybe_unused]] size_t row) const { return {Cursor<Given>::at(row)...}; }

  void visit_rows(Run run, auto& function) const {
    for (size_t row = run.begin; row < run.end; ++row) function(Cursor<Given>::at(row)...);
  }

  void visit_columns(Run run, auto& function) const { function(Cursor<Given>::span(run)...); }
};

template <class... Given>
Cursors<Given...> cursors_for(List<Given...>);

}  // namespace detail

template <class... Terms>
class Query {
  using Cursors = decltype(detail::cursors_for(detail::Joined<typename detail::Term<Terms>::Given...>{}));

 public:
  using Row = decltype(Cursors().row(0));

  static constexpr auto terms = detail::term_infos(detail::Joined<typename detail::Term<Terms>::Parts...>{});
  static constexpr bool read_only = !detail::any_term(terms, &TermInfo::writes);
  static constexpr bool filtered = detail::any_term(terms, &TermInfo::filters_rows);

  struct End {};

  /// Wholly inlined, so that its fields stay in registers and the compiler sees a plain loop for each run.
  class Iterator {
   public:
    [[gnu::always_inline]] explicit Iterator(QueryState& state)
        : state_(&state), lock_(state.world_to_lock()) {
      next_run();
    }

    [[gnu::always_inline]] Row operator*() const { return cursors_.row(run_.begin); }
    [[gnu::always_inline]] bool operator!=(End /*end*/) const { return run_.table != nullptr; }
    [[gnu::always_inline]] void operator++() {
      if (++run_.begin == run_.end) next_run();
    }

   private:
    [[gnu::always_inline]] void next_run() {
      run_ = state_->next_run(run_);
      if (run_.table) cursors_ = Cursors(*state_, run_);
    }

    QueryState* state_;
    StructureLock lock_;
    Run run_;
    Cursors cursors_;
  };

  explicit Query(QueryState& state) : state_(&state) {}

  [[gnu::always_inline]] Iterator begin() const { return Iterator(*state_); }
  End end() const { return {}; }

  /// Calls `function(terms...)` for each match. The compiler can vectorise this loop.
  template <class Function>
  void each(Function function) const {
    const StructureLock lock(state_->world_to_lock());

    for (Run run; (run = state_->next_run(run)).table;) open(run).visit_rows(run, function);
  }

  /// Calls `function(std::span...)` with whole columns, table by table, for SIMD. An absent optional
  /// component gives an empty span. Filters on rows cut the columns into shorter spans.
  template <class Function>
  void each_chunk(Function function) const {
    const StructureLock lock(state_->world_to_lock());

    for (Run run; (run = state_->next_run(run)).table;) open(run).visit_columns(run, function);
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

 private:
  Cursors open(Run run) const { return Cursors(*state_, run); }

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
