// The components that every world knows: parents and children, unique names and groups. Hooks keep their
// links and indexes right, however the component arrives or leaves.
#pragma once

#include "ecs/types/type_info.hpp"

namespace shardwake::ecs {

/// Give an entity `Parent{other}` to make it a child, and remove it to detach it. A child is despawned with
/// its parent, at once if that is already dead. A cycle is refused.
struct Parent {
  static constexpr bool immutable = true;
  Entity entity;
  Entity previous_sibling{};  // The world fills these in. A linked list needs no allocation.
  Entity next_sibling{};
};
ECS_REFLECT(Parent, entity, previous_sibling, next_sibling);

/// Kept by the world on each entity that has children. Removing it despawns them.
struct Children {
  static constexpr bool immutable = true;
  static constexpr Storage storage = Storage::Sparse;
  Entity first;
  Entity last;
  uint32_t count;
};
ECS_REFLECT(Children, first, last, count);

/// Lets `World::find` reach the entity. No two living entities share one.
struct Name {
  static constexpr bool immutable = true;
  std::string text;
};
ECS_REFLECT(Name, text);

/// Kept by the world on each entity that has joined a group.
struct Groups {
  static constexpr bool immutable = true;
  static constexpr Storage storage = Storage::Sparse;
  std::vector<std::string> names;
};
ECS_REFLECT(Groups, names);

namespace detail {

/// Entities by name, for unique names and for groups. Sorted, and without empty entries.
struct NameIndex {
  struct Entry {
    std::string name;
    std::vector<Entity> members;
  };

  std::span<const Entity> find(std::string_view name) const;
  void add(std::string_view name, Entity entity);
  void remove(std::string_view name, Entity entity);

  std::vector<Entry> entries;
  bool hidden = false;  // Looks empty, but keeps its memory for the copy that is coming.
};

}  // namespace detail
}  // namespace shardwake::ecs
