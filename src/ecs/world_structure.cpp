// Structural changes. Each is checked, then announced to the remove hooks, made, and announced to the add
// hooks. Whatever the hooks queued comes last.
#include <algorithm>

#include "ecs/query_state.hpp"
#include "ecs/world.hpp"

namespace shardwake::ecs {
namespace {

[[noreturn, gnu::noinline]] void refuse_dead(Entity entity) {
  fail(Error::DeadEntity, {"cannot insert into ", to_string(entity)});
}

}  // namespace

Entity World::spawn_bundle(const Bundle& bundle, Entity reserved) {
  require_unlocked("spawn");
  const Table::Edge& edge = follow(*tables_.front(), bundle.types, true);
  if (!edge.plain) check_values(reserved, bundle);
  const Entity entity = reserved ? reserved : entities_.reserve();
  Table& table = *edge.target;
  add_row(table, entity);
  if (edge.plain) {
    for (size_t part = 0; part < bundle.types.size(); ++part)
      if (Column* column = table.column(bundle.types[part]->id())) column->push(bundle.values[part]);
  } else {
    write_values(entity, bundle, nullptr);
  }
  return entity;
}

std::span<const Entity> World::spawn_copies(uint32_t count, const Bundle& prefab) {
  require_unlocked("spawn_many");
  Table& table = *follow(*tables_.front(), prefab.types, true).target;
  check_values({}, prefab);
  for (const TypeInfo* type : prefab.types) {
    require_copyable(*type);
    if (count > 1 && type->id() == type_id<Name>())
      fail(Error::DuplicateName, {"a prefab cannot have a Name"});
  }

  Vector<Entity> spawned = std::move(spawned_);  // A hook's command may come back here.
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
  bool hooked = false;
  for (const Entity entity : spawned) hooked |= run_hooks(add_hooks_, entity, &prefab.types);
  if (hooked) commands_.apply();
  return spawned_ = std::move(spawned);
}

void World::insert_bundle(Entity entity, const Bundle& bundle) {
  require_unlocked("insert");
  const Entities::Slot* slot = entities_.find(entity);
  if (!slot) refuse_dead(entity);

  Table& source = *tables_[slot->table];
  const Table::Edge edge = follow(source, bundle.types, true);
  bool hooked = false;
  if (!edge.plain) {
    check_values(entity, bundle);
    hooked = run_hooks(remove_hooks_, entity, &bundle.types);
  }
  if (edge.target != &source) move_row(entity, *edge.target);
  write_values(entity, bundle, &source);
  if (hooked) commands_.apply();
}

// The entity already has its row. `previous` is the table that it came from, if it is not new.
void World::write_values(Entity entity, const Bundle& bundle, const Table* previous) {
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
  if (hooked && run_hooks(add_hooks_, entity, &bundle.types)) commands_.apply();
}

void World::remove_types(Entity entity, const Types& types) {
  require_unlocked("remove");
  const Entities::Slot* slot = entities_.find(entity);
  if (!slot) return;

  Table& source = *tables_[slot->table];
  const Table::Edge edge = follow(source, types, false);
  const bool hooked = !edge.plain && run_hooks(remove_hooks_, entity, &types);
  if (edge.target != &source) move_row(entity, *edge.target);
  for (const TypeInfo* type : types)
    if (SparseSet* set = sparse_set(type->id())) set->remove(entity.index);
  if (hooked) commands_.apply();
}

bool World::despawn(Entity entity) {
  require_unlocked("despawn");
  const Entities::Slot* slot = entities_.find(entity);
  if (!slot) return false;
  Table& table = *tables_[slot->table];
  const auto holds_it = [entity](const SparseSet* set) { return set->has(entity.index); };
  const bool plain =
      follow(table, table.types(), false).plain && std::ranges::none_of(sparse_sets_, holds_it);
  const bool hooked = !plain && run_hooks(remove_hooks_, entity, nullptr);
  remove_row(table, slot->row);
  if (!plain)
    for (SparseSet* set : sparse_sets_) set->remove(entity.index);
  entities_.release(entity.index);
  if (hooked) commands_.apply();
  return true;
}

void World::refuse_change(const char* action) {
  fail(Error::ChangeDuringIteration, {action, " must wait for the query or hook to end: use Commands"});
}

void World::check_values(Entity entity, const Bundle& bundle) const {
  for (size_t part = 0; part < bundle.types.size(); ++part)
    if (const auto check = stores_[bundle.types[part]->id()].check) check(*this, entity, bundle.values[part]);
}

const Table::Edge& World::follow(Table& table, const Types& types, bool adding) {
  for (const Table::Edge& edge : table.edges)
    if (edge.types == types.data() && edge.adding == adding) return edge;
  return add_edge(table, types, adding);
}

const Table::Edge& World::add_edge(Table& table, const Types& types, bool adding) {
  bool plain = true;
  Vector<const TypeInfo*> result(table.types().begin(), table.types().end(), allocator_);
  for (const TypeInfo* type : types) {
    if (adding && std::count(types.begin(), types.end(), type) > 1)
      fail(Error::DuplicateComponent, {type->name, " appears twice in one bundle"});
    const Store& home = store(*type);
    plain &= !home.sparse && !home.hooked && !home.tracked;
    if (home.sparse || table.has(type->id()) == adding) continue;
    if (adding) {
      const auto earlier = [type](const TypeInfo* other) { return other->id() < type->id(); };
      result.insert(std::partition_point(result.begin(), result.end(), earlier), type);
    } else {
      std::erase(result, type);
    }
  }
  table.edges.push_back({types.data(), adding, plain, &table_with(result)});
  return table.edges.back();
}

void World::forget_edges() {
  for (const auto& table : tables_) table->edges.clear();
}

Table& World::table_with(Types types) {
  for (const auto& table : tables_)
    if (std::equal(types.begin(), types.end(), table->types().begin(), table->types().end())) return *table;
  for (const TypeInfo* type : types) store(*type);
  tables_.push_back(
      detail::make_owned<Table>(allocator_, static_cast<uint32_t>(tables_.size()), types, allocator_));
  occupied_.reserve(tables_.capacity());
  reserve_rows(*tables_.back(), grown_capacity(0));
  return *tables_.back();
}

void World::reserve_rows(Table& table, uint32_t rows) {
  table.reserve(rows);
  for (QueryState* query : all_queries_) query->learn(table);
}

void World::add_row(Table& table, Entity entity) {
  if (table.full()) reserve_rows(table, grown_capacity(table.size()));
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

// Runs the hooks of the components that the entity has: all of them, or `only` some. Says whether any ran.
bool World::run_hooks(const std::vector<TypedHook>& hooks, Entity entity, const Types* only) {
  const Table& table = *tables_[entities_.slots()[entity.index].table];
  bool ran = false;
  for (const TypedHook& hook : hooks) {
    if (!(hook.sparse ? hook.sparse->has(entity.index) : table.has(hook.type))) continue;
    const auto is_hooked = [&hook](const TypeInfo* type) { return type->id() == hook.type; };
    if (only && std::none_of(only->begin(), only->end(), is_hooked)) continue;
    const StructureLock lock(this);
    hook.run(*this, entity);
    ran = true;
  }
  return ran;
}

}  // namespace shardwake::ecs
