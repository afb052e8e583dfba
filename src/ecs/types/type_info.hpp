// A `TypeInfo` is all that the library knows about a type. The templates only build these constants and pass
// them to ordinary functions, so a new component adds a few bytes of data and almost no code.
#pragma once

#include <atomic>
#include <cstdint>
#include <new>
#include <type_traits>
#include <utility>

#include "ecs/types/reflect.hpp"
#include "ecs/types/type_key.hpp"

namespace shardwake::ecs {

/// A component picks its storage with `static constexpr auto storage = ecs::Storage::Sparse;`.
enum class Storage : uint8_t {
  Table,   // The default, and the fastest to iterate. Adding or removing one moves the entity's row.
  Sparse,  // Added and removed in place. A query looks it up entity by entity.
};

namespace detail {

// Fields with the names of the two options. `describe_opaque` rejects them with a clear message.
template <class T>
concept StorageField = std::is_member_object_pointer_v<decltype(&T::storage)> &&
                       std::is_same_v<std::remove_cv_t<decltype(T::storage)>, Storage>;

template <class T>
concept ImmutableField = std::is_member_object_pointer_v<decltype(&T::immutable)>;

}  // namespace detail

template <class T>
concept Sparse = !detail::StorageField<T> && requires { requires T::storage == Storage::Sparse; };

/// A component without data. It takes no storage.
template <class T>
concept Marker = std::is_empty_v<T> && std::is_trivially_copyable_v<T>;

/// A component with `static constexpr bool immutable = true;` changes only by being inserted again, so its
/// hooks see every value.
template <class T>
concept Immutable = !detail::ImmutableField<T> && requires { requires T::immutable; };

/// A type's place in lookup arrays: numbered on first use, and zero until then. The numbers differ from run
/// to run, so no order or hash may depend on them.
using TypeId = uint32_t;

namespace detail {

/// The last id given. A shared object that cannot see the program's symbols has one of its own, so its
/// address tells whose ids a type has.
inline constinit std::atomic<TypeId> id_counter = 0;

}  // namespace detail

struct TypeInfo {
  const char* name;
  std::atomic<TypeId>* assigned_id;
  uint32_t size;  // Zero for a marker.
  uint32_t alignment;
  Storage storage;
  bool immutable;
  bool trivial;  // Moved and copied as bytes: the four functions are null.
  bool copyable = false;
  bool move_may_throw = false;
  void (*move)(void* to, void* from) = nullptr;        // Constructs `to`. `from` is still to be destroyed.
  void (*copy)(void* to, const void* from) = nullptr;  // Null too for a move-only type.
  void (*destroy)(void* value) = nullptr;
  void (*assign)(void* to, const void* from) = nullptr;  // Null too unless it is known to compile.
  const Shape* shape = nullptr;                          // Null if the type is not reflected.
  uint32_t key = 0;  // Stands for the name in hashes, unless it is zero. See type_key.hpp.
  std::atomic<TypeId>* id_counter = &detail::id_counter;

  TypeId id() const {
    const TypeId id = assigned_id->load(std::memory_order_relaxed);
    return id != 0 ? id : assign_id();
  }

  [[gnu::noinline]] TypeId assign_id() const {
    TypeId unassigned = 0;
    assigned_id->compare_exchange_strong(unassigned, ++*id_counter);  // Another thread may get there first.
    return assigned_id->load();
  }
};

namespace detail {

template <class T>
inline constinit std::atomic<TypeId> assigned_id = 0;

template <class T>
constexpr TypeInfo describe_opaque() {
  static_assert(std::is_object_v<T> && !std::is_const_v<T>, "expected a plain type");
  static_assert(Marker<T> || std::is_move_constructible_v<T>,
                "this type can be neither moved nor copied: hold it by a std::unique_ptr");
  static_assert(!ImmutableField<T>,
                "a field cannot be named immutable: rename it, or write static constexpr bool immutable");
  static_assert(!StorageField<T>,
                "a field cannot be named storage: rename it, or write static constexpr auto storage");
  TypeInfo info{type_name<T>,
                &assigned_id<T>,
                Marker<T> ? 0 : sizeof(T),
                alignof(T),
                Sparse<T> ? Storage::Sparse : Storage::Table,
                Immutable<T>,
                std::is_trivially_copyable_v<T>};
  if constexpr (!std::is_trivially_copyable_v<T> && std::is_move_constructible_v<T>) {
    info.move_may_throw = !std::is_nothrow_move_constructible_v<T>;
    info.move = [](void* to, void* from) { new (to) T(std::move(*static_cast<T*>(from))); };
    info.destroy = [](void* value) { static_cast<T*>(value)->~T(); };
  }
  return info;
}

// A container claims to be assignable whatever it holds, so reflection has to confirm it for every list.
constexpr bool lists_are_assignable(const Shape& shape, int depth = 0) {
  bool assignable = shape.assignable && depth < 8;
  for (const Field& field : shape.fields())
    assignable = assignable && lists_are_assignable(*field.shape, depth + 1);
  return assignable && (shape.kind <= Shape::Kind::Struct || lists_are_assignable(*shape.element, depth + 1));
}

template <class T>
constexpr bool is_assignable() {
  if constexpr (!std::is_copy_assignable_v<T>) {
    return false;
  } else if constexpr (HasFields<T>) {
    return lists_are_assignable(shape_of<T>);
  } else if constexpr (Sequence<T> && requires { typename T::value_type; }) {
    return is_assignable<typename T::value_type>();
  } else {
    return std::is_trivially_copyable_v<T>;
  }
}

template <class T>
constexpr TypeInfo describe_fully() {
  TypeInfo info = describe_opaque<T>();
  info.copyable = Marker<T> || std::is_copy_constructible_v<T>;
  info.key = key_if_needed<T>();
  if constexpr (!std::is_trivially_copyable_v<T> && std::is_copy_constructible_v<T>) {
    info.copy = [](void* to, const void* from) { new (to) T(*static_cast<const T*>(from)); };
    if constexpr (is_assignable<T>())
      info.assign = [](void* to, const void* from) { *static_cast<T*>(to) = *static_cast<const T*>(from); };
  }
  if constexpr (Reflected<T>) info.shape = &shape_of<T>;
  return info;
}

}  // namespace detail

template <class T>
inline constexpr TypeInfo type_info = detail::describe_fully<T>();

/// For what is never copied or hashed, so that it does not pay for that code.
template <class T>
inline constexpr TypeInfo opaque_type_info = detail::describe_opaque<T>();

/// Zero if no world has met `T` yet.
template <class T>
TypeId type_id() {
  return detail::assigned_id<T>.load(std::memory_order_relaxed);
}

}  // namespace shardwake::ecs
