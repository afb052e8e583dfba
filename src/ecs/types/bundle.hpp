// A bundle is the components that an entity gains in one move. Any argument of `spawn` or `insert` may be a
// `std::tuple`, nested to any depth, so a function that returns a tuple is a reusable recipe.
#pragma once

#include <tuple>

#include "ecs/types/type_info.hpp"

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
struct TypeList {
  static constexpr size_t size = sizeof...(Ts);

  template <class... Us>
  TypeList<Ts..., Us...> operator+(TypeList<Us...>) const;
};

template <class... Lists>
using Concat = decltype((TypeList<>{} + ... + Lists{}));

template <class T>
struct Flatten {
  using Type = TypeList<T>;
  static void collect(void**& out, T& component) { *out++ = &component; }
};

template <class... Ts>
struct Flatten<std::tuple<Ts...>> {
  using Type = Concat<typename Flatten<Ts>::Type...>;
  static void collect(void**& out, std::tuple<Ts...>& tuple) {
    std::apply([&](Ts&... parts) { (Flatten<Ts>::collect(out, parts), ...); }, tuple);
  }
};

template <class>
inline constexpr int type_array = 0;

template <class... Ts>
inline constexpr std::array<const TypeInfo*, sizeof...(Ts)> type_array<TypeList<Ts...>>{&type_info<Ts>...};

template <class... Parts>
inline constexpr Types types_in = type_array<Concat<typename Flatten<Parts>::Type...>>;

/// Whether a part is a trivially copyable component, and not a tuple.
template <class T>
inline constexpr bool is_trivial_component =
    std::is_same_v<typename Flatten<T>::Type, TypeList<T>> && std::is_trivially_copyable_v<T>;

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
