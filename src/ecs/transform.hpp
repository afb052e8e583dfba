// Placement in a hierarchy. `Transform` is relative to the parent, and `propagate_transforms` works out each
// `GlobalTransform` from the roots down. Add it after the systems that move things.
#pragma once

#include <vector>

#include "ecs/params.hpp"

namespace shardwake::ecs {

/// The system for any pair of components, such as a game's own with its own maths. `Combine(parent,
/// relative)` returns a `Global`. A root's parent is `Global{}`, and so is a parent that lacks either
/// component.
template <class Relative, class Global, auto Combine>
void propagate(Query<Entity, const Relative&, Global&, const Parent*> placed, Query<const Parent&> links,
               Query<const Children&> parents, Local<std::vector<Entity>> pending) {
  for (auto [entity, relative, global, parent] : placed) {
    if (parent && placed.contains(parent->entity)) continue;
    global = Combine(Global{}, relative);
    if (parents.contains(entity)) pending->push_back(entity);
  }
  while (!pending->empty()) {
    const Entity parent = pending->back();
    pending->pop_back();
    const Global& above = std::get<2>(*placed.get(parent));
    Entity child = std::get<0>(*parents.get(parent)).first;
    for (; child; child = std::get<0>(*links.get(child)).next_sibling) {
      const auto row = placed.get(child);
      if (!row) continue;
      std::get<2>(*row) = Combine(above, std::get<1>(*row));
      if (parents.contains(child)) pending->push_back(child);
    }
  }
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
