// The terms of a query. Each says what an entity must have, and what the loop body receives for it:
//
//   Entity             its id             With<T...>     must have; gives nothing
//   const T&, T&       must have          Without<T...>  must lack
//   const T*, T*       null if absent     Added<T>       gained since the system last ran
//   Mut<T>             must have          Changed<T>     gained or written since then
#pragma once

#include "ecs/query/query_state.hpp"

namespace shardwake::ecs {

template <class... Ts>
struct With {};
template <class... Ts>
struct Without {};
template <class T>
struct Added {};
template <class T>
struct Changed {};

/// `T&` counts as a change to every entity visited. This counts only when `write` is called.
template <class T>
class Mut {
 public:
  Mut(T& value, const QueryState& query, Entity entity) : value_(&value), query_(&query), entity_(entity) {}

  const T& operator*() const { return *value_; }
  const T* operator->() const { return value_; }

  T& write() const {
    query_->mark_changed(type_id<T>(), entity_);
    return *value_;
  }

  /// Counts as a change only if `is_same(old, value)` is false. That is asked only if the type is tracked.
  void set(T value, const auto& is_same) const {
    (query_->is_tracked(type_id<T>()) && !is_same(*value_, value) ? write() : *value_) = std::move(value);
  }

 private:
  T* value_;
  const QueryState* query_;
  Entity entity_;
};

namespace detail {

/// Where one term's value for one entity is.
struct Cell {
  [[gnu::always_inline]] Entity entity() const { return table->entities()[row]; }

  const QueryState* query;
  const Table* table;
  void* column;  // One of a chunk's `columns`.
  size_t row;
};

/// How to read a term. `at` gives one row's value. `Element` is what its column holds, or void.
template <class Term>
struct Fetch {
  static_assert(sizeof(Term) == 0, "a component in a query must be a reference or a pointer");
};

template <class T>
struct Fetch<Removed<T>> {
  static_assert(sizeof(T) == 0, "Removed is a system's parameter, not a query's term");
};

template <>
struct Fetch<Entity> {
  using Element = const Entity;
  static constexpr TermInfo info{};

  [[gnu::always_inline]] static Entity at(Cell cell) { return static_cast<Element*>(cell.column)[cell.row]; }
};

template <class T, TermInfo::Match Match, TermInfo::Access Write = TermInfo::Access::Write>
struct FetchComponent {
  static_assert(std::is_const_v<T> || !Immutable<T>, "this component is immutable: ask for it as const");
  using Element = std::conditional_t<Sparse<T> || Marker<T> || Write != TermInfo::Access::Write, void, T>;
  static constexpr TermInfo info{&type_info<std::remove_const_t<T>>, Match,
                                 std::is_const_v<T> ? TermInfo::Access::Read : Write};
};

template <class T>
struct Fetch<T&> : FetchComponent<T, TermInfo::Match::With> {
  [[gnu::always_inline]] static T& at(Cell cell) {
    if (Sparse<T>) return *static_cast<T*>(static_cast<SparseSet*>(cell.column)->at(cell.entity().index));
    return static_cast<T*>(cell.column)[Marker<T> ? 0 : cell.row];
  }
};

template <class T>
struct Fetch<T*> : FetchComponent<T, TermInfo::Match::Any> {
  [[gnu::always_inline]] static T* at(Cell cell) {
    if (Sparse<T>) return static_cast<T*>(static_cast<SparseSet*>(cell.column)->find(cell.entity().index));
    return static_cast<T*>(cell.column) + (cell.column && !Marker<T> ? cell.row : 0);
  }
};

template <class T>
struct Fetch<Mut<T>> : FetchComponent<T, TermInfo::Match::With, TermInfo::Access::WriteOnRequest> {
  [[gnu::always_inline]] static Mut<T> at(Cell cell) {
    return {Fetch<T&>::at(cell), *cell.query, cell.entity()};
  }
};

/// Splits what the user wrote into `Parts`, each with one `info`, and `Fetched`, which reach the loop body.
template <class T>
struct Term {
  using Parts = TypeList<Fetch<T>>;
  using Fetched = TypeList<T>;
};

template <TermInfo::Match Match, class... Ts>
struct Filter {
  template <class T>
  struct Part {
    static constexpr TermInfo info{&type_info<T>, Match};
  };
  using Parts = TypeList<Part<Ts>...>;
  using Fetched = TypeList<>;
};

template <class... Ts>
struct Term<With<Ts...>> : Filter<TermInfo::Match::With, Ts...> {};
template <class... Ts>
struct Term<Without<Ts...>> : Filter<TermInfo::Match::Without, Ts...> {};
template <class T>
struct Term<Added<T>> : Filter<TermInfo::Match::Added, T> {};
template <class T>
struct Term<Changed<T>> : Filter<TermInfo::Match::Changed, T> {};

}  // namespace detail
}  // namespace shardwake::ecs
