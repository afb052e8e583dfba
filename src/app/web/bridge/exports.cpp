// Exports each call of calls.def as a function that pops its arguments from the page's stack and pushes its
// result.
#include <emscripten/em_macros.h>

#include <tuple>

#include "app/web/engine.hpp"

// stack.js has the bodies.
extern "C" {
void stack_push_number(double number);
void stack_push_flag(bool flag);
void stack_push_null();
void stack_push_text(const char* text);
void stack_push_bytes(const uint8_t* bytes, size_t size);
void stack_push_collection(bool list);
/// Replaces a key with that member of the collection under it.
void stack_push_member();
/// Moves a key and a value into the collection under them.
void stack_pop_member();
double stack_pop_number();
void stack_pop_bytes(void* bytes);
bool stack_top_absent();
/// Text is turned into UTF-8 first.
size_t stack_top_length();
void stack_drop();
}

namespace shardwake::app::web {
namespace {

[[gnu::noinline]] void push_field_name(const char* name) { stack_push_text(page_name(name).c_str()); }

/// Calls `visit` for each member of a collection, having pushed its key.
template <class T>
void each_member(T& value, auto visit) {
  using Plain = std::remove_const_t<T>;
  if constexpr (Record<Plain>) {
    FieldsOf<Plain>::each(value,
                          [visit](const char* name, auto& field) { push_field_name(name), visit(field); });
  } else {
    for (size_t i = 0; i < value.size(); ++i) {
      if constexpr (Keyed<Plain>) {
        stack_push_text(names_of<typename KeysOf<Plain>::Key>()[i].c_str());
      } else {
        stack_push_number(i);
      }
      visit(value[i]);
    }
  }
}

template <class T>
void push(const T& value) {
  if constexpr (std::is_same_v<T, bool>) {
    stack_push_flag(value);
  } else if constexpr (std::is_arithmetic_v<T>) {
    stack_push_number(static_cast<double>(value));
  } else if constexpr (std::is_enum_v<T>) {
    push(names_of<T>()[static_cast<size_t>(value)]);
  } else if constexpr (std::is_same_v<T, std::string>) {
    stack_push_text(value.c_str());
  } else if constexpr (std::is_same_v<T, Bytes>) {
    stack_push_bytes(value.data(), value.size());
  } else if constexpr (Optional<T>) {
    value ? push(*value) : stack_push_null();
  } else {
    stack_push_collection(!Record<T> && !Keyed<T>);
    each_member(value, [](const auto& member) { push(member), stack_pop_member(); });
  }
}

template <class T>
void pop(T& value) {
  if (stack_top_absent()) return stack_drop();
  if constexpr (std::is_arithmetic_v<T>) {
    value = static_cast<T>(stack_pop_number());
  } else if constexpr (std::is_same_v<T, std::string> || std::is_same_v<T, Bytes>) {
    value.resize(stack_top_length());
    stack_pop_bytes(value.data());
  } else if constexpr (Named<T>) {
    std::string name;
    pop(name);
    value = T::named(name);
  } else if constexpr (std::is_enum_v<T>) {
    std::string name;
    pop(name);
    for (size_t i = 0; i < names_of<T>().size(); ++i)
      if (names_of<T>()[i] == name) value = static_cast<T>(i);
  } else if constexpr (Optional<T>) {
    pop(value.emplace());
  } else {
    if constexpr (requires { value.resize(0); }) value.resize(stack_top_length());
    each_member(value, [](auto& member) { stack_push_member(), pop(member); });
    stack_drop();
  }
}

template <class Result, class... Parameters>
void answer(Result (&call)(Parameters...)) {
  std::tuple<std::remove_cvref_t<Parameters>...> arguments;
  std::apply([](auto&... argument) { (pop(argument), ...); }, arguments);
  if constexpr (std::is_void_v<Result>) {
    std::apply(call, arguments);
    stack_push_null();
  } else {
    push(std::apply(call, arguments));
  }
}

}  // namespace

#define CALL(Result, name, ...)                                      \
  extern "C" EMSCRIPTEN_KEEPALIVE void sw_##name() { answer(name); } \
  static_assert(true)
#include "app/web/calls.def"
#undef CALL

}  // namespace shardwake::app::web
