#include "ecs/world/relations.hpp"

#include "ecs/world/world.hpp"

namespace shardwake::ecs {
namespace detail {
namespace {

auto first_entry_from(auto& entries, std::string_view name) {
  return std::partition_point(entries.begin(), entries.end(),
                              [name](const NameIndex::Entry& entry) { return entry.name < name; });
}

}  // namespace

std::span<const Entity> NameIndex::find(std::string_view name) const {
  const auto entry = first_entry_from(entries, name);
  if (hidden || entry == entries.end() || entry->name != name) return {};
  return entry->members;
}

void NameIndex::add(std::string_view name, Entity entity) {
  auto entry = first_entry_from(entries, name);
  if (entry == entries.end() || entry->name != name) entry = entries.insert(entry, {std::string(name), {}});
  entry->members.push_back(entity);
}

void NameIndex::remove(std::string_view name, Entity entity) {
  const auto entry = first_entry_from(entries, name);
  if (entry == entries.end() || entry->name != name) return;
  std::erase(entry->members, entity);
  if (entry->members.empty()) entries.erase(entry);
}

}  // namespace detail

/// The hooks. They are the only code that writes these immutable components in place.
struct World::Relations {
  template <class T>
  static T& edit(World& world, Entity entity) {
    return *const_cast<T*>(world.get<const T>(entity));
  }

  /// The next of `root`'s descendants after `entity`, depth first.
  static Entity next_under(const World& world, Entity root, Entity entity) {
    if (const auto* children = world.get<Children>(entity)) return children->first;
    for (; entity != root; entity = world.parent(entity))
      if (const Entity sibling = world.get<Parent>(entity)->next_sibling) return sibling;
    return {};
  }

  // A cycle is no longer than the child has descendants, so counting those off bounds the climb. That keeps
  // a chain linear to build from either end.
  static void reject_cycle(const World& world, Entity child, const void* value) {
    const Entity parent = static_cast<const Parent*>(value)->entity;
    for (Entity above = parent, below = child; above && below; above = world.parent(above)) {
      if (above == child)
        fail(Error::HierarchyCycle, {to_string(child), " cannot be a child of ", to_string(parent)});
      below = next_under(world, child, below);
    }
  }

  static void reject_children(const World& /*world*/, Entity /*parent*/, const void* /*value*/) {
    fail(Error::KeptByWorld, {"give each child a Parent, and Children follows"});
  }

  static void link_child(World& world, Entity child) {
    Parent& link = edit<Parent>(world, child);
    link = {link.entity};
    if (!world.alive(link.entity)) {
      link = {};  // That id may yet be given out.
      return world.commands().despawn(child);
    }
    if (!world.has<Children>(link.entity)) {
      Children only{child, child, 1};
      world.type_data(type_info<Children>).sparse->insert(link.entity, &only);
      return world.mark_added(type_id<Children>(), link.entity.index);
    }
    Children& children = edit<Children>(world, link.entity);
    link.previous_sibling = std::exchange(children.last, child);
    edit<Parent>(world, link.previous_sibling).next_sibling = child;
    ++children.count;
    world.mark_changed(type_id<Children>(), link.entity.index);
  }

  static void unlink_child(World& world, Entity child) {
    const auto [parent, previous, next] = edit<Parent>(world, child);
    if (!world.has<Children>(parent)) return;
    Children& children = edit<Children>(world, parent);
    (previous ? edit<Parent>(world, previous).next_sibling : children.first) = next;
    (next ? edit<Parent>(world, next).previous_sibling : children.last) = previous;
    world.mark_changed(type_id<Children>(), parent.index);
    if (--children.count > 0) return;
    world.run_hooks(HookKind::Loss, parent, &detail::types_in<Children>);
    world.type_data(type_info<Children>).sparse->remove(parent.index);
  }

  // It clears their links too, as the list that they are in is about to go.
  static void despawn_children(World& world, Entity parent) {
    for (Entity child = world.get<const Children>(parent)->first; child;) {
      world.commands().despawn(child);
      child = std::exchange(edit<Parent>(world, child), {}).next_sibling;
    }
  }

  static void reject_taken_name(const World& world, Entity entity, const void* value) {
    const std::string& name = static_cast<const Name*>(value)->text;
    const Entity holder = world.find(name);
    if (holder && holder != entity) fail(Error::DuplicateName, {"\"", name, "\" is ", to_string(holder)});
  }

  static void index_name(World& world, Entity entity) {
    world.names_.add(world.get<const Name>(entity)->text, entity);
  }

  static void unindex_name(World& world, Entity entity) {
    world.names_.remove(world.get<const Name>(entity)->text, entity);
  }

  static void index_groups(World& world, Entity entity) {
    for (const std::string& name : world.get<const Groups>(entity)->names) world.groups_.add(name, entity);
  }

  static void unindex_groups(World& world, Entity entity) {
    for (const std::string& name : world.get<const Groups>(entity)->names) world.groups_.remove(name, entity);
  }
};

void World::add_relation_hooks() {
  type_data(type_info<Parent>).validate = Relations::reject_cycle;
  type_data(type_info<Children>).validate = Relations::reject_children;
  on_add<Parent>(Relations::link_child);
  on_remove<Parent>(Relations::unlink_child);
  on_remove<Children>(Relations::despawn_children);

  type_data(type_info<Name>).validate = Relations::reject_taken_name;
  on_add<Name>(Relations::index_name);
  on_remove<Name>(Relations::unindex_name);

  on_add<Groups>(Relations::index_groups);
  on_remove<Groups>(Relations::unindex_groups);
  for (HookEntry& hook : hooks_) hook.built_in = true;
}

Entity World::parent(Entity child) const {
  const auto* link = get<Parent>(child);
  return link ? link->entity : Entity{};
}

World::ChildRange World::children(Entity parent) const {
  const auto* children = get<Children>(parent);
  return {this, children ? children->first : Entity{}};
}

void World::ChildRange::operator++() { child = world->get<Parent>(child)->next_sibling; }

Entity World::find(std::string_view name) const {
  const std::span<const Entity> holders = names_.find(name);
  return holders.empty() ? Entity{} : holders.front();
}

void World::join(Entity entity, std::string_view group) {
  if (!has<Groups>(entity)) insert(entity, Groups{});
  require_unlocked("join");
  std::vector<std::string>& names = Relations::edit<Groups>(*this, entity).names;
  if (std::find(names.begin(), names.end(), group) != names.end()) return;
  names.emplace_back(group);
  groups_.add(group, entity);
}

void World::leave(Entity entity, std::string_view group) {
  if (!has<Groups>(entity)) return;
  require_unlocked("leave");
  groups_.remove(group, entity);
  std::vector<std::string>& names = Relations::edit<Groups>(*this, entity).names;
  std::erase(names, group);
  if (names.empty()) remove<Groups>(entity);
}

}  // namespace shardwake::ecs
