// The world's tables, and what it keeps for each type: a sparse set, hooks, ticks, a resource and events.
#include "ecs/world/world.hpp"

#include "ecs/query/query_state.hpp"
#include "ecs/types/deferred_exception.hpp"

namespace shardwake::ecs {

using detail::DeferredException, detail::grown_capacity, detail::ReentryGuard;

World::World(Allocator allocator, uint32_t last_generation)
    : allocator_(allocator), entities_(allocator, last_generation) {
  table_with({});
  add_relation_hooks();
}

World::~World() {
  [[maybe_unused]] const DeferredException dropped;
  const ReentryGuard moving(moving_);
  commands_.discard();
  clear_ids();
  trim_values();
  for (EventQueue& queue : event_queues_) queue.clear();
  hooks_.clear();
  for (uint32_t left = resources_.size(); left > 0; --left) {
    commands_.discard();
    resources_[left - 1].value.clear();
  }
  commands_.discard();
}

// From here the world looks empty, though the values are still there to be overwritten or trimmed.
void World::clear_ids() {
  entities_.assign({}, {});
  names_.hidden = groups_.hidden = true;
  occupied_.clear();
  for (QueryState* query : queries_) query->tables_.clear();
  for (Table& table : tables_) table.clear_ids();
  for (SparseSet& set : sparse_sets_) set.clear_ids();
}

void World::trim_values() {
  for (Table& table : tables_) table.trim();
  for (SparseSet& set : sparse_sets_) set.trim();
}

void World::fail_locked(const char* action) const {
  if (moving_ > 0)
    fail(Error::Reentry, {action, " must wait for the constructor or destructor to end: use Commands"});
  fail(Error::ChangeDuringIteration, {action, " must wait for the query or hook to end: use Commands"});
}

void World::fail_foreign(const char* name) {
  fail(Error::ForeignLibrary,
       {name, " comes from a shared object with type ids of its own: export the program's symbols to it"});
}

uint32_t World::size() const {
  uint32_t count = 0;
  for (const Table* table : occupied_) count += table->size();
  return count;
}

// Tables.

const Table::Edge& World::add_edge(Table& table, const Types& types, bool adding) {
  bool plain = table.is_trivial();
  detail::Array<const TypeInfo*> result(allocator_);
  result.append(table.types());
  for (const TypeInfo* type : types) {
    if (adding && std::ranges::count(types, type) > 1)
      fail(Error::DuplicateComponent, {type->name, " appears twice in one bundle"});
    const TypeData& data = type_data(*type);
    plain &= type->trivial && !data.sparse && !data.hooked && !data.ticks;
    if (data.sparse || table.has(type->id()) == adding) continue;
    const auto earlier = [type](const TypeInfo* other) { return other->id() < type->id(); };
    adding ? result.insert(std::ranges::count_if(result, earlier), type) : result.erase(type);
  }
  Table& target = table_with(result);
  Column* added = adding && !types.empty() ? target.column(types.front()->id()) : nullptr;
  const uintptr_t key = Table::Edge::key_of(types, adding);
  const auto place =
      std::ranges::count_if(table.edges, [key](const Table::Edge& edge) { return edge.key < key; });
  if (table.edges.size() == table.edges.capacity()) table.edges.set_capacity(2 * table.edges.size() + 2);
  table.edges.insert(place, {key, &target, added, plain});
  return table.edges[place];
}

Table& World::table_with(Types types) {
  const auto bucket_of = [this](Types of) -> Table*& {
    uint64_t hash = 0;
    for (const TypeInfo* type : of) hash = mix_hash(hash, type->id());
    return buckets_[static_cast<uint32_t>(hash >> 32) % buckets_.size()];
  };
  if (buckets_.size() == tables_.size()) {
    buckets_.clear();
    buckets_.extend_to(2 * tables_.size() + grown_capacity(0), nullptr);
    for (Table& table : tables_) table.next_in_bucket = std::exchange(bucket_of(table.types()), &table);
  }
  for (Table* table = bucket_of(types); table; table = table->next_in_bucket)
    if (std::ranges::equal(types, table->types())) return *table;

  for (const TypeInfo* type : types) type_data(*type);
  occupied_.reserve(tables_.size() + 1);
  Table& table = tables_.emplace_back(tables_.size(), types, allocator_);
  table.next_in_bucket = std::exchange(bucket_of(types), &table);
  for (QueryState* query : queries_) query->add_table(table);
  set_capacity(table, grown_capacity(0));
  return table;
}

void World::set_capacity(Table& table, uint32_t rows) {
  const ReentryGuard moving(moving_);
  const DeferredException exception;
  DeferredException::attempt([&] { table.set_capacity(rows); });
  for (QueryState* query : table.queries) query->update_columns(table);
  exception.rethrow();
}

// This and `mark_empty` never allocate: room was made with the table.
void World::mark_occupied(const Table& table) {
  occupied_.push_back(&table);
  for (QueryState* query : table.queries) query->tables_.push_back(&table);
}

void World::mark_empty(const Table& table) {
  occupied_.erase(&table);
  for (QueryState* query : table.queries) query->tables_.erase(&table);
}

// Types.

World::TypeData& World::type_data(const TypeInfo& type) {
  require_same_library(type.id_counter, type.name);
  types_.extend_to(type.id() + 1, {});
  TypeData& data = types_[type.id()];
  if (type.storage == Storage::Sparse && !data.sparse)
    data.sparse = &sparse_sets_.emplace_back(type, allocator_);
  return data;
}

void World::add_hook(const TypeInfo& type, HookEntry hook) {
  TypeData& data = type_data(type);
  for (const HookEntry& other : hooks_)
    if (hook.kind == HookKind::Loss && other.kind == hook.kind && other.type == hook.type) return;
  require_unlocked("adding a hook");
  hooks_.emplace_back(std::move(hook));
  data.hooked = true;
  for (Table& table : tables_) table.edges.clear();  // Some are no longer plain.
}

void World::track_changes(const TypeInfo& type) {
  TypeData& data = type_data(type);
  if (data.ticks) return;
  auto& ticks = change_ticks_.emplace_back(allocator_);
  ticks.extend_to(entities_.issued(), {clock_, clock_});  // To a new query, everything is new.
  data.ticks = &ticks;
  for (Table& table : tables_) table.edges.clear();
  for (QueryState* query : queries_) query->find_tracked_writes();
}

void World::mark_added(TypeId id, uint32_t index) {
  auto* ticks = types_[id].ticks;
  if (!ticks) return;
  ticks->reserve(index + 1);
  ticks->extend_to(ticks->capacity(), {});
  (*ticks)[index] = {clock_, clock_};
}

QueryState& World::cached_query(std::span<const TermInfo> terms) {
  uint32_t index = 0;
  while (index < cached_queries_.size() && cached_queries_[index].terms_.data() != terms.data()) ++index;
  QueryState& query = index < cached_queries_.size() ? cached_queries_[index]
                                                     : cached_queries_.emplace_back(*this, terms, "a query");
  query.start_run(query.filters_on_changes_ ? clock_++ : 0);
  return query;
}

// Resources and events.

Resource& World::resource_for(const TypeInfo& type, bool transient) {
  Resource*& resource = type_data(type).resource;
  if (!resource) resource = &resources_.emplace_back(type);
  const auto guarded = resource->value.guard();
  resource->value.set_type(type);
  resource->transient = transient;
  resource->stale = false;
  return *resource;
}

void* World::set_resource(const TypeInfo& type, void* value, bool transient) {
  const DeferredException exception;
  Column& column = resource_for(type, transient).value;
  column.clear();
  column.push(value);
  exception.rethrow();
  return column.data();
}

void World::remove_resource(TypeId id) {
  const DeferredException exception;
  if (find_resource(id)) types_[id].resource->value.clear();
  exception.rethrow();
}

void* World::find_resource(TypeId id) const {
  const Resource* resource = id < types_.size() ? types_[id].resource : nullptr;
  return resource && resource->value.size() > 0 ? resource->value.data() : nullptr;
}

void* World::require_resource(TypeId id, const char* name, const char* user) const {
  void* value = find_resource(id);
  if (!value) fail(Error::MissingResource, {user, " needs ", name, ", which was not inserted"});
  return value;
}

EventQueue& World::event_queue(const TypeInfo& type) {
  EventQueue*& queue = type_data(type).events;
  if (!queue) queue = &event_queues_.emplace_back(type, allocator_);
  return *queue;
}

// For tools.

std::vector<const Resource*> World::resources() const {
  std::vector<const Resource*> found;
  for (const TypeData& data : types_)
    if (data.resource && data.resource->value.size() > 0) found.push_back(data.resource);
  return found;
}

std::vector<const TypeInfo*> World::components(Entity entity) const {
  const Entities::Slot* slot = entities_.find(entity);
  if (!slot) return {};
  const Types in_table = tables_[slot->table].types();
  std::vector<const TypeInfo*> types(in_table.begin(), in_table.end());
  for (const SparseSet& set : sparse_sets_)
    if (set.has(entity.index)) types.push_back(&set.type());
  return types;
}

const void* World::get(Entity entity, const TypeInfo& type) const {
  if (!alive(entity)) return nullptr;
  require_same_library(type.id_counter, type.name);
  if (!type.trivial) require_readable(type.name);
  return type.storage == Storage::Sparse ? find_in_set(entity, type.id())
                                         : find_in_table(entity, type.id(), type.size);
}

void* World::get(Entity entity, const TypeInfo& type) {
  void* value = const_cast<void*>(std::as_const(*this).get(entity, type));
  if (value) mark_changed(type.id(), entity.index);
  return value;
}

}  // namespace shardwake::ecs
