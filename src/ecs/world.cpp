// What the world keeps by type: sparse sets, hooks, change ticks, resources and event queues.
#include "ecs/world.hpp"

#include "ecs/query_state.hpp"

namespace shardwake::ecs {

World::World(Allocator allocator, uint32_t last_generation)
    : allocator_(allocator), entities_(allocator, last_generation) {
  table_with({});
  install_relations();
}

World::~World() = default;

uint32_t World::size() const {
  uint32_t count = 0;
  for (const Table* table : occupied_) count += table->size();
  return count;
}

World::Store& World::store(const TypeInfo& type) {
  while (type.id() >= stores_.size()) stores_.push_back({Vector<ChangeTicks>(allocator_)});
  Store& home = stores_[type.id()];
  if (type.storage == Storage::Sparse && !home.sparse) {
    home.sparse = detail::make_owned<SparseSet>(allocator_, type, allocator_);
    sparse_sets_.push_back(home.sparse.get());
  }
  return home;
}

void World::add_hook(std::vector<TypedHook>& hooks, const TypeInfo& type, Hook hook) {
  require_unlocked("adding a hook");
  store(type).hooked = true;
  hooks.push_back({type.id(), sparse_set(type.id()), hook});
  forget_edges();
}

void World::track_changes(const TypeInfo& type) {
  Store& home = store(type);
  if (std::exchange(home.tracked, true)) return;
  home.ticks.assign(entities_.slots().size(), {clock_, clock_});  // To a new query, everything is new.
  forget_edges();
  for (QueryState* query : all_queries_) query->find_marks();
}

void World::stamp(const TypeInfo& type, Entity entity, bool added) {
  Store& home = stores_[type.id()];
  if (!home.tracked) return;
  if (entity.index >= home.ticks.size()) home.ticks.resize(grown_capacity(entity.index));
  home.ticks[entity.index].changed = clock_;
  if (added) home.ticks[entity.index].added = clock_;
}

QueryState& World::cached_query(std::span<const TermInfo> terms) {
  auto query = cached_queries_.begin();
  while (query != cached_queries_.end() && (*query)->terms().data() != terms.data()) ++query;
  QueryState& state =
      query != cached_queries_.end()
          ? **query
          : *cached_queries_.emplace_back(detail::make_owned<QueryState>(allocator_, *this, terms, nullptr));
  state.start_turn(state.filters_on_changes() ? clock_++ : 0);
  return state;
}

void* World::put_resource(const TypeInfo& type, void* value, bool transient) {
  std::unique_ptr<Resource>& resource = store(type).resource;
  if (!resource || resource->transient != transient)
    resource = std::make_unique<Resource>(Resource{Column(type), transient});
  resource->value.clear();
  resource->value.reserve(1);
  resource->value.push(value);
  return resource->value.data();
}

void* World::find_resource(TypeId id) const {
  return id < stores_.size() && stores_[id].resource ? stores_[id].resource->value.data() : nullptr;
}

void* World::require_resource(TypeId id, const char* name, const char* user) const {
  void* value = find_resource(id);
  if (!value) fail(Error::MissingResource, {user, " needs ", name, ", which was not inserted"});
  return value;
}

EventQueue& World::events(const TypeInfo& type) {
  std::unique_ptr<EventQueue>& queue = store(type).events;
  if (!queue) {
    queue = std::make_unique<EventQueue>(type, allocator_);
    event_queues_.push_back(queue.get());
  }
  return *queue;
}

std::vector<const Resource*> World::resources() const {
  std::vector<const Resource*> found;
  for (const Store& home : stores_)
    if (home.resource) found.push_back(home.resource.get());
  return found;
}

std::vector<const TypeInfo*> World::components(Entity entity) const {
  const Entities::Slot* slot = entities_.find(entity);
  if (!slot) return {};
  const Types in_table = tables_[slot->table]->types();
  std::vector<const TypeInfo*> types(in_table.begin(), in_table.end());
  for (const SparseSet* set : sparse_sets_)
    if (set->has(entity.index)) types.push_back(&set->type());
  return types;
}

const void* World::get(Entity entity, const TypeInfo& type) const {
  const Entities::Slot* slot = entities_.find(entity);
  if (!slot) return nullptr;
  if (const SparseSet* set = sparse_set(type.id())) return set->find(entity.index);
  const Table& table = *tables_[slot->table];
  return table.has(type.id()) ? table.data(type.id()) + size_t{slot->row} * type.size : nullptr;
}

void* World::get(Entity entity, const TypeInfo& type) {
  void* value = const_cast<void*>(std::as_const(*this).get(entity, type));
  if (value) stamp(type, entity, false);
  return value;
}

size_t World::bookkeeping_bytes() const {
  size_t bytes = entities_.allocated_bytes();
  for (const auto& table : tables_) bytes += table->bookkeeping_bytes();
  return bytes;
}

}  // namespace shardwake::ecs
