// The terms of a query. Each says what an entity must have, and what the loop body receives for it:
//
//   Entity             its id             With<T...>     must have; gives nothing
//   const T&, T&       must have          Without<T...>  must lack
//   const T*, T*       null if absent     Added<T>       gained since the system's last turn
//   Mut<T>             must have          Changed<T>     gained or written since then
#pragma once

#include <array>
#include <span>

#include "ecs/query_state.hpp"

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

 private:
  T* value_;
  const QueryState* query_;
  Entity entity_;
};

namespace detail {

/// A term's place in one table. `at` gives a row's value, and `span` those of a run.
template <class Term>
struct Cursor {
  static_assert(sizeof(Term) == 0, "a component in a query must be a reference or a pointer");
};

template <>
struct Cursor<Entity> {
  static constexpr TermInfo info{};

  void open(const QueryState& /*query*/, Run /*run*/, void* data) { entities = static_cast<Entity*>(data); }
  Entity at(size_t row) const { return entities[row]; }
  std::span<const Entity> span(Run run) const { return {entities + run.begin, run.end - run.begin}; }

  const Entity* entities = nullptr;
};

template <class T>
constexpr TermInfo component_term(TermInfo::Match match, TermInfo::Access write = TermInfo::Access::Write) {
  static_assert(std::is_const_v<T> || !Immutable<T>, "this component is immutable: ask for it as const");
  return {&type_info<std::remove_const_t<T>>, match, std::is_const_v<T> ? TermInfo::Access::Read : write};
}

template <class T>
struct Cursor<T&> {
  static constexpr TermInfo info = component_term<T>(TermInfo::Match::With);

  void open(const QueryState& /*query*/, Run /*run*/, void* data) { column = static_cast<T*>(data); }
  T& at(size_t row) const { return column[Marker<T> ? 0 : row]; }
  std::span<T> span(Run run) const
    requires(!Marker<T>)
  {
    return {column + run.begin, run.end - run.begin};
  }

  T* column = nullptr;
};

template <class T>
struct Cursor<T*> {
  static constexpr TermInfo info = component_term<T>(TermInfo::Match::Any);

  void open(const QueryState& /*query*/, Run /*run*/, void* data) { column = static_cast<T*>(data); }
  T* at(size_t row) const { return column && !Marker<T> ? column + row : column; }
  std::span<T> span(Run run) const
    requires(!Marker<T>)
  {
    return column ? std::span<T>(column + run.begin, run.end - run.begin) : std::span<T>();
  }

  T* column = nullptr;
};

template <Sparse T>
struct Cursor<T*> {
  static constexpr TermInfo info = component_term<T>(TermInfo::Match::Any);

  void open(const QueryState& /*query*/, Run run, void* data) {
    set = static_cast<const SparseSet*>(data);
    entities = run.table->entities().data();
  }
  T* at(size_t row) const { return static_cast<T*>(set->find(entities[row].index)); }

  const SparseSet* set = nullptr;
  const Entity* entities = nullptr;
};

template <Sparse T>
struct Cursor<T&> : Cursor<T*> {
  static constexpr TermInfo info = component_term<T>(TermInfo::Match::With);

  T& at(size_t row) const { return *static_cast<T*>(this->set->at(this->entities[row].index)); }
};

template <class T>
struct Cursor<Removed<T>> {
  static_assert(sizeof(T) == 0, "Removed is a system's parameter, not a query's term");
};

template <class T>
struct Cursor<Mut<T>> {
  static constexpr TermInfo info = component_term<T>(TermInfo::Match::With, TermInfo::Access::WriteOnRequest);

  void open(const QueryState& query, Run run, void* data) {
    state = &query;
    values.open(query, run, data);
    ids.entities = run.table->entities().data();
  }
  Mut<T> at(size_t row) const { return {values.at(row), *state, ids.at(row)}; }

  const QueryState* state = nullptr;
  Cursor<T&> values;
  Cursor<Entity> ids;
};

template <TermInfo::Match Match, class T>
struct Filter {
  static constexpr TermInfo info{&type_info<T>, Match};
};

/// Splits what the user wrote into `Parts`, each with one `TermInfo`, and `Given`, which reach the loop body.
template <class T>
struct Term {
  using Parts = List<Cursor<T>>;
  using Given = List<T>;
};

template <TermInfo::Match Match, class... Ts>
struct FilterTerm {
  using Parts = List<Filter<Match, Ts>...>;
  using Given = List<>;
};

template <class... Ts>
struct Term<With<Ts...>> : FilterTerm<TermInfo::Match::With, Ts...> {};
template <class... Ts>
struct Term<Without<Ts...>> : FilterTerm<TermInfo::Match::Without, Ts...> {};
template <class T>
struct Term<Added<T>> : FilterTerm<TermInfo::Match::Added, T> {};
template <class T>
struct Term<Changed<T>> : FilterTerm<TermInfo::Match::Changed, T> {};

template <class... Parts>
constexpr std::array<TermInfo, sizeof...(Parts)> term_infos(List<Parts...> /*parts*/) {
  return {Parts::info...};
}

constexpr bool any_term(std::span<const TermInfo> terms, bool (TermInfo::*test)() const) {
  bool found = false;
  for (const TermInfo& term : terms) found |= (term.*test)();
  return found;
}

}  // namespace detail
}  // namespace shardwake::ecs
