// Light reflection: a `Shape` is constant data that says what a type is made of, down to its numbers. It is
// enough to hash a value the same way on every platform, and to show and edit it in a tool.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <type_traits>
#include <vector>

#include "ecs/types/entity.hpp"
#include "ecs/types/type_name.hpp"

/// Lists a struct's fields, in its namespace: `ECS_REFLECT(Lifetime, ticks);`. For private fields or a
/// template, put it inside the class after `friend`. Up to 32 fields.
#define ECS_REFLECT(Type, ...)                                                                      \
  constexpr auto ecs_fields(::shardwake::ecs::Reflect<Type> /*tag*/, auto ecs_shapes)               \
      -> std::array<::shardwake::ecs::Field, ::shardwake::ecs::detail::count_names(#__VA_ARGS__)> { \
    using Self = Type;                                                                              \
    return {ECS_RESCAN(ECS_FIELDS(__VA_ARGS__))};                                                   \
  }                                                                                                 \
  static_assert(true)

// The preprocessor does not recurse, so each rescan expands one more field.
#define ECS_FIELDS(name, ...)                                                                \
  ::shardwake::ecs::Field{#name, offsetof(Self, name),                                       \
                          ecs_shapes.template of<std::remove_cv_t<decltype(Self::name)>>()}, \
      __VA_OPT__(ECS_MORE_FIELDS ECS_PARENTHESES(__VA_ARGS__))
#define ECS_MORE_FIELDS() ECS_FIELDS
#define ECS_PARENTHESES ()
#define ECS_RESCAN(...) ECS_RESCAN_8(ECS_RESCAN_8(ECS_RESCAN_8(ECS_RESCAN_8(__VA_ARGS__))))
#define ECS_RESCAN_8(...) ECS_RESCAN_2(ECS_RESCAN_2(ECS_RESCAN_2(__VA_ARGS__)))
#define ECS_RESCAN_2(...) ECS_RESCAN_1(ECS_RESCAN_1(__VA_ARGS__))
#define ECS_RESCAN_1(...) __VA_ARGS__

namespace shardwake::ecs {

/// The argument by which `ECS_REFLECT`'s function is found, in `T`'s namespace or in this one.
template <class T>
struct Reflect {};

struct Shape;

struct Field {
  const char* name;
  uint32_t offset;
  const Shape* shape;
};

struct Shape {
  enum class Kind : uint8_t { Bool, Signed, Unsigned, Float, Entity, Text, Struct, Array, List };
  struct Items {
    const void* data;
    size_t count;
  };

  Kind kind;
  uint32_t size;
  uint32_t count = 0;  // Of a struct's fields, an array's elements or an enum's names.
  const Field* first_field = nullptr;
  const Shape* element = nullptr;
  Items (*list_items)(const void* list) = nullptr;
  const char* enumerators = nullptr;  // As `enumerator_names` gives them.
  bool assignable = true;             // Of a list: whether its elements are.

  constexpr std::span<const Field> fields() const { return {first_field, kind == Kind::Struct ? count : 0}; }

  /// The elements of an array, a list or a text.
  Items items(const void* value) const { return list_items ? list_items(value) : Items{value, count}; }

  /// An integer of any width, sign-extended if it is signed.
  uint64_t integer(const void* value) const;
  double real(const void* value) const;
};

/// Folds `number` into `hash`.
uint64_t mix_hash(uint64_t hash, uint64_t number);

/// Folds in a value field by field. Padding, integer widths and the sign of zero make no difference, and all
/// NaNs are alike.
uint64_t mix_hash(uint64_t hash, const Shape& shape, const void* value);

namespace detail {

constexpr size_t count_names(const char* names) {
  size_t count = 1;
  for (; *names != '\0'; ++names) count += *names == ',' && names[1] != '\0';
  return count;
}

/// Where a description finds the shapes of its parts. Saves have their own, which can also build lists.
struct PlainShapes {
  template <class T>
  static constexpr const Shape* of();
};

template <class T>
concept HasFields = requires { ecs_fields(Reflect<T>{}, PlainShapes{}); };

template <class T>
concept FixedArray = requires(T array) { array.fill(array[0]); };

/// Vectors, quaternions and matrices in the style of glm.
template <class T>
concept MathsVector = std::is_arithmetic_v<typename T::value_type> && requires { T::length(); };

template <class T>
concept Sequence = requires(const T& list) { list.data() + list.size(); };

template <class T>
concept Optional = std::is_same_v<T, std::optional<typename T::value_type>>;

template <class T, class Shapes>
inline constexpr decltype(ecs_fields(Reflect<T>{}, Shapes{})) fields_of = ecs_fields(Reflect<T>{}, Shapes{});

template <class T, class Shapes = PlainShapes>
constexpr Shape describe();

}  // namespace detail

template <class T>
inline constexpr Shape shape_of = detail::describe<T>();

template <class T>
constexpr const Shape* detail::PlainShapes::of() {
  return &shape_of<T>;
}

/// Whether a component or resource of this type can be hashed and inspected.
template <class T>
concept Reflected =
    detail::HasFields<T> || std::is_empty_v<T> || std::is_arithmetic_v<T> || std::is_enum_v<T>;

template <class T, class Shapes>
constexpr Shape detail::describe() {
  using Kind = Shape::Kind;
  if constexpr (HasFields<T>) {
    return {Kind::Struct, sizeof(T), fields_of<T, Shapes>.size(), fields_of<T, Shapes>.data()};
  } else if constexpr (std::is_empty_v<T>) {
    return {Kind::Struct, sizeof(T)};
  } else if constexpr (std::is_enum_v<T>) {
    Shape shape = describe<std::underlying_type_t<T>>();
    if constexpr (!std::is_convertible_v<T, int>) {
      for (const char* c = enumerator_names<T>; *c != '\0'; ++c)
        shape.count += c == enumerator_names<T> || *c == ',';
      if (shape.count > 0) shape.enumerators = enumerator_names<T>;
    }
    return shape;
  } else if constexpr (std::is_same_v<T, bool>) {
    return {Kind::Bool, sizeof(T)};
  } else if constexpr (std::is_integral_v<T>) {
    return {std::is_signed_v<T> && !std::is_same_v<T, char> ? Kind::Signed : Kind::Unsigned, sizeof(T)};
  } else if constexpr (std::is_same_v<T, float> || std::is_same_v<T, double>) {
    return {Kind::Float, sizeof(T)};
  } else if constexpr (std::is_same_v<T, Entity>) {
    return {Kind::Entity, sizeof(T)};
  } else if constexpr (std::is_array_v<T>) {
    return {Kind::Array, sizeof(T), std::extent_v<T>, nullptr,
            Shapes::template of<std::remove_extent_t<T>>()};
  } else if constexpr (FixedArray<T> || MathsVector<T>) {
    using Element = typename T::value_type;
    return {Kind::Array, sizeof(T), sizeof(T) / sizeof(Element), nullptr, Shapes::template of<Element>()};
  } else {
    static_assert(Sequence<T> || Optional<T>, "this field's type needs an ECS_REFLECT of its own");
    const auto items = [](const void* value) -> Shape::Items {
      const T& list = *static_cast<const T*>(value);
      if constexpr (Optional<T>) {
        return list ? Shape::Items{&*list, 1} : Shape::Items{nullptr, 0};
      } else {
        return {list.data(), list.size()};
      }
    };
    constexpr bool is_text = Sequence<T> && std::is_same_v<typename T::value_type, char>;
    return {is_text ? Kind::Text : Kind::List,
            sizeof(T),
            0,
            nullptr,
            Shapes::template of<typename T::value_type>(),
            items,
            nullptr,
            std::is_copy_assignable_v<typename T::value_type>};
  }
}

}  // namespace shardwake::ecs
