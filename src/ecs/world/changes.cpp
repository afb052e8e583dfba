// Structural changes. Each is checked and given room, announced to the remove hooks, made, and announced to
// the add hooks. Whatever the hooks queued comes last. plain_changes.cpp has the fast paths.
#include "ecs/query/query_state.hpp"
#include "ecs/types/deferred_exception.hpp"

namespace shardwake::ecs {

using detail::DeferredException, detail::grown_capacity, detail::ReentryGuard;

namespace {

bool includes(Types types, TypeId id) { return std::ranges::count(types, id, &TypeInfo::id) > 0; }

}  // namespace

// Runs the hooks of the components that the entity has: all of them, or `only` some. Says whether any ran.
// A remove hook that throws cancels the change, unless a built-in one has already cut the entity's links.
bool World::run_hooks(HookKind kind, Entity entity, const Types* only) {
  const Table& table = tables_[entities_.find(entity)->table];
  bool ran = false;
  bool committed = kind != HookKind::Remove;
  for (const HookEntry& hook : hooks_) {
    if (hook.kind != kind) continue;
    const SparseSet* set = types_[hook.type].sparse;
    if (!(set ? set->has(entity.index) : table.has(hook.type))) continue;
    if (only && !includes(*only, hook.type)) continue;
    const StructureLock lock(this);
    const auto run = [&] { hook.call(hook.function.get(), *this, entity); };
    committed |= hook.built_in;
    (DeferredException::possible && committed) ? void(DeferredException::attempt(run)) : run();
    ran = true;
  }
  return ran;
}

/// One structural change in full: with sparse sets, change ticks, hooks, and constructors and destructors
/// that may throw or call back.
class World::Change {
 public:
  explicit Change(World& world) : world_(world), queued_(world.commands_.queue_.size()) {}

  Entity spawn(Table& table, const Bundle& bundle, Entity* reserved) {
    validate(reserved ? *reserved : world_.entities_.next(), bundle);
    world_.make_room(table);
    const Entity entity = reserved ? std::exchange(*reserved, {}) : world_.entities_.reserve();
    write_values(entity, table, bundle);
    if (exception_.caught()) {
      undo_spawn({&entity, 1}, table);
    } else {
      world_.add_row(table, entity);
      run_hooks(HookKind::Add, entity, &bundle.types);
    }
    finish();
    return entity;
  }

  /// Fills `entities` with their ids. The table has room.
  void spawn_copies(std::span<Entity> entities, const Table::Edge edge, const Bundle& prefab) {
    Table& table = *edge.target;
    world_.entities_.reserve(entities);
    write_copies(entities, table, prefab);
    if (exception_.caught()) return undo_spawn(entities, table);
    if (entities.empty()) return;
    if (table.size() == 0) world_.mark_occupied(table);
    world_.entities_.place(entities, table.index(), table.size());
    table.add_ids(entities);
    if (edge.plain) return;
    for (const Entity entity : entities) run_hooks(HookKind::Add, entity, &prefab.types);
  }

  void insert(Entity entity, Table& source, const Table::Edge edge, const Bundle& bundle) {
    validate(entity, bundle);
    if (edge.target != &source) world_.make_room(*edge.target);
    if (!edge.plain) run_hooks(HookKind::Remove, entity, &bundle.types);
    write_values(entity, *edge.target, bundle);
    move(entity, edge.target);
    if (!edge.plain) run_hooks(HookKind::Add, entity, &bundle.types);
    finish();
  }

  /// Without a target and types, the entity loses everything, and ends.
  void remove(Entity entity, Table* target, const Types* types) {
    if (target && target->index() != world_.entities_.find(entity)->table) world_.make_room(*target);
    run_hooks(HookKind::Remove, entity, types);
    world_.run_hooks(HookKind::Loss, entity, types);
    for (SparseSet& set : world_.sparse_sets_) {
      const ReentryGuard moving(world_.moving_);
      if (!types || includes(*types, set.values().id())) set.remove(entity.index);
    }
    move(entity, target);
    finish();
  }

  void validate(Entity entity, const Bundle& bundle) const {
    for (size_t part = 0; part < bundle.types.size(); ++part)
      if (const auto check = world_.types_[bundle.types[part]->id()].validate)
        check(world_, entity, bundle.values[part]);
  }

  /// Applies what hooks, constructors and destructors queued, and throws what they threw.
  void finish() const {
    if (ran_hooks_ || world_.commands_.queue_.size() != queued_) world_.commands_.apply();
    exception_.rethrow();
  }

 private:
  void run_hooks(HookKind kind, Entity entity, const Types* only) {
    ran_hooks_ |= world_.run_hooks(kind, entity, only);
  }

  // Replaces the values that the entity has, if it is alive yet, and appends the rest to `target`.
  void write_values(Entity entity, Table& target, const Bundle& bundle) {
    const ReentryGuard moving(world_.moving_);
    const Entities::Slot* slot = world_.entities_.find(entity);
    const Table& source = world_.tables_[slot ? slot->table : 0];
    const uint32_t row = slot ? slot->row : 0;
    for (size_t part = 0; part < bundle.types.size(); ++part) {
      const TypeId id = bundle.types[part]->id();
      void* value = bundle.values[part];
      SparseSet* set = world_.sparse_set(id);
      const bool replacing = set ? set->has(entity.index) : source.has(id);
      replacing ? world_.mark_changed(id, entity.index) : world_.mark_added(id, entity.index);
      if (set) {
        DeferredException::attempt([&] { set->insert(entity, value); });
      } else if (Column* column = target.column(id)) {
        replacing ? source.column(id)->replace(row, value) : column->append(value);
      }
    }
  }

  void write_copies(std::span<const Entity> entities, Table& table, const Bundle& prefab) {
    const ReentryGuard moving(world_.moving_);
    for (size_t part = 0; part < prefab.types.size() && !exception_.caught(); ++part) {
      const TypeId id = prefab.types[part]->id();
      SparseSet* set = world_.sparse_set(id);
      Column* column = set ? &set->values() : table.column(id);
      if (column &&
          !DeferredException::attempt([&] { column->push_copies(prefab.values[part], entities.size()); }))
        return;
      if (!set && !world_.types_[id].ticks) continue;
      for (const Entity entity : entities) {
        if (set) set->add_id(entity);
        world_.mark_added(id, entity.index);
      }
    }
  }

  // For a spawn whose values could not all be made. They are the last of their columns, so none moves.
  void undo_spawn(std::span<const Entity> entities, Table& table) {
    const ReentryGuard moving(world_.moving_);
    table.trim();
    for (SparseSet& set : world_.sparse_sets_) {
      set.trim();
      for (size_t left = entities.size(); left > 0; --left) set.remove(entities[left - 1].index);
    }
    world_.entities_.release(entities);
  }

  void move(Entity entity, Table* target) {
    const ReentryGuard moving(world_.moving_);
    world_.move_row(entity, target);
    if (exception_.caught()) remove_holes();
  }

  // A value whose move threw is lost, and its entity goes on without it. That takes more moves, which may
  // throw in turn, but each round leaves fewer values.
  void remove_holes() {
    const auto report_loss = [this](Entity entity, const TypeInfo* type) {
      const Types types(&type, 1);
      world_.run_hooks(HookKind::Loss, entity, &types);
    };
    for (SparseSet& set : world_.sparse_sets_) {
      while (!set.values().holes().empty()) {
        const Entity entity = set.entities()[set.values().holes()[0]];
        report_loss(entity, &set.type());
        set.remove(entity.index);
      }
    }
    for (uint32_t i = 0; i < world_.tables_.size();) {
      Table& source = world_.tables_[i++];
      const auto column =
          std::ranges::find_if(source.columns(), [](Column& c) { return !c.holes().empty(); });
      if (column == source.columns().end()) continue;
      const Entity entity = source.entities()[column->holes()[0]];
      std::vector<const TypeInfo*> kept(source.types().begin(), source.types().end());
      std::erase(kept, &column->type());
      const auto make_room = [&] { world_.make_room(world_.table_with(kept)); };
      if (!DeferredException::attempt(make_room)) {
        std::erase_if(kept, [](const TypeInfo* type) { return type->move_may_throw; });
        DeferredException::attempt(make_room);
      }
      Table& target = world_.table_with(kept);
      for (const TypeInfo* type : source.types())
        if (!target.has(type->id())) report_loss(entity, type);
      world_.move_row(entity, &target);
      i = 0;
    }
  }

  World& world_;
  uint32_t queued_;
  bool ran_hooks_ = false;
  DeferredException exception_;
};

// Spawning.

Entity World::spawn_in_full(Table& table, const Bundle& bundle, Entity* reserved) {
  return Change(*this).spawn(table, bundle, reserved);
}

std::span<const Entity> World::spawn_copies(uint32_t count, const Bundle& prefab) {
  require_unlocked("spawn_many");
  Change change(*this);
  const Table::Edge edge = follow(tables_[0], prefab.types, true);
  change.validate(entities_.next(), prefab);
  for (size_t part = 0; part < prefab.types.size(); ++part) {
    const TypeInfo* type = prefab.types[part];
    detail::require_copyable(*type);
    if (count > 1 && type == &type_info<Name>) fail(Error::DuplicateName, {"a prefab cannot have a Name"});
    if (type != &type_info<Parent>) continue;
    const Entity parent = static_cast<const Parent*>(prefab.values[part])->entity;
    if (entities_.is_among_next(parent, count)) change.validate(parent, prefab);
  }
  if (count >= Entities::none / 2 - entities_.issued()) fail(Error::TooManyEntities, {"spawn_many"});
  const uint32_t size = edge.target->size();
  if (size + count > edge.target->capacity())
    set_capacity(*edge.target, std::max(size + count, grown_capacity(size)));

  detail::Array<Entity> spawned(allocator_);
  spawned.swap(spawned_);  // A hook's command may come back here.
  spawned.clear();
  change.spawn_copies({spawned.extend(count), count}, edge, prefab);
  change.finish();
  spawned.swap(spawned_);
  return spawned_.span();
}

// Inserting and removing.

void World::insert_bundle(Entity entity, const Bundle& bundle) {
  require_unlocked("insert");
  const Entities::Slot* slot = entities_.find(entity);
  if (!slot) fail(Error::DeadEntity, {"cannot insert into ", to_string(entity)});
  Table& source = tables_[slot->table];
  Change(*this).insert(entity, source, follow(source, bundle.types, true), bundle);
}

void World::remove_types(Entity entity, const Types& types) {
  require_unlocked("remove");
  if (const Entities::Slot* slot = entities_.find(entity))
    Change(*this).remove(entity, follow(tables_[slot->table], types, false).target, &types);
}

// Despawning.

void World::despawn_in_full(Entity entity) { Change(*this).remove(entity, nullptr, nullptr); }

uint32_t World::despawn_matches(QueryState& query) {
  require_unlocked("despawn_all");
  const uint32_t count = query.count(UINT32_MAX);
  const auto is_plain = [&](const Table* table) {
    return follow(tables_[table->index()], table->types(), false).plain;
  };
  bool whole_tables = !query.filters_rows_ && std::ranges::all_of(query.tables_, is_plain);
  for (const SparseSet& set : sparse_sets_)
    whole_tables = whole_tables && std::ranges::none_of(
                                       set.entities(), [&](Entity entity) { return query.contains(entity); });

  if (whole_tables) {
    for (const Table* table : query.tables_) entities_.release(table->entities());
    while (!query.tables_.empty()) {
      Table& table = tables_[query.tables_.span().back()->index()];
      table.clear_ids();
      table.trim();
      mark_empty(table);
    }
    return count;
  }
  detail::Array<Entity> matches(allocator_);
  matches.swap(despawning_);  // A hook's command may come back here.
  for (Chunk chunk; (chunk = query.search(chunk.next, chunk.end)).table;)
    matches.append(chunk.table->entities().subspan(chunk.begin, chunk.end - chunk.begin));
  for (const Entity entity : matches) despawn(entity);
  matches.clear();
  matches.swap(despawning_);
  return count;
}

// Capacity. Moving a column's values may run their constructors, so these are changes too.

void World::reserve_rows(const Types& types, uint32_t count) {
  require_unlocked("reserve");
  const Change change(*this);
  entities_.make_room(count);
  Table& table = *follow(tables_[0], types, true).target;
  if (count > table.capacity()) set_capacity(table, count);
  change.finish();
}

void World::shrink_to_fit() {
  require_unlocked("shrink_to_fit");
  const Change change(*this);
  {
    const ReentryGuard moving(moving_);
    for (Table& table : tables_) set_capacity(table, table.size());
    for (SparseSet& set : sparse_sets_) set.shrink_to_fit();
    for (EventQueue& queue : event_queues_) queue.events().set_capacity(queue.events().size());
  }
  entities_.shrink_to_fit();
  spawned_.clear();
  spawned_.shrink_to_fit();
  despawning_.shrink_to_fit();
  commands_.shrink_to_fit();
  change.finish();
}

}  // namespace shardwake::ecs
