// The names of types, functions and enumerators, read from the compiler's own spelling of a template's
// signature. Namespaces are dropped at compile time, so only the short name reaches the binary.
#pragma once

#include <array>
#include <cstddef>
#include <string_view>

namespace shardwake::ecs {
namespace detail {

// Both give "... [with X = game::Laser]" on GCC and "... [X = game::Laser]" on Clang.
template <class X>
constexpr const char* spell_type() {
  return __PRETTY_FUNCTION__;
}

template <auto X>
constexpr const char* spell_value() {
  return __PRETTY_FUNCTION__;
}

struct ShortName {
  std::array<char, 64> text{};
  size_t size = 0;

  constexpr explicit ShortName(const char* signature) {
    while (*signature != '=') ++signature;
    size_t word = 0;  // Where the name being copied began, to take it back if it turns out to be a scope.
    for (const char* c = signature + 2; c[1] != '\0'; ++c) {
      if (*c == ':') {
        size = word;
      } else if (*c != ' ' && *c != '&' && size < text.size()) {
        text[size++] = *c;
        if (*c == '<' || *c == ',') word = size;
      }
    }
  }
};

template <size_t Size>
constexpr std::array<char, Size + 1> trimmed(const ShortName& name) {
  std::array<char, Size + 1> text{};
  for (size_t i = 0; i < Size; ++i) text[i] = name.text[i];
  return text;
}

template <class T>
inline constexpr auto type_text = trimmed<ShortName(spell_type<T>()).size>(ShortName(spell_type<T>()));

template <auto Value>
inline constexpr auto value_text =
    trimmed<ShortName(spell_value<Value>()).size>(ShortName(spell_value<Value>()));

}  // namespace detail

/// "Laser" for `game::Laser`.
template <class T>
inline constexpr const char* type_name = detail::type_text<T>.data();

/// The name of a function or an enumerator. No two of them share an address, even if they read the same.
template <auto Value>
inline constexpr const char* value_name = detail::value_text<Value>.data();

}  // namespace shardwake::ecs
