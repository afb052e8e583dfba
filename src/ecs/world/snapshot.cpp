// The world's state as a whole: copying it out, copying it back, and hashing it.
#include "ecs/types/deferred_exception.hpp"
#include "ecs/world/world.hpp"

namespace shardwake::ecs {

using detail::DeferredException, detail::SnapshotData, detail::SnapshotReader;

namespace {

uint32_t words_for(size_t bytes) { return static_cast<uint32_t>((bytes + 7) / 8); }

uint64_t hash_of_name(const TypeInfo& type) {
  if (type.key != 0) return mix_hash(0, type.key);
  uint64_t hash = 0;
  for (const char* c = type.name; *c != '\0'; ++c) hash = mix_hash(hash, static_cast<uint8_t>(*c));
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

void SnapshotData::write_bytes(const void* data, size_t size) {
  if (size > 0) std::memcpy(buffer.extend(words_for(size)), data, size);
}

void SnapshotData::write(const Column& column) {
  const TypeInfo& type = column.type();
  write(column.size());
  if (column.size() == 0) return;
  require_copyable(type);
  if (type.trivial) return write_bytes(column.data(), size_t{column.size()} * type.size);

  uint32_t index = 0;
  while (index < pools.size() && pools[index].values.id() != column.id()) ++index;
  Pool& pool = index < pools.size() ? pools[index] : pools.emplace_back(type);
  write(index);
  write(pool.used);
  const auto guarded = column.guard();
  pool.values.overwrite(pool.used, column.data(), column.size());
  pool.used += column.size();
}

uint64_t SnapshotReader::number() { return at < data->buffer.size() ? data->buffer[at++] : 0; }

const void* SnapshotReader::bytes(size_t size) {
  return data->buffer.data() + std::exchange(at, at + words_for(size));
}

void SnapshotReader::read(Column& column) {
  const auto count = static_cast<uint32_t>(number());
  if (count == 0 || column.type().trivial) {
    column.overwrite(0, bytes(size_t{count} * column.type().size), count);
  } else {
    const Column& pool = data->pools[number()].values;
    column.overwrite(0, pool.at(number()), count);
  }
  column.truncate(count);
}

const SnapshotData& Snapshot::data() const {
  static const SnapshotData empty;
  return data_ ? *data_ : empty;
}

std::shared_ptr<SnapshotData> Snapshot::begin_writing() {
  std::shared_ptr<SnapshotData> data = std::move(data_);
  if (data.use_count() != 1) return std::make_shared<SnapshotData>();
  data->buffer.clear();
  for (SnapshotData::Pool& pool : data->pools) pool.used = 0;
  return data;
}

void Snapshot::end_writing(std::shared_ptr<SnapshotData> data) {
  for (SnapshotData::Pool& pool : data->pools) pool.values.truncate(pool.used);
  data_ = std::move(data);
}

Snapshot Snapshot::with_room(size_t bytes) {
  Snapshot snapshot;
  snapshot.data_ = snapshot.begin_writing();
  snapshot.data_->buffer.set_capacity(words_for(bytes));
  return snapshot;
}

size_t Snapshot::bytes() const {
  size_t bytes = data().buffer.capacity() * sizeof(uint64_t);
  for (const SnapshotData::Pool& pool : data().pools)
    bytes += size_t{pool.values.capacity()} * pool.values.stride();
  return bytes;
}

Snapshot World::snapshot() const {
  Snapshot snapshot;
  this->snapshot(snapshot);
  snapshot.data_->buffer.shrink_to_fit();
  return snapshot;
}

void World::snapshot(Snapshot& into) const {
  const StructureLock lock(this);  // Against copy constructors.
  std::shared_ptr<SnapshotData> out = into.begin_writing();
  write_state(*out);
  into.end_writing(std::move(out));
}

void World::write_state(SnapshotData& out) const {
  require_readable("snapshot");
  size_t bulk = entities_.slots().size_bytes();
  for (const Table* table : occupied_)
    for (const Column& column : table->columns()) bulk += size_t{table->size()} * column.stride();
  if (words_for(bulk) > out.buffer.capacity()) out.buffer.set_capacity(words_for(bulk + bulk / 2));

  out.names = names_;
  out.groups = groups_;
  out.counters = entities_.counters();
  out.write(clock_);
  out.write(entities_.slots());
  for (const Table* table : occupied_) {
    out.write(table->entities());
    out.write(table->types());
    for (const Column& column : table->columns()) out.write(column);
  }
  out.end_list();
  for (const SparseSet& set : sparse_sets_) {
    if (set.entities().empty()) continue;
    out.write(&set.type());
    out.write(set.entities());
    out.write(set.values());
  }
  out.end_list();
  for (const Resource& resource : resources_) {
    if (!resource.is_state()) continue;
    out.write(&resource.value.type());
    out.write(resource.value);
  }
  out.end_list();
  for (TypeId id = 0; id < types_.size(); ++id) {
    const auto* ticks = types_[id].ticks;
    if (!ticks) continue;
    out.write(id);
    out.write(ticks->span().first(std::min(ticks->size(), entities_.issued())));
  }
  out.end_list();
  out.app_start = out.buffer.size();
}

void World::restore(const Snapshot& snapshot) {
  require_unlocked("restore");
  // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): a component or a resource may own it.
  const Snapshot held = snapshot;
  const DeferredException exception;
  if (!DeferredException::attempt([&] { read_state(held.data()); })) read_state(Snapshot().data());
  commands_.discard();
  exception.rethrow();
}

// Constructors and destructors see an empty world: the ids go first, and come back last.
void World::read_state(const SnapshotData& saved) {
  const detail::ReentryGuard moving(moving_);
  commands_.discard();
  clear_ids();
  SnapshotReader in{&saved};
  clock_ = std::max(clock_, in.number());  // It never runs backwards, so later changes stay later.
  const auto slots = in.items<Entities::Slot>();

  restored_.clear();
  for (std::span<const Entity> rows; !(rows = in.items<Entity>()).empty();) {
    Table& table = table_with(in.items<const TypeInfo*>());
    if (rows.size() > table.capacity()) set_capacity(table, detail::grown_capacity(rows.size()));
    for (Column& column : table.columns()) in.read(column);
    table.add_ids(rows);
    restored_.push_back(&table);
  }
  while (const auto* type = in.address<TypeInfo>()) {
    SparseSet& set = *type_data(*type).sparse;
    const auto rows = in.items<Entity>();
    in.read(set.values());
    for (const Entity entity : rows) set.add_id(entity);
  }
  trim_values();

  for (Resource& resource : resources_) resource.stale = !resource.transient;
  while (const auto* type = in.address<TypeInfo>()) in.read(resource_for(*type, false).value);
  for (uint32_t left = resources_.size(); left > 0; --left)
    if (resources_[left - 1].stale) resources_[left - 1].value.clear();

  commands_.discard();
  ++restores_;
  entities_.assign(slots, saved.counters);
  names_ = saved.names;
  groups_ = saved.groups;
  for (const Table* table : restored_) {
    mark_occupied(*table);
    entities_.place(table->entities(), table->index(), 0);
  }
  for (auto& ticks : change_ticks_) {
    ticks.extend_to(entities_.issued(), {});
    std::ranges::fill(ticks, ChangeTicks{clock_, clock_});
  }
  while (const auto id = static_cast<TypeId>(in.number())) {
    const auto ticks = in.items<ChangeTicks>();
    const auto* own = id < types_.size() ? types_[id].ticks : nullptr;
    if (own) std::copy_n(ticks.begin(), std::min<size_t>(ticks.size(), own->size()), own->begin());
  }
}

// Types lie in the order of their ids, which must not matter, so their hashes are summed and not chained.
uint64_t World::hash() const {
  require_readable("hash");
  uint64_t hash = mix_hash(0, entities_.counters().first_free);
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
  for (const SparseSet& set : sparse_sets_)
    if (!set.entities().empty()) sum += mix_entities(hash_of_values(set.values()), set.entities());
  for (const Resource& resource : resources_)
    if (resource.is_state()) sum += hash_of_values(resource.value);
  for (const detail::NameIndex::Entry& group : groups_.entries) hash = mix_entities(hash, group.members);
  return mix_hash(hash, sum);
}

}  // namespace shardwake::ecs
