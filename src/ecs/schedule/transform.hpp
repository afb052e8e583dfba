// Placement in a hierarchy. `Transform` is relative to the parent, and `propagate_transforms` works out each
// `GlobalTransform` from the roots down. Add it after the systems that move things.
#pragma once

#include "ecs/schedule/system.hpp"

namespace shardwake::ecs {
namespace detail {

template <class T>
bool is_same_value(const T& a, const T& b) {
  if constexpr (Reflected<T>) {
    return mix_hash(0, shape_of<T>, &a) == mix_hash(0, shape_of<T>, &b);
  } else if constexpr (std::equality_comparable<T>) {
    return a == b;
  } else {
    return std::is_trivially_copyable_v<T> &&
           std::memcmp(static_cast<const void*>(&a), static_cast<const void*>(&b), sizeof a) == 0;
  }
}

}  // namespace detail

/// The system for any pair of components, such as a game's own with its own maths. `Combine(parent,
/// relative)` returns a `Global`. A root's parent is `Global{}`, and so is a parent that lacks either
/// component. Only a `Global` that comes out different counts as changed.
template <class Relative, class Global, auto Combine>
RunsAfterEntering propagate(Query<Entity, const Relative&, Mut<Global>, const Parent*> placed,
                            Query<const Parent&> links, Query<const Children&> parents,
                            Local<std::vector<Entity>> pending) {
  const auto place = [&](Entity entity, Mut<Global> global, const Global& above, const Relative& relative) {
    global.set(Combine(above, relative), detail::is_same_value<Global>);
    if (parents.contains(entity)) pending->push_back(entity);
  };
  for (auto [entity, relative, global, parent] : placed) {
    if (!parent || !placed.contains(parent->entity)) place(entity, global, Global{}, relative);
  }
  while (!pending->empty()) {
    const Entity parent = pending->back();
    pending->pop_back();
    const Global& above = *std::get<2>(*placed.get(parent));
    Entity child = std::get<0>(*parents.get(parent)).first;
    for (; child; child = std::get<0>(*links.get(child)).next_sibling) {
      if (const auto row = placed.get(child)) place(child, std::get<2>(*row), above, std::get<1>(*row));
    }
  }
  return {};
}

/// In two dimensions. The rotation is a unit vector, so that composing needs no trigonometry, whose last
/// digits differ between platforms.
struct Transform {
  float x = 0;
  float y = 0;
  float cos = 1;
  float sin = 0;
  float scale = 1;
};
ECS_REFLECT(Transform, x, y, cos, sin, scale);

struct GlobalTransform : Transform {};
ECS_REFLECT(GlobalTransform, x, y, cos, sin, scale);

constexpr GlobalTransform combine_transforms(const GlobalTransform& parent, const Transform& child) {
  return {{parent.x + parent.scale * (parent.cos * child.x - parent.sin * child.y),
           parent.y + parent.scale * (parent.sin * child.x + parent.cos * child.y),
           parent.cos * child.cos - parent.sin * child.sin, parent.sin * child.cos + parent.cos * child.sin,
           parent.scale * child.scale}};
}

inline constexpr auto propagate_transforms = propagate<Transform, GlobalTransform, combine_transforms>;

}  // namespace shardwake::ecs
