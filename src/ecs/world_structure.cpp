// Structural changes. Each is checked, then announced to the remove hooks, made, and announced to the add
// hooks. Whatever the hooks queued comes last.
#include <algorithm>

#include "ecs/world.hpp"

namespace shardwake::ecs {

Entity World::spawn_bundle(Bundle bundle) {
  require_unlocked("spawn");
  neighbour(*tables_.front(), bundle.types, true);  // Any refusal comes before an id is taken.
  check_values({}, bundle);
  const Entity entity = entities_.reserve();
  spawn_reserved(entity, bundle);
  return entity;
}

void World::spawn_reserved(Entity entity, Bundle bundle) {
  Table& table = neighbour(*tables_.front(), bundle.types, true);
  check_values(entity, bundle);
  add_row(table, entity);
  write_values(entity, bundle, nullptr);
}

std::span<const Entity> World::spawn_copies(uint32_t count, Bundle prefab) {
  require_unlocked("spawn_many");
  Table& table = neighbour(*tables_.front(), prefab.types, true);
  check_values({}, prefab);
  for (const TypeInfo* type : prefab.types) {
    require_copyable(*type);
    if (count > 1 && type->id() == type_id<Name>())
      fail(Error::DuplicateName, {"a prefab cannot have a Name"});
  }

  std::vector<Entity> spawned = std::move(spawned_);  // A hook's command may come back here.
  spawned.resize(count);
  for (Entity& entity : spawned) add_row(table, entity = entities_.reserve());
  for (size_t part = 0; part < prefab.types.size(); ++part) {
    const TypeInfo& type = *prefab.types[part];
    const Store& home = stores_[type.id()];
    if (home.sparse) {
      home.sparse->insert_copies(spawned, prefab.values[part]);
    } else if (Column* column = table.column(type.id())) {
      column->push_copies(prefab.values[part], count);
    }
    if (home.tracked)
      for (const Entity entity : spawned) stamp(type, entity, true);
  }
  if (any_hooked(prefab.types)) {
    for (const Entity entity : spawned) run_hooks(add_hooks_, entity, &prefab.types);
    commands_.apply();
  }
  return spawned_ = std::move(spawned);
}

void World::insert_bundle(Entity entity, Bundle bundle) {
  require_unlocked("insert");
  const Entities::Slot* slot = entities_.find(entity);
  if (!slot) fail(Error::DeadEntity, {"cannot insert into ", to_string(entity)});
  Table& source = *tables_[slot->table];
  Table& target = neighbour(source, bundle.types, true);
  check_values(entity, bundle);
  if (any_hooked(bundle.types)) run_hooks(remove_hooks_, entity, &bundle.types);
  if (&target != &source) move_row(entity, target);
  write_values(entity, bundle, &source);
}

// The entity already has its row. `previous` is the table that it came from, if it is not new.
void World::write_values(Entity entity, Bundle bundle, const Table* previous) {
  const Entities::Slot slot = entities_.slots()[entity.index];
  const Table& table = *tables_[slot.table];
  bool hooked = false;
  for (size_t part = 0; part < bundle.types.size(); ++part) {
    const TypeInfo& type = *bundle.types[part];
    const TypeId id = type.id();
    const Store& home = stores_[id];
    const bool added = home.sparse ? !home.sparse->has(entity.index) : !previous || !previous->has(id);
    if (home.sparse) {
      home.sparse->insert(entity, bundle.values[part]);
    } else if (Column* column = table.column(id)) {
      added ? column->push(bundle.values[part]) : column->replace(slot.row, bundle.values[part]);
    }
    if (home.tracked) stamp(type, entity, added);
    hooked |= home.hooked;
  }
  if (hooked) run_hooks(add_hooks_, entity, &bundle.types);
  if (!commands_.empty()) commands_.apply();
}

void World::remove_types(Entity entity, Types types) {
  require_unlocked("remove");
  const Entities::Slot* slot = entities_.find(entity);
  if (!slot) return;
  Table& source = *tables_[slot->table];
  Table& target = neighbour(source, types, false);
  if (any_hooked(types)) run_hooks(remove_hooks_, entity, &types);
  if (&target != &source) move_row(entity, target);
  for (const TypeInfo* type : types)
    if (SparseSet* set = sparse_set(type->id())) set->remove(entity.index);
  if (!commands_.empty()) commands_.apply();
}

bool World::despawn(Entity entity) {
  require_unlocked("despawn");
  if (!alive(entity)) return false;
  run_hooks(remove_hooks_, entity, nullptr);
  const Entities::Slot slot = entities_.slots()[entity.index];
  remove_row(*tables_[slot.table], slot.row);
  for (const SparseSet* set : sparse_sets_)
    if (set->has(entity.index)) sparse_set(set->type().id())->remove(entity.index);
  entities_.release(entity.index);
  if (!commands_.empty()) commands_.apply();
  return true;
}

void World::require_unlocked(const char* action) const {
  if (locks_.load(std::memory_order_relaxed) != 0)
    fail(Error::ChangeDuringIteration, {action, " must wait for the query or hook to end: use Commands"});
}

void World::check_values(Entity entity, Bundle bundle) const {
  for (size_t part = 0; part < bundle.types.size(); ++part)
    if (const auto check = stores_[bundle.types[part]->id()].check) check(*this, entity, bundle.values[part]);
}

Table& World::neighbour(Table& table, Types types, bool adding) {
  for (const Table::Edge& edge : table.edges)
    if (edge.types == types.data() && edge.adding == adding) return *edge.target;
  return add_edge(table, types, adding);
}

Table& World::add_edge(Table& table, Types types, bool adding) {
  std::vector<const TypeInfo*> result(table.types().begin(), table.types().end());
  for (const TypeInfo* type : types) {
    if (adding && std::count(types.begin(), types.end(), type) > 1)
      fail(Error::DuplicateComponent, {type->name, " appears twice in one bundle"});
    if (store(*type).sparse || table.has(type->id()) == adding) continue;
    if (adding) {
      const auto earlier = [type](const TypeInfo* other) { return other->id() < type->id(); };
      result.insert(std::partition_point(result.begin(), result.end(), earlier), type);
    } else {
      std::erase(result, type);
    }
  }
  Table& target = table_with(std::move(result));
  table.edges.push_back({types.data(), adding, &target});
  return target;
}

Table& World::table_with(std::vector<const TypeInfo*> types) {
  for (const auto& table : tables_)
    if (std::equal(types.begin(), types.end(), table->types().begin(), table->types().end())) return *table;
  for (const TypeInfo* type : types) store(*type);
  tables_.push_back(std::make_unique<Table>(static_cast<uint32_t>(tables_.size()), std::move(types)));
  occupied_.reserve(tables_.capacity());
  ++layout_version_;
  return *tables_.back();
}

void World::add_row(Table& table, Entity entity) {
  const uint32_t row = table.add_row(entity);
  entities_.place(entity.index, table.index(), row);
  if (row > 0) return;
  occupied_.push_back(&table);
  ++layout_version_;
}

void World::remove_row(Table& table, uint32_t row) {
  table.remove_row(row);
  if (row < table.size()) entities_.place(table.entities()[row].index, table.index(), row);
  if (table.size() > 0) return;
  std::erase(occupied_, &table);
  ++layout_version_;
}

void World::move_row(Entity entity, Table& target) {
  const Entities::Slot slot = entities_.slots()[entity.index];
  Table& source = *tables_[slot.table];
  add_row(target, entity);
  source.move_values(slot.row, target);
  remove_row(source, slot.row);
}

bool World::any_hooked(Types types) const {
  return std::any_of(types.begin(), types.end(),
                     [this](const TypeInfo* type) { return stores_[type->id()].hooked; });
}

// Runs the hooks of the components that the entity has: all of them, or `only` some.
void World::run_hooks(const std::vector<TypedHook>& hooks, Entity entity, const Types* only) {
  for (const auto [type, run] : hooks) {
    if (only && std::find(only->begin(), only->end(), type) == only->end()) continue;
    if (!std::as_const(*this).get(entity, *type)) continue;
    const StructureLock lock(this);
    run(*this, entity);
  }
}

}  // namespace shardwake::ecs
