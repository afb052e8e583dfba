// The world's state as a whole: copying it out, and copying it back.
#include "ecs/snapshot.hpp"

#include <algorithm>

#include "ecs/growing.hpp"
#include "ecs/snapshot_state.hpp"
#include "ecs/world_change.hpp"

namespace shardwake::ecs {
namespace {

uint32_t words_for(size_t bytes) { return static_cast<uint32_t>((bytes + 7) / 8); }

}  // namespace

void Snapshot::State::put_bytes(const void* data, size_t size) {
  if (size > 0) std::memcpy(tape.extend(words_for(size)), data, size);
}

void Snapshot::State::put(const Column& column) {
  const TypeInfo& type = column.type();
  put(column.size());
  if (column.size() == 0) return;
  require_copyable(type);
  if (type.trivial) return put_bytes(column.data(), size_t{column.size()} * type.size);

  size_t index = 0;
  while (index < pools.size() && pools[index].objects.id() != column.id()) ++index;
  Pool& pool = index < pools.size() ? pools[index] : pools.emplace_back(Pool{Column(type)});
  put(index);
  put(pool.used);
  const Column::Use use(column);
  pool.objects.overwrite(pool.used, column.data(), column.size());
  pool.used += column.size();
}

void Snapshot::State::trim() {
  for (Pool& pool : pools) pool.objects.truncate(pool.used);
}

uint64_t detail::SnapshotReader::number() { return at_ < state_->tape.size() ? state_->tape[at_++] : 0; }

const void* detail::SnapshotReader::bytes(size_t size) {
  return state_->tape.data() + std::exchange(at_, at_ + words_for(size));
}

void detail::SnapshotReader::read(Column& column) {
  const auto count = static_cast<uint32_t>(number());
  if (count == 0 || column.type().trivial) {
    column.overwrite(0, bytes(size_t{count} * column.type().size), count);
  } else {
    const Column& pool = state_->pools[number()].objects;
    column.overwrite(0, pool.at(number()), count);
  }
  column.truncate(count);
}

const Snapshot::State& Snapshot::state() const {
  static const State empty;
  return state_ ? *state_ : empty;
}

std::shared_ptr<Snapshot::State> Snapshot::recycle() {
  std::shared_ptr<State> state = std::move(state_);
  if (state.use_count() != 1) return std::make_shared<State>();
  state->tape.truncate(0);
  for (State::Pool& pool : state->pools) pool.used = 0;
  return state;
}

Snapshot Snapshot::with_room(size_t bytes) {
  Snapshot snapshot;
  snapshot.state_ = snapshot.recycle();
  snapshot.state_->tape.set_capacity(words_for(bytes));
  return snapshot;
}

size_t Snapshot::bytes() const {
  size_t bytes = state().tape.capacity() * sizeof(uint64_t);
  for (const State::Pool& pool : state().pools)
    bytes += size_t{pool.objects.capacity()} * pool.objects.type().size;
  return bytes;
}

Snapshot World::snapshot() const {
  Snapshot snapshot;
  this->snapshot(snapshot);
  snapshot.state_->tape.set_capacity(snapshot.state_->tape.size());
  return snapshot;
}

void World::snapshot(Snapshot& into) const {
  const StructureLock lock(const_cast<World*>(this));  // Against copy constructors.
  std::shared_ptr<Snapshot::State> saved = into.recycle();
  save(*saved);
  saved->trim();
  into.state_ = std::move(saved);
}

// Each list ends with a zero.
void World::save(Snapshot::State& saved) const {
  require_steady("snapshot");
  size_t bulk = entities_.slots().size_bytes();
  for (const Table* table : occupied_)
    for (const Column& column : table->columns()) bulk += size_t{table->size()} * column.type().size;
  if (words_for(bulk) > saved.tape.capacity()) saved.tape.set_capacity(words_for(bulk + bulk / 2));

  saved.names = names_;
  saved.groups = groups_;
  saved.counters = entities_.counters();
  saved.put(clock_);
  saved.put(entities_.slots());
  for (const Table* table : occupied_) {
    saved.put(table->entities());
    saved.put(table->types());
    for (const Column& column : table->columns()) saved.put(column);
  }
  saved.put(uint64_t{0});
  for (const SparseSet& set : detail::Growing(sparse_sets_)) {
    if (set.entities().empty()) continue;
    saved.put(&set.type());
    saved.put(set.entities());
    saved.put(set.values());
  }
  saved.put(uint64_t{0});
  for (const Resource& resource : detail::Growing(resources_)) {
    if (!resource.is_state()) continue;
    saved.put(&resource.value.type());
    saved.put(resource.value);
  }
  saved.put(uint64_t{0});
  for (TypeId id = 0; id < stores_.size(); ++id) {
    if (!stores_[id].tracked) continue;
    saved.put(id);
    const std::span<const ChangeTicks> ticks = stores_[id].ticks;
    saved.put(ticks.first(std::min<size_t>(ticks.size(), entities_.issued())));
  }
  saved.put(uint64_t{0});
  saved.app_start = saved.tape.size();
}

void World::restore(const Snapshot& snapshot) {
  require_unlocked("restore");
  // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): a component or a resource may own it.
  const Snapshot held = snapshot;
  const detail::Mishaps mishaps;
  if (!detail::Mishaps::attempt([&] { load(held.state()); })) load(Snapshot().state());
  commands_.discard();
  mishaps.rethrow();
}

// Constructors and destructors see an empty world: the ids go first, and come back last.
void World::load(const Snapshot::State& saved) {
  const Busy busy(*this);
  commands_.discard();
  forget_entities();
  detail::SnapshotReader reader(saved, 0);
  clock_ = std::max(clock_, reader.number());  // It never runs backwards, so later changes stay later.
  const auto slots = reader.items<Entities::Slot>();

  restored_.truncate(0);
  for (std::span<const Entity> rows; !(rows = reader.items<Entity>()).empty();) {
    Table& table = table_with(reader.items<const TypeInfo*>());
    if (rows.size() > table.capacity()) set_capacity(table, grown_capacity(rows.size()));
    for (Column& column : table.columns()) reader.read(column);
    std::memcpy(table.add_rows(rows.size()), rows.data(), rows.size_bytes());
    *restored_.extend(1) = &table;
  }
  while (const auto* type = reader.address<TypeInfo>()) {
    SparseSet& set = *store(*type).sparse;
    const auto rows = reader.items<Entity>();
    reader.read(set.values());
    for (const Entity entity : rows) set.add_row(entity);
  }
  trim_values();

  for (Resource* resource : resources_) resource->outdated = !resource->transient;
  while (const auto* type = reader.address<TypeInfo>()) reader.read(resource_for(*type, false).value);
  for (size_t left = resources_.size(); left > 0; --left)
    if (resources_[left - 1]->outdated) resources_[left - 1]->value.clear();

  commands_.discard();
  ++era_;
  entities_.assign(slots, saved.counters);
  names_ = saved.names;
  groups_ = saved.groups;
  for (const Table* table : restored_.span()) {
    occupy(*table);
    entities_.place(table->entities(), table->index(), 0);
  }
  for (Store& home : stores_)
    if (home.tracked)
      home.ticks.assign(std::max<size_t>(home.ticks.size(), entities_.issued()), {clock_, clock_});
  while (const auto id = static_cast<TypeId>(reader.number())) {
    const auto ticks = reader.items<ChangeTicks>();
    if (id < stores_.size() && stores_[id].tracked)
      std::copy_n(ticks.begin(), std::min(ticks.size(), stores_[id].ticks.size()), stores_[id].ticks.begin());
  }
}

}  // namespace shardwake::ecs
