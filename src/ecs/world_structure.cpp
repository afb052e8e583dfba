// Structural changes. Each is checked and given room, announced to the remove hooks, made, and announced to
// the add hooks. Whatever the hooks queued comes last. Along a plain edge no code runs but this, so such a
// change takes a short way.
#include <algorithm>

#include "ecs/query_state.hpp"
#include "ecs/world_change.hpp"

namespace shardwake::ecs {

const Table::Edge& World::follow(Table& table, const Types& types, bool adding) {
  const uintptr_t key = Table::Edge::key_of(types, adding);
  uint32_t first = 0;
  for (uint32_t last = table.edges.size(); first < last;) {
    const uint32_t middle = (first + last) / 2;
    const Table::Edge& edge = table.edges[middle];
    if (edge.key == key) return edge;
    edge.key < key ? first = middle + 1 : last = middle;
  }
  return add_edge(table, types, adding, first);
}

void World::remove_row(Table& table, uint32_t row, const Table* heir) {
  table.remove_row(row, heir);
  if (row < table.size()) entities_.place(table.entities()[row].index, table.index(), row);
}

// The target has room, and the values that are new to the entity.
void World::move_row(Entity entity, Table& source, uint32_t row, Table& target) {
  remove_row(source, row, &target);
  add_row(target, entity);
  if (source.size() == 0) vacate(source);
}

void World::end_entity(Entity entity, Table& table, uint32_t row) {
  remove_row(table, row, nullptr);
  if (table.size() == 0) vacate(table);
  entities_.release(entity.index);
}

Entity World::spawn_bundle(const Bundle& bundle, Entity* reserved) {
  require_unlocked("spawn");
  const Table::Edge edge = follow(*tables_.front(), bundle.types, true);
  Table& table = *edge.target;
  if (!edge.plain) return spawn_watched(table, bundle, reserved);
  make_room(table);
  for (size_t part = 0; part < bundle.types.size(); ++part)
    if (Column* column = table.column(bundle.types[part]->id())) column->append(bundle.values[part]);
  const Entity entity = reserved ? std::exchange(*reserved, {}) : entities_.reserve();
  add_row(table, entity);
  return entity;
}

// Moves the entity along a plain edge that leads elsewhere, or else returns null. One type may be added: the
// caller then writes its value, if it has any, at the address returned.
void* World::move_plainly(Entity entity, const Types& types, bool adding) {
  const Entities::Slot* slot = entities_.find(entity);
  if (!slot || locked()) return nullptr;
  Table& source = *tables_[slot->table];
  const Table::Edge edge = follow(source, types, adding);
  Table& target = *edge.target;
  if (!edge.plain || &target == &source) return nullptr;
  make_room(target);
  move_row(entity, source, slot->row, target);
  Column* gained = adding ? target.column(types.front()->id()) : nullptr;
  void* value = gained ? gained->grow() : this;
  shortcut_.note(edge.key, source, target, gained);
  return value;
}

void World::insert_bundle(Entity entity, const Bundle& bundle) {
  require_unlocked("insert");
  const Entities::Slot* slot = entities_.find(entity);
  if (!slot) refuse_dead(entity);

  Table& source = *tables_[slot->table];
  const uint32_t row = slot->row;
  const Table::Edge edge = follow(source, bundle.types, true);
  Table& target = *edge.target;
  if (!edge.plain || &target == &source) return insert_watched(entity, source, row, target, bundle);
  make_room(target);
  for (size_t part = 0; part < bundle.types.size(); ++part) {
    const TypeId id = bundle.types[part]->id();
    if (Column* column = target.column(id))
      source.has(id) ? source.column(id)->replace(row, bundle.values[part])
                     : column->append(bundle.values[part]);
  }
  move_row(entity, source, row, target);
}

void World::remove_types(Entity entity, const Types& types) {
  require_unlocked("remove");
  const Entities::Slot* slot = entities_.find(entity);
  if (!slot) return;

  Table& source = *tables_[slot->table];
  const Table::Edge edge = follow(source, types, false);
  if (!edge.plain) return remove_watched(entity, source, slot->row, edge.target, &types);
  if (edge.target == &source) return;
  make_room(*edge.target);
  move_row(entity, source, slot->row, *edge.target);
}

bool World::despawn(Entity entity) {
  const Entities::Slot* slot = entities_.find(entity);
  if (busy_ > 0) {  // A destructor that ends what its component owns.
    if (slot) commands_.despawn(entity);
    return slot != nullptr;
  }
  require_unlocked("despawn");
  if (!slot) return false;
  Table& table = *tables_[slot->table];
  const auto holds_it = [entity](const SparseSet* set) { return set->has(entity.index); };
  if (follow(table, table.types(), false).plain && std::ranges::none_of(sparse_sets_, holds_it)) {
    end_entity(entity, table, slot->row);
  } else {
    remove_watched(entity, table, slot->row, nullptr, nullptr);
  }
  return true;
}

uint32_t World::despawn_matches(QueryState& query) {
  require_unlocked("despawn_all");
  const auto is_plain = [&](const Table* table) {
    return follow(*tables_[table->index()], table->types(), false).plain;
  };
  const auto holds_a_match = [&](const SparseSet* set) {
    return std::ranges::any_of(set->entities(), [&](Entity entity) { return query.contains(entity); });
  };
  const uint32_t count = query.count(UINT32_MAX);
  if (query.filters_rows() || !std::ranges::all_of(query.tables(), is_plain) ||
      std::ranges::any_of(sparse_sets_, holds_a_match)) {
    detail::Array<Entity> doomed(allocator_);
    doomed.swap(doomed_);  // A hook's command may come back here.
    query.list(doomed);
    for (const Entity entity : doomed.span()) despawn(entity);
    doomed.truncate(0);
    doomed.swap(doomed_);
    return count;
  }
  for (const Table* table : query.tables()) {
    entities_.release(table->entities());
    tables_[table->index()]->forget_rows();
    tables_[table->index()]->trim();
  }
  std::erase_if(occupied_, [](const Table* table) { return table->size() == 0; });
  note_new_layout();
  return count;
}

}  // namespace shardwake::ecs
