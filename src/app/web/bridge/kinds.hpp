// The kinds of value that can cross between page and engine, besides flags, numbers, text and enumerators.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ecs/types/reflect.hpp"

/// Lists the fields of a struct that cross. They may be inherited.
#define BRIDGE_RECORD(Type, ...)                                                                    \
  template <>                                                                                       \
  struct FieldsOf<Type> {                                                                           \
    static void each(auto& self, auto visit) { ECS_RESCAN(ECS_RESCAN(BRIDGE_FIELDS(__VA_ARGS__))) } \
  }
#define BRIDGE_FIELDS(name, ...) \
  visit(#name, self.name);       \
  __VA_OPT__(BRIDGE_MORE_FIELDS ECS_PARENTHESES(__VA_ARGS__))
#define BRIDGE_MORE_FIELDS() BRIDGE_FIELDS

namespace shardwake::app::web {

/// A Uint8Array.
struct Bytes : std::vector<uint8_t> {};

template <class T>
struct FieldsOf;

/// Makes a sequence cross as an object, whose keys are an enumeration's names.
template <class T>
struct KeysOf;
template <class Enum>
struct Keys {
  using Key = Enum;
};

template <class Enum, class T>
struct Table : std::vector<T> {};
template <class Enum, class T>
struct KeysOf<Table<Enum, T>> : Keys<Enum> {};

template <class T>
concept Record = requires { sizeof(FieldsOf<T>); };
template <class T>
concept Keyed = requires { typename KeysOf<T>::Key; };
template <class T>
concept Optional = requires(T value) { value.has_value(); };
/// Crosses as text.
template <class T>
concept Named = requires(T value) { T::named(value.name()); };

/// "best_cascade" and "BestCascade" are both "bestCascade" to the page.
std::string page_name(std::string_view name);
/// The same, for names with commas between them.
std::vector<std::string> page_names(std::string_view names);

template <class Enum>
const std::vector<std::string>& names_of() {
  static const std::vector<std::string> names = page_names(ecs::enumerator_names<Enum>);
  return names;
}

template <class Enum>
std::vector<Enum> enumerators() {
  std::vector<Enum> all(names_of<Enum>().size());
  for (size_t i = 0; i < all.size(); ++i) all[i] = static_cast<Enum>(i);
  return all;
}

}  // namespace shardwake::app::web
