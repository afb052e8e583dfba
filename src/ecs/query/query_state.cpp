#include "ecs/query/query_state.hpp"

#include "ecs/query/thread_pool.hpp"

namespace shardwake::ecs {

QueryState::QueryState(World& world, std::span<const TermInfo> terms, const char* owner)
    : world_(&world),
      terms_(terms),
      owner_(owner),
      records_(world.allocator()),
      tables_(world.allocator()),
      pieces_(world.allocator()) {
  for (const TermInfo& term : terms) {
    fetched_ += term.fetched();
    if (!term.type) continue;
    for (const TermInfo& other : terms)
      if (&other != &term && other.type == term.type && term.writes() && other.fetched())
        fail(Error::AliasedAccess, {owner, " reaches ", term.type->name, " twice, and writes it"});
    const SparseSet* set = world.type_data(*term.type).sparse;
    if (set && term.required() && !leader_) leader_ = set;
    if (term.filters_on_changes()) world.track_changes(*term.type);
    filters_on_changes_ |= term.filters_on_changes();
    filters_rows_ |= term.filters_rows();
  }
  find_tracked_writes();
  for (Table& table : world.tables_) add_table(table);
  for (const Table* table : world.occupied_)
    if (rows_of(table->index(), fetched_, 0, 0).table) tables_.push_back(table);
  world.queries_.push_back(this);
}

QueryState::~QueryState() {
  world_->queries_.erase(this);
  for (Table& table : world_->tables_) table.queries.erase(this);
}

void QueryState::add_table(Table& table) {
  records_.extend_to((table.index() + 1) * (1 + fetched_), nullptr);
  for (const TermInfo& term : terms_) {
    if (term.match == TermInfo::Match::Any || term.type->storage == Storage::Sparse) continue;
    if (table.has(term.type->id()) != term.required()) return;
  }
  tables_.reserve(++matching_);
  last_match_ = table.index();
  table.queries.push_back(this);
  update_columns(table);
}

void QueryState::update_columns(const Table& table) {
  void** column = &records_[table.index() * (1 + fetched_)];
  *column++ = const_cast<Table*>(&table);
  for (const TermInfo& term : terms_) {
    if (!term.fetched()) continue;
    if (!term.type) {
      *column++ = const_cast<Entity*>(table.entities().data());
    } else if (SparseSet* set = world_->sparse_set(term.type->id())) {
      *column++ = set;
    } else {
      *column++ = table.data(term.type->id());
    }
  }
}

void QueryState::find_tracked_writes() {
  for (const TermInfo& term : terms_)
    writes_tracked_ |= term.access == TermInfo::Access::Write && is_tracked(term.type->id());
}

bool QueryState::passes(Entity entity) const {
  if (!filters_rows_) return true;
  for (const TermInfo& term : terms_) {
    if (!term.filters_rows()) continue;
    const World::TypeData& data = world_->types_[term.type->id()];
    if (data.sparse && data.sparse->has(entity.index) != term.required()) return false;
    if (!term.filters_on_changes()) continue;
    const ChangeTicks ticks = (*data.ticks)[entity.index];
    if ((term.match == TermInfo::Match::Added ? ticks.added : ticks.changed) <= since_) return false;
  }
  return true;
}

Chunk QueryState::locate(Entity entity) const {
  const Entities::Slot* slot = world_->entities_.find(entity);
  if (!slot) return {};
  const Chunk chunk = rows_of(slot->table, fetched_, slot->row, slot->row + 1);
  return chunk.table && passes(entity) ? chunk : Chunk{};
}

Chunk QueryState::search(uint32_t next, uint32_t end) const {
  if (leader_) {
    while (next < leader_->entities().size()) {
      const Chunk chunk = locate(leader_->entities()[next++]);
      if (chunk.table) return {chunk.table, chunk.columns, chunk.begin, chunk.end, next};
    }
    return {};
  }
  for (next -= next > 0 ? 1 : 0; next < tables_.size(); ++next, end = 0) {  // The last table may have more.
    const Table* table = tables_[next];
    const std::span<const Entity> rows = table->entities();
    uint32_t begin = end;
    if (!filters_rows_) end = table->size();
    while (end < rows.size() && !passes(rows[end])) begin = ++end;
    while (end < rows.size() && passes(rows[end])) ++end;
    if (begin < end) return rows_of(table->index(), fetched_, begin, end, next + 1);
  }
  return {};
}

Chunk QueryState::marked(Chunk chunk) const {
  if (!writes_tracked_ || !chunk.table) return chunk;
  for (const TermInfo& term : terms_) {
    if (term.access != TermInfo::Access::Write || !is_tracked(term.type->id())) continue;
    const TypeId id = term.type->id();
    const SparseSet* set = world_->sparse_set(id);
    for (const Entity entity : chunk.table->entities().subspan(chunk.begin, chunk.end - chunk.begin))
      if (set ? set->has(entity.index) : chunk.table->has(id)) mark_changed(id, entity);
  }
  return chunk;
}

void QueryState::mark_changed(TypeId id, Entity entity) const {
  if (const auto* ticks = world_->types_[id].ticks)
    (*ticks)[entity.index].changed = now_ != 0 ? now_ : world_->clock_;
}

Chunk QueryState::chunk_after(uint32_t next, uint32_t end) const {
  if (filters_rows_ || writes_tracked_) return marked(search(next, end));
  if (next == tables_.size()) return {};
  const Table* table = tables_[next++];
  return rows_of(table->index(), fetched_, 0, table->size(), next < tables_.size() ? next : Chunk::last);
}

uint32_t QueryState::count(uint32_t limit) const {
  uint32_t count = 0;
  for (Chunk chunk; count < limit && (chunk = search(chunk.next, chunk.end)).table;)
    count += chunk.end - chunk.begin;
  return std::min(count, limit);
}

Chunk QueryState::single() const {
  const uint32_t found = count(2);
  if (found == 1) return next_chunk({});
  std::string wanted;
  for (const TermInfo& term : terms_)
    if (term.required()) wanted.append(" ").append(term.type->name);
  fail(found == 0 ? Error::NoMatch : Error::SeveralMatches,
       {owner_, " expected a single entity with", wanted});
}

void QueryState::visit_in_parallel(const void* context, void (*visit)(const void* context, Chunk chunk)) {
  constexpr uint32_t piece_rows = 2048;  // Enough work to be worth waking a thread.
  const StructureLock lock(to_lock_);
  ThreadPool* pool = world_->thread_pool();
  if (!ThreadPool::available || !pool || count(2 * piece_rows) < 2 * piece_rows) {
    for (Chunk chunk; (chunk = next_chunk(chunk)).table;) visit(context, chunk);
    return;
  }
  pieces_.clear();
  for (Chunk chunk; (chunk = next_chunk(chunk)).table;)
    for (uint32_t row = chunk.begin; row < chunk.end; row += piece_rows)
      pieces_.push_back({chunk.table, chunk.columns, row, std::min(row + piece_rows, chunk.end)});
  pool->for_each(pieces_.size(), [&](uint32_t piece) { visit(context, pieces_[piece]); });
}

}  // namespace shardwake::ecs
