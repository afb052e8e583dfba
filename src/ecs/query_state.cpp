#include "ecs/query_state.hpp"

#include <algorithm>

#include "ecs/thread_pool.hpp"

namespace shardwake::ecs {

QueryState::QueryState(World& world, std::span<const TermInfo> terms, const char* system)
    : world_(&world),
      records_(world.allocator()),
      tables_(world.allocator()),
      row_filters_(world.allocator()),
      marks_(world.allocator()),
      pieces_(world.allocator()),
      terms_(terms),
      system_(system) {
  for (const TermInfo& term : terms) {
    given_ += term.given();
    if (!term.type) continue;
    for (const TermInfo& other : terms) {
      if (&other != &term && other.type == term.type && term.writes() &&
          other.access != TermInfo::Access::None)
        fail(Error::AliasedAccess,
             {system ? system : "a query", " reaches ", term.type->name, " twice, and writes it"});
    }
    const SparseSet* set = world.store(*term.type).sparse.get();
    if (term.watches()) world.track_changes(*term.type);
    if (term.filters_rows()) row_filters_.push_back(term);
    if (set && term.required() && !leader_) leader_ = set;
  }
  find_marks();
  for (const auto& table : world.tables_) learn(*table);
  world.all_queries_.push_back(this);
}

QueryState::~QueryState() { std::erase(world_->all_queries_, this); }

bool QueryState::filters_on_changes() const {
  return std::any_of(terms_.begin(), terms_.end(), [](const TermInfo& term) { return term.watches(); });
}

void QueryState::learn(const Table& table) {
  records_.resize(std::max(records_.size(), record_of(table.index() + 1, given_)));
  const bool match = matches(table);
  if (match && !records_[record_of(table.index(), given_)])
    only_index_ = ++matching_ == 1 ? table.index() : no_table;
  only_record_ = &records_[record_of(matching_ == 1 ? only_index_ : Entities::none, given_)];
  if (!match) return;
  tables_.reserve(world_->tables_.capacity());
  void** column = &records_[record_of(table.index(), given_)];
  *column++ = const_cast<Table*>(&table);
  for (const TermInfo& term : terms_) {
    if (!term.given()) continue;
    if (!term.type) {
      *column++ = const_cast<Entity*>(table.entities().data());
    } else if (term.type->storage == Storage::Sparse) {
      *column++ = world_->sparse_set(term.type->id());
    } else {
      *column++ = table.has(term.type->id()) ? table.data(term.type->id()) : nullptr;
    }
  }
}

// Most tables that fill or empty are no concern of this query's.
void QueryState::catch_up() {
  const auto& recent = world_->recent_tables_;
  uint64_t seen = std::exchange(version_, world_->layout_version_);
  if (version_ - seen <= recent.size())
    while (seen < version_ && !records_[record_of(recent[seen % recent.size()], given_)]) ++seen;
  if (seen == version_) return;
  tables_.clear();
  for (const Table* table : world_->occupied_)
    if (records_[record_of(table->index(), given_)]) tables_.push_back(table);
}

void QueryState::find_marks() {
  marks_.clear();
  for (const TermInfo& term : terms_)
    if (term.access == TermInfo::Access::Write && world_->stores_[term.type->id()].tracked)
      marks_.push_back(term.type);
}

bool QueryState::matches(const Table& table) const {
  return std::all_of(terms_.begin(), terms_.end(), [&table](const TermInfo& term) {
    return term.match == TermInfo::Match::Any || term.type->storage == Storage::Sparse ||
           table.has(term.type->id()) == term.required();
  });
}

bool QueryState::passes(Entity entity) const {
  for (const TermInfo& term : row_filters_) {
    const World::Store& home = world_->stores_[term.type->id()];
    if (home.sparse && home.sparse->has(entity.index) != term.required()) return false;
    if (!term.watches()) continue;
    const ChangeTicks ticks = home.ticks[entity.index];
    if ((term.match == TermInfo::Match::Added ? ticks.added : ticks.changed) <= since_) return false;
  }
  return true;
}

Run QueryState::locate(Entity entity) const {
  const Entities::Slot* slot = world_->entities_.find(entity);
  if (!slot) return {};
  const Run run = rows_of(slot->table, given_, slot->row, slot->row + 1);
  return run.table && passes(entity) ? run : Run{};
}

Run QueryState::search(uint32_t next, uint32_t end) const {
  if (leader_) {
    while (next < leader_->entities().size()) {
      const Run run = locate(leader_->entities()[next++]);
      if (run.table) return {run.table, run.columns, run.begin, run.end, next};
    }
    return {};
  }
  for (next -= next > 0 ? 1 : 0; next < tables_.size(); ++next, end = 0) {  // The last table may have more.
    const Table* table = tables_[next];
    const std::span<const Entity> rows = table->entities();
    uint32_t begin = end;
    if (row_filters_.empty()) end = table->size();
    while (end < rows.size() && !passes(rows[end])) begin = ++end;
    while (end < rows.size() && passes(rows[end])) ++end;
    if (begin < end) return rows_of(table->index(), given_, begin, end, next + 1);
  }
  return {};
}

Run QueryState::marked(Run run) const {
  for (const TypeInfo* type : marks_) {
    for (uint32_t row = run.begin; row < run.end; ++row) {
      const Entity entity = run.table->entities()[row];
      const SparseSet* set = world_->sparse_set(type->id());
      if (set ? set->has(entity.index) : run.table->has(type->id())) mark_changed(type->id(), entity);
    }
  }
  return run;
}

void QueryState::mark_changed(TypeId id, Entity entity) const {
  World::Store& home = world_->stores_[id];
  if (home.tracked) home.ticks[entity.index].changed = now_ != 0 ? now_ : world_->clock_;
}

Run QueryState::run_after(uint32_t next, uint32_t end) {
  refresh();
  if (!row_filters_.empty() || !marks_.empty()) return marked(search(next, end));
  if (next == tables_.size()) return {};
  const Table* table = tables_[next];
  return rows_of(table->index(), given_, 0, table->size(), next + 1 < tables_.size() ? next + 1 : Run::last);
}

uint32_t QueryState::count(uint32_t limit) {
  refresh();
  uint32_t count = 0;
  for (Run run; count < limit && (run = search(run.next, run.end)).table;) count += run.end - run.begin;
  return std::min(count, limit);
}

void QueryState::list(detail::Array<Entity>& matches) {
  refresh();
  for (Run run; (run = search(run.next, run.end)).table;)
    matches.append(run.table->entities().subspan(run.begin, run.end - run.begin));
}

Run QueryState::single() {
  const uint32_t found = count(2);
  if (found == 1) return next_run({});
  std::string wanted;
  for (const TermInfo& term : terms_)
    if (term.required()) wanted.append(" ").append(term.type->name);
  fail(found == 0 ? Error::NoMatch : Error::SeveralMatches,
       {system_ ? system_ : "a query", " expected a single entity with", wanted});
}

void QueryState::for_each_piece(void* context, void (*visit)(void* context, Run run)) {
  constexpr uint32_t piece_rows = 2048;  // Enough work to be worth waking a thread.
  const StructureLock lock(world_to_lock());
  ThreadPool* pool = world_->thread_pool();
  if (!ThreadPool::available || !pool || count(2 * piece_rows) < 2 * piece_rows) {
    for (Run run; (run = next_run(run)).table;) visit(context, run);
    return;
  }
  pieces_.clear();
  for (Run run; (run = next_run(run)).table;)
    for (uint32_t row = run.begin; row < run.end; row += piece_rows)
      pieces_.push_back({run.table, run.columns, row, std::min(row + piece_rows, run.end)});
  pool->for_each(static_cast<uint32_t>(pieces_.size()),
                 [&](uint32_t piece) { visit(context, pieces_[piece]); });
}

}  // namespace shardwake::ecs
