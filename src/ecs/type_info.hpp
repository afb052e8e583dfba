// A `TypeInfo` is all that the library knows about a type. The templates only build these constants and pass
// them to ordinary functions, so a new component adds a few bytes of data and almost no code.
#pragma once

#include <atomic>
#include <cstdint>
#include <new>
#include <type_traits>
#include <utility>

#include "ecs/reflect.hpp"
#include "ecs/type_name.hpp"

namespace shardwake::ecs {

/// A component picks its storage with `static constexpr auto storage = ecs::Storage::Sparse;`.
enum class Storage : uint8_t {
  Table,   // The default, and the fastest to iterate. Adding or removing one moves the entity's row.
  Sparse,  // Added and removed in place. A query looks it up entity by entity.
};

template <class T>
concept Sparse = requires { requires T::storage == Storage::Sparse; };

/// A component without data. It takes no storage.
template <class T>
concept Marker = std::is_empty_v<T> && std::is_trivially_copyable_v<T>;

/// A component with `static constexpr bool immutable = true;` changes only by being inserted again, so its
/// hooks see every value.
template <class T>
concept Immutable = requires { requires T::immutable; };

/// A type's place in lookup arrays: numbered on first use, and zero until then. The numbers differ from run
/// to run, so no order or hash may depend on them.
using TypeId = uint32_t;

struct TypeInfo {
  const char* name;
  std::atomic<TypeId>* assigned_id;
  uint32_t size;  // Zero for a marker.
  uint32_t alignment;
  Storage storage;
  bool immutable;
  bool trivial;                                        // Moved and copied as bytes: the next three are null.
  void (*move)(void* to, void* from) = nullptr;        // Constructs `to`. `from` is still to be destroyed.
  void (*copy)(void* to, const void* from) = nullptr;  // Null too for a move-only type.
  void (*destroy)(void* value) = nullptr;
  const Shape* shape = nullptr;  // Null if the type is not reflected.

  TypeId id() const {
    const TypeId id = assigned_id->load(std::memory_order_relaxed);
    return id != 0 ? id : assign_id();
  }

  TypeId assign_id() const;
};

namespace detail {

template <class T>
inline constinit std::atomic<TypeId> assigned_id = 0;

template <class T>
constexpr TypeInfo describe_opaque() {
  static_assert(std::is_object_v<T> && !std::is_const_v<T>, "expected a plain type");
  TypeInfo info{type_name<T>,
                &assigned_id<T>,
                Marker<T> ? 0 : sizeof(T),
                alignof(T),
                Sparse<T> ? Storage::Sparse : Storage::Table,
                Immutable<T>,
                std::is_trivially_copyable_v<T>};
  if constexpr (!std::is_trivially_copyable_v<T>) {
    info.move = [](void* to, void* from) { new (to) T(std::move(*static_cast<T*>(from))); };
    info.destroy = [](void* value) { static_cast<T*>(value)->~T(); };
  }
  return info;
}

template <class T>
constexpr TypeInfo describe_fully() {
  TypeInfo info = describe_opaque<T>();
  if constexpr (!std::is_trivially_copyable_v<T> && std::is_copy_constructible_v<T>)
    info.copy = [](void* to, const void* from) { new (to) T(*static_cast<const T*>(from)); };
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
