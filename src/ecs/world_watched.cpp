// The long way through a structural change: with sparse sets, change ticks, hooks, and objects whose
// constructors and destructors may throw or call back.
#include <algorithm>

#include "ecs/growing.hpp"
#include "ecs/world_change.hpp"

namespace shardwake::ecs {

using detail::Mishaps;

Entity World::spawn_watched(Table& table, const Bundle& bundle, Entity* reserved) {
  const Change change(*this);
  check_values(reserved ? *reserved : entities_.next(), bundle);
  make_room(table);
  const Entity entity = reserved ? std::exchange(*reserved, {}) : entities_.reserve();
  {
    const Busy busy(*this);
    write_values(entity, nullptr, 0, table, bundle);
    if (change.any()) abandon({&entity, 1}, table);
  }
  if (!change.any()) add_row(table, entity);
  change.finish(!change.any() && run_hooks(add_hooks_, entity, &bundle.types));
  return entity;
}

std::span<const Entity> World::spawn_copies(uint32_t count, const Bundle& prefab) {
  require_unlocked("spawn_many");
  const Change change(*this);
  const Table::Edge edge = follow(*tables_.front(), prefab.types, true);
  Table& table = *edge.target;
  check_values(entities_.next(), prefab);
  for (size_t part = 0; part < prefab.types.size(); ++part) {
    const TypeInfo* type = prefab.types[part];
    require_copyable(*type);
    if (count > 1 && type == &type_info<Name>) fail(Error::DuplicateName, {"a prefab cannot have a Name"});
    if (type != &type_info<Parent>) continue;
    const Entity parent = static_cast<const Parent*>(prefab.values[part])->entity;
    if (entities_.is_among_next(parent, count)) check_values(parent, prefab);
  }
  if (count >= Entities::none / 2 - entities_.issued()) fail(Error::TooManyEntities, {"spawn_many"});
  const uint32_t first = table.size();
  if (first + count > table.capacity()) set_capacity(table, std::max(first + count, grown_capacity(first)));

  detail::Array<Entity> spawned(allocator_);
  spawned.swap(spawned_);  // A hook's command may come back here.
  spawned.truncate(0);
  entities_.reserve({spawned.extend(count), count});
  {
    const Busy busy(*this);
    for (size_t part = 0; part < prefab.types.size() && !change.any(); ++part) {
      const TypeInfo& type = *prefab.types[part];
      SparseSet* set = sparse_set(type.id());
      Column* column = set ? &set->values() : table.column(type.id());
      if (column && !Mishaps::attempt([&] { column->push_copies(prefab.values[part], count); })) break;
      if (!set && !stores_[type.id()].tracked) continue;
      for (const Entity entity : spawned.span()) {
        if (set) set->add_row(entity);
        stamp(type.id(), entity, true);
      }
    }
    if (change.any()) abandon(spawned.span(), table);
  }
  bool hooked = false;
  if (!change.any() && count > 0) {
    std::memcpy(table.add_rows(count), spawned.data(), spawned.span().size_bytes());
    entities_.place(spawned.span(), table.index(), first);
    if (first == 0) occupy(table);
    for (uint32_t i = 0; !edge.plain && i < count; ++i)
      hooked |= run_hooks(add_hooks_, spawned[i], &prefab.types);
  }
  change.finish(hooked);
  spawned.swap(spawned_);
  return spawned_.span();
}

// Takes back a spawn whose values could not all be made. They are the last of their columns, so none moves.
void World::abandon(std::span<const Entity> entities, Table& table) {
  table.trim();
  for (SparseSet& set : detail::Growing(sparse_sets_)) {
    set.trim();
    for (size_t left = entities.size(); left > 0; --left) set.remove(entities[left - 1].index);
  }
  entities_.release(entities);
}

void World::insert_watched(Entity entity, Table& source, uint32_t row, Table& target, const Bundle& bundle) {
  const Change change(*this);
  check_values(entity, bundle);
  if (&target != &source) make_room(target);
  const bool hooked = run_hooks(remove_hooks_, entity, &bundle.types);
  {
    const Busy busy(*this);
    write_values(entity, &source, row, target, bundle);
    if (&target != &source) move_row(entity, source, row, target);
    if (change.any()) remove_holes();
  }
  change.finish(run_hooks(add_hooks_, entity, &bundle.types) || hooked);
}

// Replaces the values that the entity has in `source`, if it has a row yet, and appends the rest to `target`.
void World::write_values(Entity entity, const Table* source, uint32_t row, Table& target,
                         const Bundle& bundle) {
  for (size_t part = 0; part < bundle.types.size(); ++part) {
    const TypeId id = bundle.types[part]->id();
    void* value = bundle.values[part];
    SparseSet* set = sparse_set(id);
    const bool added = set ? !set->has(entity.index) : !source || !source->has(id);
    stamp(id, entity, added);
    if (set) {
      Mishaps::attempt([&] { set->insert(entity, value); });
    } else if (Column* column = target.column(id)) {
      added ? column->append(value) : source->column(id)->replace(row, value);
    }
  }
}

// Without a target and types, the entity loses everything, and ends.
void World::remove_watched(Entity entity, Table& source, uint32_t row, Table* target, const Types* types) {
  const Change change(*this);
  if (target && target != &source) make_room(*target);
  const bool hooked = run_hooks(remove_hooks_, entity, types);
  run_hooks(loss_hooks_, entity, types);
  {
    const Busy busy(*this);
    if (target) {
      for (const TypeInfo* type : *types)
        if (SparseSet* set = sparse_set(type->id())) set->remove(entity.index);
      if (target != &source) move_row(entity, source, row, *target);
    } else {
      for (SparseSet& set : detail::Growing(sparse_sets_)) set.remove(entity.index);
      end_entity(entity, source, row);
    }
    if (change.any()) remove_holes();
  }
  change.finish(hooked);
}

// A value whose move threw is lost, and its entity goes on without it. That takes more moves, which may throw
// in turn, but each round leaves fewer values.
void World::remove_holes() {
  const auto note_loss = [this](Entity entity, const TypeInfo& type) {
    const TypeInfo* lost = &type;
    const Types types(&lost, 1);
    run_hooks(loss_hooks_, entity, &types);
  };
  for (SparseSet& set : detail::Growing(sparse_sets_)) {
    while (!set.values().holes().empty()) {
      const Entity entity = set.entities()[set.values().holes().front()];
      note_loss(entity, set.type());
      set.remove(entity.index);
    }
  }
  for (uint32_t i = 0; i < tables_.size();) {
    Table& source = *tables_[i++];
    const auto holed = std::ranges::find_if(source.columns(), [](Column& c) { return !c.holes().empty(); });
    if (holed == source.columns().end()) continue;
    const uint32_t row = holed->holes().front();
    const Entity entity = source.entities()[row];
    std::vector<const TypeInfo*> kept(source.types().begin(), source.types().end());
    std::erase(kept, &holed->type());
    if (!Mishaps::attempt([&] { make_room(table_with(kept)); })) {
      std::erase_if(kept, [](const TypeInfo* type) { return type->move_may_throw; });
      Mishaps::attempt([&] { make_room(table_with(kept)); });
    }
    Table& target = table_with(kept);
    for (const TypeInfo* type : source.types())
      if (!target.has(type->id())) note_loss(entity, *type);
    move_row(entity, source, row, target);
    i = 0;
  }
}

void World::check_values(Entity entity, const Bundle& bundle) const {
  for (size_t part = 0; part < bundle.types.size(); ++part)
    if (const auto check = stores_[bundle.types[part]->id()].check) check(*this, entity, bundle.values[part]);
}

// Runs the hooks of the components that the entity has: all of them, or `only` some. Says whether any ran.
// A remove hook that throws cancels the change, unless one of the world's own has cut the entity's links.
bool World::run_hooks(const std::vector<TypedHook>& hooks, Entity entity, const Types* only) {
  const Table& table = *tables_[entities_.find(entity)->table];
  bool ran = false;
  bool under_way = &hooks != &remove_hooks_;
  for (const TypedHook& hook : hooks) {
    if (!(hook.sparse ? hook.sparse->has(entity.index) : table.has(hook.type))) continue;
    const auto is_hooked = [&hook](const TypeInfo* type) { return type->id() == hook.type; };
    if (only && std::none_of(only->begin(), only->end(), is_hooked)) continue;
    const StructureLock lock(this);
    const auto run = [&] {
      hook.run ? hook.run(*this, entity) : hook.call(hook.closure.get(), *this, entity);
    };
    under_way |= hook.built_in;
    (Mishaps::possible && under_way) ? void(Mishaps::attempt(run)) : run();
    ran = true;
  }
  return ran;
}

}  // namespace shardwake::ecs
