// Finding and making tables, and the memory that they hold.
#include <algorithm>

#include "ecs/growing.hpp"
#include "ecs/query_state.hpp"
#include "ecs/world_change.hpp"

namespace shardwake::ecs {

const Table::Edge& World::add_edge(Table& table, const Types& types, bool adding, uint32_t place) {
  bool plain = !table.has_objects();
  Vector<const TypeInfo*> result(table.types().begin(), table.types().end(), allocator_);
  for (const TypeInfo* type : types) {
    if (adding && std::count(types.begin(), types.end(), type) > 1)
      fail(Error::DuplicateComponent, {type->name, " appears twice in one bundle"});
    const Store& home = store(*type);
    plain &= type->trivial && !home.sparse && !home.hooked && !home.tracked;
    if (home.sparse || table.has(type->id()) == adding) continue;
    if (adding) {
      const auto earlier = [type](const TypeInfo* other) { return other->id() < type->id(); };
      result.insert(std::partition_point(result.begin(), result.end(), earlier), type);
    } else {
      std::erase(result, type);
    }
  }
  const Table::Edge edge{Table::Edge::key_of(types, adding), plain, &table_with(result)};
  if (table.edges.size() == table.edges.capacity()) table.edges.set_capacity(2 * table.edges.size() + 2);
  table.edges.extend(1);
  for (uint32_t i = table.edges.size() - 1; i > place; --i) table.edges[i] = table.edges[i - 1];
  return table.edges[place] = edge;
}

void World::forget_edges() {
  shortcut_.forget();
  for (const auto& table : tables_) table->edges.truncate(0);
}

Table*& World::bucket_of(Types types) {
  uint64_t hash = 0;
  for (const TypeInfo* type : types) hash = mix_hash(hash, type->id());
  return buckets_[static_cast<uint32_t>(hash >> 32) % buckets_.size()];
}

Table& World::table_with(Types types) {
  const auto file = [this](Table& table) {
    table.next_in_bucket = std::exchange(bucket_of(table.types()), &table);
  };
  if (buckets_.size() == tables_.size()) {
    buckets_.truncate(0);
    buckets_.extend_to(2 * tables_.size() + grown_capacity(0), nullptr);
    for (const auto& table : tables_) file(*table);
  }
  for (Table* table = bucket_of(types); table; table = table->next_in_bucket)
    if (std::equal(types.begin(), types.end(), table->types().begin(), table->types().end())) return *table;

  for (const TypeInfo* type : types) store(*type);
  Table& table = *tables_.emplace_back(
      detail::make_owned<Table>(allocator_, static_cast<uint32_t>(tables_.size()), types, allocator_));
  file(table);
  occupied_.reserve(tables_.capacity());
  set_capacity(table, grown_capacity(0));
  return table;
}

void World::set_capacity(Table& table, uint32_t rows) {
  const Busy busy(*this);
  const detail::Mishaps mishaps;
  shortcut_.forget();
  detail::Mishaps::attempt([&] { table.set_capacity(rows); });
  for (QueryState* query : all_queries_) query->learn(table);
  mishaps.rethrow();
}

void World::occupy(const Table& table) {
  occupied_.push_back(&table);
  note_layout(table);
}

// From the back, where the tables are that entities only pass through.
void World::vacate(const Table& table) {
  occupied_.erase(std::find(occupied_.rbegin(), occupied_.rend(), &table).base() - 1);
  note_layout(table);
}

void World::reserve_rows(const Types& types, uint32_t count) {
  require_unlocked("reserve");
  const Change change(*this);
  entities_.make_room(count);
  Table& table = *follow(*tables_.front(), types, true).target;
  if (count > table.capacity()) set_capacity(table, count);
  change.finish();
}

void World::shrink_to_fit() {
  require_unlocked("shrink_to_fit");
  const Change change(*this);
  {
    const Busy busy(*this);
    for (const auto& table : tables_) set_capacity(*table, table->size());
    for (SparseSet& set : detail::Growing(sparse_sets_)) set.shrink_to_fit();
    for (EventQueue& queue : detail::Growing(event_queues_)) queue.shrink_to_fit();
  }
  entities_.shrink_to_fit();
  for (detail::Array<Entity>* ids : {&spawned_, &doomed_}) {
    ids->truncate(0);
    ids->set_capacity(0);
  }
  commands_.shrink_to_fit();
  change.finish();
}

size_t World::bookkeeping_bytes() const {
  size_t bytes = entities_.allocated_bytes();
  for (const auto& table : tables_) bytes += table->bookkeeping_bytes();
  return bytes;
}

}  // namespace shardwake::ecs
