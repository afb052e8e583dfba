// Whatever can grow while systems run takes its memory from the world's allocator, so a game can keep its
// ticks off the heap. Copies, such as snapshots, use the default allocator and may outlive the world.
#pragma once

#include <memory>
#include <memory_resource>
#include <vector>

namespace shardwake::ecs {

/// Any `std::pmr::memory_resource*` converts to one.
using Allocator = std::pmr::polymorphic_allocator<>;

template <class T>
using Vector = std::pmr::vector<T>;

namespace detail {

struct GiveBack {
  std::pmr::memory_resource* resource = nullptr;
  void operator()(auto* object) const { Allocator(resource).delete_object(object); }
};

template <class T>
using Owned = std::unique_ptr<T, GiveBack>;

template <class T, class... Arguments>
Owned<T> make_owned(Allocator allocator, Arguments&&... arguments) {
  return {allocator.new_object<T>(std::forward<Arguments>(arguments)...), {allocator.resource()}};
}

struct DeleteErased {
  void (*erase)(void* object) = nullptr;
  void operator()(void* object) const { erase(object); }
};

/// Owns a lambda of any type.
using Boxed = std::unique_ptr<void, DeleteErased>;

template <class T>
Boxed box(T object) {
  return {static_cast<void*>(new T(std::move(object))), {[](void* boxed) { delete static_cast<T*>(boxed); }}};
}

}  // namespace detail
}  // namespace shardwake::ecs
