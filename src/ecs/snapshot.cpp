// The world's state as a whole: copying it out, copying it back, and hashing it.
#include "ecs/snapshot.hpp"

#include <algorithm>

#include "ecs/snapshot_state.hpp"

namespace shardwake::ecs {
namespace {

size_t bytes_in(std::span<const Column> columns) {
  size_t bytes = 0;
  for (const Column& column : columns) bytes += size_t{column.size()} * column.type().size;
  return bytes;
}

// Template arguments are left out, as compilers spell them differently.
uint64_t hash_of_name(const TypeInfo& type) {
  uint64_t hash = 0;
  for (const char* c = type.name; *c != '\0' && *c != '<'; ++c)
    hash = mix_hash(hash, static_cast<uint8_t>(*c));
  return hash;
}

uint64_t hash_of_values(const Column& column) {
  const TypeInfo& type = column.type();
  if (!type.shape)
    fail(Error::NotReflected, {type.name, " needs ECS_REFLECT, or to be a transient resource"});
  uint64_t hash = hash_of_name(type);
  for (uint32_t row = 0; row < column.size(); ++row) hash = mix_hash(hash, *type.shape, column.at(row));
  return hash;
}

uint64_t mix_entities(uint64_t hash, std::span<const Entity> entities) {
  for (const Entity entity : entities) hash = mix_hash(hash, entity.index);
  return mix_hash(hash, entities.size());
}

}  // namespace

const Snapshot::State& Snapshot::state() const {
  static const State empty;
  return state_ ? *state_ : empty;
}

size_t Snapshot::bytes() const {
  const State& saved = state();
  size_t bytes = saved.entities.allocated_bytes() + bytes_in(saved.resources);
  for (const EventQueue::Memory& queue : saved.events) bytes += bytes_in({&queue.events, 1});
  for (const State::Rows& rows : saved.tables)
    bytes += rows.entities.size() * sizeof(Entity) + bytes_in(rows.columns);
  for (const SparseSet& set : saved.sparse_sets) bytes += set.bytes();
  for (const State::Ticks& ticks : saved.ticks) bytes += ticks.by_entity.size() * sizeof(ChangeTicks);
  for (const System::Memory& memory : saved.systems) bytes += sizeof memory + bytes_in(memory.locals);
  return bytes;
}

// Types lie in the order of their ids, which must not matter, so their hashes are summed and not chained.
uint64_t World::hash() const {
  uint64_t hash = mix_hash(0, entities_.first_free());
  for (const Entities::Slot& slot : entities_.slots())
    hash = mix_hash(hash, uint64_t{slot.generation} << 32 | slot.row);

  for (const Table* table : occupied_) {
    uint64_t sum = 0;
    for (const TypeInfo* type : table->types()) {
      const Column* column = table->column(type->id());
      sum += column ? hash_of_values(*column) : hash_of_name(*type);
    }
    hash = mix_hash(mix_entities(hash, table->entities()), sum);
  }

  uint64_t sum = 0;
  for (const SparseSet* set : sparse_sets_)
    if (!set->entities().empty()) sum += mix_entities(hash_of_values(set->values()), set->entities());
  for (const Store& home : stores_)
    if (home.resource && !home.resource->transient) sum += hash_of_values(home.resource->value);
  for (const detail::Directory::Entry& group : groups_.entries) hash = mix_entities(hash, group.members);
  return mix_hash(hash, sum);
}

Snapshot World::snapshot() const { return Snapshot(save()); }

std::shared_ptr<Snapshot::State> World::save() const {
  auto saved = std::make_shared<Snapshot::State>();
  saved->entities = entities_;
  saved->names = names_;
  saved->groups = groups_;
  saved->clock = clock_;
  for (const Table* table : occupied_) {
    saved->tables.push_back({{table->types().begin(), table->types().end()},
                             {table->entities().begin(), table->entities().end()},
                             {table->columns().begin(), table->columns().end()}});
  }
  for (TypeId id = 0; id < stores_.size(); ++id) {
    const Store& home = stores_[id];
    if (home.sparse && !home.sparse->entities().empty()) saved->sparse_sets.push_back(*home.sparse);
    if (home.resource && !home.resource->transient) saved->resources.push_back(home.resource->value);
    if (home.tracked) saved->ticks.push_back({id, home.ticks});
  }
  return saved;
}

void World::restore(const Snapshot& snapshot) {
  require_unlocked("restore");
  const Snapshot::State& saved = snapshot.state();
  commands_.discard();
  entities_ = saved.entities;
  names_ = saved.names;
  groups_ = saved.groups;
  clock_ = std::max(clock_, saved.clock);  // It never runs backwards, so later changes stay later.

  for (const Table* table : occupied_) tables_[table->index()]->clear();
  occupied_.clear();
  ++layout_version_;
  for (const Snapshot::State::Rows& rows : saved.tables) {
    Table& table = table_with(rows.types);
    reserve_rows(table, static_cast<uint32_t>(rows.entities.size()));
    table.assign(rows.entities, rows.columns);
    occupied_.push_back(&table);
    for (uint32_t row = 0; row < table.size(); ++row)
      entities_.place(rows.entities[row].index, table.index(), row);
  }

  for (TypeId id = 0; id < stores_.size(); ++id) {
    Store& home = stores_[id];
    const auto is_this = [id](const Column& resource) { return resource.type().id() == id; };
    if (home.resource && !home.resource->transient &&
        std::none_of(saved.resources.begin(), saved.resources.end(), is_this))
      home.resource.reset();
    if (home.sparse) home.sparse->assign(SparseSet(home.sparse->type()));
    if (home.tracked) home.ticks.assign(entities_.slots().size(), {clock_, clock_});
  }
  for (const SparseSet& set : saved.sparse_sets) store(set.type()).sparse->assign(set);
  for (const Column& value : saved.resources) {
    std::unique_ptr<Resource>& resource = store(value.type()).resource;
    if (!resource || resource->transient)
      resource = std::make_unique<Resource>(Resource{Column(value.type()), false});
    resource->value.assign(value);
  }
  for (const auto& [id, by_entity] : saved.ticks)
    if (id < stores_.size() && stores_[id].tracked) stores_[id].ticks = by_entity;
}

}  // namespace shardwake::ecs
