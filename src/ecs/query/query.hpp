// A query is a view of the entities that match its terms (see terms.hpp). It is one pointer wide, so pass it
// by value. Each row is a tuple of the terms that give something:
//
//   for (auto [position, velocity] : query) position.x += velocity.x;
//
// It is a standard forward range. The world's structure is locked while an iterator lives.
#pragma once

#include <optional>

#include "ecs/query/terms.hpp"

namespace shardwake::ecs {
namespace detail {

template <class Term, class... Terms>
inline constexpr int count_among = (0 + ... + std::is_same_v<Term, Terms>);

template <class Parts>
struct TermSummary;

template <class... Parts>
struct TermSummary<TypeList<Parts...>> {
  static constexpr std::array<TermInfo, sizeof...(Parts)> terms{Parts::info...};
  static constexpr bool read_only = (!Parts::info.writes() && ...);
  static constexpr bool filtered = (Parts::info.filters_rows() || ...);
  static constexpr bool trivial =
      ((Parts::info.access == TermInfo::Access::None || Parts::info.type->trivial) && ...);
};

/// Reads all the fetched terms from a chunk. `columns` are its own, or a copy that stays in registers.
template <class Fetched, class Indices = std::make_index_sequence<Fetched::size>>
struct FetchAll;

template <class... Terms, size_t... Index>
struct FetchAll<TypeList<Terms...>, std::index_sequence<Index...>> {
  static_assert(((count_among<Terms, Terms...> == 1) && ...), "a query names the same term twice");
  static constexpr bool only_columns = (!std::is_void_v<typename Fetch<Terms>::Element> && ...);
  using Row = std::tuple<Terms...>;

  [[gnu::always_inline]] static Row row([[maybe_unused]] Cell cell, [[maybe_unused]] void* const* columns) {
    return {Fetch<Terms>::at({cell.query, cell.table, columns[Index], cell.row})...};
  }

  static void visit_rows([[maybe_unused]] const QueryState* query, Chunk chunk, auto& function) {
    [[maybe_unused]] const std::array<void*, sizeof...(Terms)> columns{chunk.columns[Index]...};
    for (size_t row = chunk.begin; row < chunk.end; ++row)
      function(Fetch<Terms>::at({query, chunk.table, columns[Index], row})...);
  }

  static void visit_columns([[maybe_unused]] Chunk chunk, auto& function) {
    static_assert(!(Sparse<std::remove_pointer_t<std::remove_reference_t<Terms>>> || ...),
                  "each_chunk cannot give a sparse component, which has no column: use each, or With");
    static_assert(only_columns, "each_chunk cannot give a marker or a Mut: use With, or a reference");
    function(span_of(static_cast<typename Fetch<Terms>::Element*>(chunk.columns[Index]), chunk)...);
  }

  template <class T>
  static std::span<T> span_of(T* column, Chunk chunk) {
    return column ? std::span<T>(column + chunk.begin, chunk.end - chunk.begin) : std::span<T>();
  }
};

template <size_t Count>
[[gnu::always_inline]] inline std::array<void*, Count> copy_columns(void* const* columns) {
  return [=]<size_t... Index>(std::index_sequence<Index...>) __attribute__((always_inline)) {
    return std::array<void*, Count>{columns[Index]...};
  }(std::make_index_sequence<Count>());
}

/// A place among a query's rows. It knows no types, so queries can share its code. Inlined, its fields stay
/// in registers and the compiler sees a plain loop for each chunk.
template <size_t Fetched, bool Trivial>
struct Cursor {
  Cursor() = default;
  Cursor(const Cursor&) = default;
  Cursor& operator=(const Cursor&) = default;
  ECS_INLINE_FOR_SPEED ~Cursor() {}  // NOLINT(modernize-use-equals-default): that would drop the attribute.
  ECS_INLINE_FOR_SPEED explicit Cursor(const QueryState& query) : state(&query), lock(query.world_to_lock()) {
    next_chunk();
  }

  ECS_INLINE_FOR_SPEED void next_row() {
    if (++row == end) [[unlikely]]
      next_chunk();
  }

  ECS_INLINE_FOR_SPEED void next_chunk() {
    chunk = state->next_chunk(chunk);
    if (chunk.table) {
      if (!Trivial) state->require_readable();
      columns = copy_columns<Fetched>(chunk.columns);
    }
    row = chunk.begin;
    end = chunk.end;
    more = chunk.table != nullptr;
  }

  const QueryState* state = nullptr;
  StructureLock lock{nullptr};
  Chunk chunk;

  // These repeat `chunk`. GCC vectorises only with `row`, `end` and `unlikely`, and Clang only with `more`.
  std::array<void*, Fetched> columns{};
  size_t row = 0;
  size_t end = 0;
  bool more = false;
};

}  // namespace detail

template <class... Terms>
class Query : public detail::TermSummary<detail::Concat<typename detail::Term<Terms>::Parts...>> {
  using Fetched = detail::Concat<typename detail::Term<Terms>::Fetched...>;
  using Fetch = detail::FetchAll<Fetched>;
  using Cursor = detail::Cursor<Fetched::size, Query::trivial>;

 public:
  using Row = typename Fetch::Row;

  class Iterator {
   public:
    using value_type = Row;
    using difference_type = std::ptrdiff_t;
    using iterator_concept = std::forward_iterator_tag;

    Iterator() = default;
    [[gnu::always_inline]] explicit Iterator(const QueryState& state) : at_(state) {}

    [[gnu::always_inline]] Row operator*() const {
      return Fetch::row({at_.state, at_.chunk.table, nullptr, at_.row}, at_.columns.data());
    }
    [[gnu::always_inline]] bool operator==(std::default_sentinel_t /*end*/) const { return !at_.more; }
    bool operator==(const Iterator& other) const {
      return at_.chunk.table == other.at_.chunk.table && (!at_.more || at_.row == other.at_.row);
    }
    [[gnu::always_inline]] Iterator& operator++() {
      at_.next_row();
      return *this;
    }
    Iterator operator++(int) {
      Iterator before = *this;
      ++*this;
      return before;
    }

   private:
    Cursor at_;
  };

  explicit Query(QueryState& state) : state_(&state) {}

  [[gnu::always_inline]] Iterator begin() const { return Iterator(*state_); }
  std::default_sentinel_t end() const { return {}; }

  /// Calls `function(terms...)` for each match. The compiler can vectorise this loop.
  void each(auto function) const {
    for (Cursor at(*state_); at.more; at.next_chunk()) Fetch::visit_rows(state_, at.chunk, function);
  }

  /// Calls `function(std::span...)` with whole columns, table by table, for SIMD. An absent optional
  /// component gives an empty span. Filters on rows cut the columns into shorter spans.
  void each_chunk(auto function) const {
    for (Cursor at(*state_); at.more; at.next_chunk()) Fetch::visit_columns(at.chunk, function);
  }

  /// `each`, split across the app's threads if there are many matches. `function` may write only its own row.
  void par_each(const auto& function) const {
    in_parallel([&](Chunk chunk) { Fetch::visit_rows(state_, chunk, function); });
  }

  void par_each_chunk(const auto& function) const {
    in_parallel([&](Chunk chunk) { Fetch::visit_columns(chunk, function); });
  }

  /// The row of one entity, if it is alive and matches.
  std::optional<Row> get(Entity entity) const {
    if constexpr (ECS_FOR_SPEED && !Query::filtered && Query::trivial && Fetch::only_columns) {
      const QueryState::OnlyTable only = state_->only_table(Fetched::size);
      const auto columns = detail::copy_columns<Fetched::size>(only.columns);
      const Entities::Slot* slot = only.find(entity);
      if (slot && (Query::read_only || !state_->writes_tracked())) [[likely]]
        return Fetch::row({state_, nullptr, nullptr, slot->row}, columns.data());
    }
    return first_row_if_any(state_->find<Query::filtered, Query::read_only, Fetched::size>(entity));
  }
  bool contains(Entity entity) const { return state_->contains(entity); }

  /// The only match. Reports `NoMatch` or `SeveralMatches` otherwise.
  Row single() const { return first_row(state_->single()); }

  /// The only match, or nothing if there are none or several.
  std::optional<Row> try_single() const {
    return first_row_if_any(state_->count(2) == 1 ? state_->next_chunk({}) : Chunk{});
  }

  uint32_t size() const { return state_->count(UINT32_MAX); }
  bool empty() const { return state_->count(1) == 0; }

 private:
  friend class World;

  [[gnu::always_inline]] void require_readable() const {
    if (!Query::trivial) state_->require_readable();
  }

  [[gnu::always_inline]] Row first_row(const Chunk& chunk) const {
    require_readable();
    return Fetch::row({state_, chunk.table, nullptr, chunk.begin}, chunk.columns);
  }

  std::optional<Row> first_row_if_any(Chunk chunk) const {
    if (!chunk.table) return std::nullopt;
    return first_row(chunk);
  }

  template <class Visit>
  void in_parallel(const Visit& visit) const {
    if (!Query::trivial && !empty()) require_readable();
    state_->visit_in_parallel(
        &visit, [](const void* erased, Chunk chunk) { (*static_cast<const Visit*>(erased))(chunk); });
  }

  QueryState* state_;
};

}  // namespace shardwake::ecs

template <class... Terms>
inline constexpr bool std::ranges::enable_view<shardwake::ecs::Query<Terms...>> = true;

template <class... Terms>
inline constexpr bool std::ranges::enable_borrowed_range<shardwake::ecs::Query<Terms...>> = true;
