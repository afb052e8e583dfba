// A type's key is a number that is the same on every compiler, for hashes and saves. Compilers spell a
// template's arguments differently, so those are taken apart wherever the language can.
#pragma once

#include <cstdint>
#include <string_view>
#include <type_traits>

#include "ecs/types/type_name.hpp"

namespace shardwake::ecs::detail {

constexpr uint32_t mix_key(uint32_t key, uint64_t number) {
  return static_cast<uint32_t>(((number * 0x9e3779b97f4a7c15 + key + 1) * 0xbf58476d1ce4e5b9) >> 32);
}

/// The key of a name, without its template arguments.
constexpr uint32_t key_of_name(std::string_view name) {
  uint32_t key = 0;
  for (size_t i = 0; i < name.size() && name[i] != '<'; ++i)
    key = mix_key(key, static_cast<uint8_t>(name[i]));
  return key;
}

/// The key of the words and numbers in a signature, without its scopes or the suffixes of its numbers.
constexpr uint32_t key_of_words(std::string_view signature) {
  const auto is_digit = [](char c) { return c >= '0' && c <= '9'; };
  const auto is_letter = [](char c) { return c == '_' || ((c | ' ') >= 'a' && (c | ' ') <= 'z'); };
  uint32_t key = 0;
  size_t at = 0;
  while (signature[at] != '=') ++at;
  while (++at < signature.size()) {
    const size_t start = at;
    at += signature[at] == '-';
    while (is_digit(signature[at]) || (is_letter(signature[start]) && is_letter(signature[at]))) ++at;
    const std::string_view word = signature.substr(start, at - start);
    if (!word.empty() && signature[at] != ':' && word != "anonymous" && word != "namespace" &&
        word != "unnamed")
      key = mix_key(key, key_of_name(word));
    while (is_letter(signature[at])) ++at;
  }
  return key;
}

template <class T>
constexpr uint32_t type_key();

template <auto Value>
constexpr uint64_t value_key() {
  if constexpr (std::is_integral_v<decltype(Value)> || std::is_enum_v<decltype(Value)>) {
    return static_cast<uint64_t>(Value);
  } else {
    return key_of_words(value_signature<Value>());
  }
}

template <template <class...> class X>
constexpr const char* template_signature() {
  return __PRETTY_FUNCTION__;
}

/// It asks for the template's own name, as Clang spells some types by an alias, such as `std::string`.
template <template <class...> class Template, class... Arguments>
constexpr uint32_t key_with_types(std::type_identity<Template<Arguments...>> /*type*/) {
  uint32_t key = key_of_name(stored_text<template_signature<Template>>.data());
  return ((key = mix_key(key, type_key<Arguments>())), ..., key);
}

template <template <auto...> class Template, auto... Arguments>
constexpr uint32_t key_with_values(uint32_t key, std::type_identity<Template<Arguments...>> /*type*/) {
  return ((key = mix_key(key, value_key<Arguments>())), ..., key);
}

template <class T>
constexpr uint32_t type_key() {
  using Type = std::type_identity<T>;
  if constexpr (std::is_integral_v<T> && !std::is_same_v<T, bool> && !std::is_same_v<T, char>) {
    return mix_key(sizeof(T), std::is_signed_v<T>);
  } else if constexpr (requires { detail::key_with_types(Type{}); }) {
    return detail::key_with_types(Type{});
  } else if constexpr (requires { detail::key_with_values(0, Type{}); }) {
    return detail::key_with_values(key_of_name(type_name<T>), Type{});
  } else {
    return key_of_words(type_signature<T>());
  }
}

/// Zero for the usual type, whose name is spelt alike everywhere and says it all.
template <class T>
constexpr uint32_t key_if_needed() {
  constexpr bool needed = [] {
    const char* c = type_name<T>;
    while (*c != '\0' && *c != '<') ++c;
    return *c == '<' || std::is_integral_v<T>;
  }();
  if constexpr (needed) return type_key<T>();
  return 0;
}

}  // namespace shardwake::ecs::detail
