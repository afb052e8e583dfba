// The names of types, functions and enumerators, read from the compiler's own spelling of a template's
// signature. Namespaces are dropped at compile time, so only the short name reaches the binary.
#pragma once

#include <array>
#include <cstddef>
#include <utility>

namespace shardwake::ecs {
namespace detail {

// Both give "... [with X = game::Laser]" on GCC and "... [X = game::Laser]" on Clang.
template <class X>
constexpr const char* type_signature() {
  return __PRETTY_FUNCTION__;
}

template <auto X>
constexpr const char* value_signature() {
  return __PRETTY_FUNCTION__;
}

template <auto... X>
struct Values {};

struct Text {
  char chars[1024]{};  // A plain array, which is much the quicker at compile time.
  size_t size = 0;
};

/// The X of a signature, without its scopes and spaces.
constexpr Text shorten(const char* signature) {
  while (*signature != '=') ++signature;
  Text name;
  size_t word = 0;  // Where the name being copied began, to take it back if it turns out to be a scope.
  for (const char* c = signature + 2; c[1] != '\0'; ++c) {
    if (*c == ':') {
      name.size = word;
    } else if (*c != ' ' && *c != '&' && name.size < sizeof name.chars) {
      name.chars[name.size++] = *c;
      if (*c == ',' || (*c == '<' && name.size > word + 1)) word = name.size;  // "<unnamed>" is a scope.
    }
  }
  return name;
}

/// Cuts "Values<Ice,Iron,Kind)2,Kind)3>" down to "Ice,Iron": a value without a name is spelt as a cast.
constexpr Text named_values(const char* signature) {
  const auto all = shorten(signature);
  Text names;
  size_t complete = 0;
  for (size_t i = sizeof "Values"; i < all.size && all.chars[i] != ')'; ++i) {
    if (all.chars[i] == ',' || all.chars[i] == '>') complete = names.size;
    names.chars[names.size++] = all.chars[i];
  }
  names.size = complete;
  return names;
}

template <auto Signature, auto Shorten = shorten>
inline constexpr auto stored_text = [] {
  constexpr auto text = Shorten(Signature());
  std::array<char, text.size + 1> chars{};
  for (size_t i = 0; i < text.size; ++i) chars[i] = text.chars[i];
  return chars;
}();

template <class Enum, int... Number>
Values<static_cast<Enum>(Number)...> first_values(std::integer_sequence<int, Number...>);

}  // namespace detail

/// "Laser" for `game::Laser`.
template <class T>
inline constexpr const char* type_name = detail::stored_text<detail::type_signature<T>>.data();

/// The name of a function or an enumerator. No two of them share an address, even if they read the same.
template <auto Value>
inline constexpr const char* value_name = detail::stored_text<detail::value_signature<Value>>.data();

/// "Stone,Ice,Iron": a scoped enum's names for 0, 1, 2 and so on, up to the first gap or the 40th.
template <class Enum>
inline constexpr const char* enumerator_names =
    detail::stored_text<detail::type_signature<decltype(detail::first_values<Enum>(std::make_integer_sequence<int, 40>{}))>, detail::named_values>.data();

}  // namespace shardwake::ecs
