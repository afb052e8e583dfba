// What the world keeps by type: sparse sets, hooks, change ticks, resources and event queues.
#include "ecs/world.hpp"

#include "ecs/growing.hpp"
#include "ecs/query_state.hpp"
#include "ecs/world_change.hpp"

namespace shardwake::ecs {

World::World(Allocator allocator, uint32_t last_generation)
    : allocator_(allocator), entities_(allocator, last_generation) {
  table_with({});
  install_relations();
}

World::~World() {
  [[maybe_unused]] const detail::Mishaps dropped;
  const Busy busy(*this);
  commands_.discard();
  forget_entities();
  trim_values();
  for (EventQueue& queue : detail::Growing(event_queues_)) queue.restore(nullptr);
  add_hooks_.clear();
  remove_hooks_.clear();
  for (size_t left = resources_.size(); left > 0; --left) {
    commands_.discard();
    resources_[left - 1]->value.clear();
  }
  commands_.discard();
}

// From here the world looks empty, though the values are still there to be overwritten or trimmed.
void World::forget_entities() {
  entities_.assign({}, {});
  names_.hidden = groups_.hidden = true;
  occupied_.clear();
  note_new_layout();
  for (const auto& table : tables_) table->forget_rows();
  for (SparseSet* set : sparse_sets_) set->forget_rows();
}

void World::trim_values() {
  for (const auto& table : tables_) table->trim();
  for (SparseSet& set : detail::Growing(sparse_sets_)) set.trim();
}

void World::refuse_change(const char* action) const {
  if (busy_ > 0)
    fail(Error::Reentry, {action, " must wait for the constructor or destructor to end: use Commands"});
  fail(Error::ChangeDuringIteration, {action, " must wait for the query or hook to end: use Commands"});
}

void World::refuse_dead(Entity entity) {
  fail(Error::DeadEntity, {"cannot insert into ", to_string(entity)});
}

void World::refuse_foreign(const char* name) {
  fail(Error::ForeignLibrary,
       {name, " comes from a shared object with type ids of its own: export the program's symbols to it"});
}

uint32_t World::size() const {
  uint32_t count = 0;
  for (const Table* table : occupied_) count += table->size();
  return count;
}

World::Store& World::store(const TypeInfo& type) {
  require_own(type.last_id, type.name);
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

void World::add_loss_hook(const TypeInfo& type, Hook hook) {
  for (const TypedHook& other : loss_hooks_)
    if (other.type == type.id()) return;
  add_hook(loss_hooks_, type, hook);
}

void World::track_changes(const TypeInfo& type) {
  Store& home = store(type);
  if (std::exchange(home.tracked, true)) return;
  home.ticks.assign(entities_.issued(), {clock_, clock_});  // To a new query, everything is new.
  forget_edges();
  for (QueryState* query : all_queries_) query->find_marks();
}

void World::stamp(TypeId id, Entity entity, bool added) {
  Store& home = stores_[id];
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

Resource& World::resource_for(const TypeInfo& type, bool transient) {
  std::unique_ptr<Resource>& resource = store(type).resource;
  if (!resource) {
    resource = std::make_unique<Resource>(Resource{Column(type), transient});
    resource->value.reserve(1);
    resources_.push_back(resource.get());
  }
  const Column::Use use(resource->value);
  resource->value.retype(type);
  resource->transient = transient;
  resource->outdated = false;
  return *resource;
}

void* World::put_resource(const TypeInfo& type, void* value, bool transient) {
  const detail::Mishaps mishaps;
  Column& column = resource_for(type, transient).value;
  column.clear();
  column.push(value);
  mishaps.rethrow();
  return column.data();
}

void World::drop_resource(TypeId id) {
  const detail::Mishaps mishaps;
  if (find_resource(id)) stores_[id].resource->value.clear();
  mishaps.rethrow();
}

void* World::find_resource(TypeId id) const {
  const Resource* resource = id < stores_.size() ? stores_[id].resource.get() : nullptr;
  return resource && resource->value.size() > 0 ? resource->value.data() : nullptr;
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
    if (home.resource && home.resource->value.size() > 0) found.push_back(home.resource.get());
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
  if (!alive(entity)) return nullptr;
  require_own(type.last_id, type.name);
  if (!type.trivial) require_steady(type.name);
  return type.storage == Storage::Sparse ? find_in_set(entity, type.id())
                                         : find_in_table(entity, type.id(), type.size);
}

void* World::get(Entity entity, const TypeInfo& type) {
  void* value = const_cast<void*>(std::as_const(*this).get(entity, type));
  if (value) stamp(type.id(), entity, false);
  return value;
}

}  // namespace shardwake::ecs
