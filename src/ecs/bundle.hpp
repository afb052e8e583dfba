// A bundle is the components that an entity gains in one move. Any argument of `spawn` or `insert` may be a
// `std::tuple`, nested to any depth, so a function that returns a tuple is a reusable recipe.
#pragma once

#include <array>
#include <span>
#include <tuple>

#include "ecs/type_info.hpp"

namespace shardwake::ecs {

/// A constant list of types. Its address stands for it in caches.
using Types = std::span<const TypeInfo* const>;

/// Components with their types erased. Whoever takes the bundle moves from `values`.
struct Bundle {
  Types types;
  void* const* values;
};

namespace detail {

template <class... Ts>
struct List {
  template <class... Us>
  List<Ts..., Us...> operator+(List<Us...>) const;
};

template <class... Lists>
using Joined = decltype((List<>{} + ... + Lists{}));

template <class T>
struct Flatten {
  using Type = List<T>;
  static void collect(void**& out, T& component) { *out++ = &component; }
};

template <class... Ts>
struct Flatten<std::tuple<Ts...>> {
  using Type = Joined<typename Flatten<Ts>::Type...>;
  static void collect(void**& out, std::tuple<Ts...>& tuple) {
    std::apply([&](Ts&... parts) { (Flatten<Ts>::collect(out, parts), ...); }, tuple);
  }
};

template <class>
inline constexpr int type_array = 0;

template <class... Ts>
inline constexpr std::array<const TypeInfo*, sizeof...(Ts)> type_array<List<Ts...>>{&type_info<Ts>...};

template <class... Parts>
inline constexpr Types types_in = type_array<Joined<typename Flatten<Parts>::Type...>>;

template <class T>
inline constexpr bool is_trivial_component =
    std::is_same_v<typename Flatten<T>::Type, List<T>> && std::is_trivially_copyable_v<T>;

/// Points at the components among `parts`, which must outlive it.
template <class... Parts>
class BundleOf {
 public:
  explicit BundleOf(Parts&... parts) {
    [[maybe_unused]] void** out = values_.data();
    (Flatten<Parts>::collect(out, parts), ...);
  }

  Bundle erased() const { return {types_in<Parts...>, values_.data()}; }

 private:
  std::array<void*, types_in<Parts...>.size()> values_{};
};

}  // namespace detail
}  // namespace shardwake::ecs
