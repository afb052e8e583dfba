// Reading a save. It is built up in a world of its own, where all that the library relies on is checked, and
// only then restored into the caller's.
#include <algorithm>

#include "ecs/save/bytes.hpp"

namespace shardwake::ecs {

class SaveFormat::Loader {
 public:
  Loader(const SaveFormat& format, std::span<const std::byte> bytes) : format_(format), in_(bytes) {}

  std::optional<LoadError> load(World& target, App* app) {
    read_ids();
    repeat([this] { read_table(); });
    repeat([this] { read_sparse_set(); });
    repeat([this] { read_resource(); });
    read_groups();
    const bool holds_app = in_.number(1) != 0;
    in_.require_fit(holds_app || !app, "it holds a world alone", ": load it into the app's world");
    if (!in_.error()) list_names();
    if (!in_.error()) check_families();
    if (app) read_change_ticks();
    if (in_.error()) return in_.error();

    Snapshot snapshot = world_.snapshot();
    if (app) read_app(*app, *snapshot.data_);
    if (!in_.require(in_.at_end() || (holds_app && !app), "it has bytes after its end")) return in_.error();
    app ? app->restore(snapshot) : target.restore(snapshot);
    return std::nullopt;
  }

 private:
  static constexpr uint64_t latest_tick = UINT64_MAX / 2;  // So that the clock cannot wrap.

  void repeat(const auto& read) {
    for (uint32_t left = in_.count(); left > 0 && !in_.error(); --left) read();
  }

  std::vector<Entity> read_entities() {
    std::vector<Entity> entities;
    repeat([&] {
      const auto index = static_cast<uint32_t>(in_.number(UINT32_MAX));
      if (in_.require(index < slots_.size(), "an entity has no slot"))
        entities.push_back({index, slots_[index].generation});
    });
    return entities;
  }

  /// For the free list and the tables, which between them may name each slot once.
  std::vector<Entity> claim_entities() {
    std::vector<Entity> entities = read_entities();
    for (const Entity entity : entities)
      in_.require(std::exchange(claimed_[entity.index], 1) == 0, "an entity is in two places");
    return entities;
  }

  /// Null after an error, and for a type that is neither listed nor `needed`.
  const Entry* read_type(bool needed = true) {
    const std::string_view name = in_.name();
    const uint64_t key = in_.number();
    for (const Entry& entry : format_.entries_)
      if (!in_.error() && entry.type->key == key && entry.name() == name) return &entry;
    in_.require_fit(!needed, name, " is not listed in the SaveFormat");
    return nullptr;
  }

  void read_values(const Entry& entry, Column& column, size_t count, bool saved = true) {
    for (size_t row = 0; row < count && !in_.error(); ++row) {
      column.push_new(entry.construct);
      if (saved) in_.value(entry.shape, column.at(column.size() - 1), entry.name());
    }
  }

  void read_column(const Entry& entry, Column& column, size_t count) {
    read_values(entry, column, count, in_.number(1) != 0);
  }

  void read_ids() {
    Entities::Counters counters{.last_generation = static_cast<uint32_t>(in_.number(UINT32_MAX))};
    repeat([&] {
      slots_.push_back({static_cast<uint32_t>(in_.number(counters.last_generation))});
      in_.require(slots_.back().generation > 0, "a generation is zero");
    });
    counters.issued = static_cast<uint32_t>(slots_.size());
    claimed_.resize(slots_.size());
    uint32_t* link = &counters.first_free;
    for (const Entity entity : claim_entities())
      *std::exchange(link, &slots_[entity.index].row) = entity.index;
    world_.entities_.assign(slots_, counters);
  }

  void read_table() {
    const std::vector<Entity> rows = claim_entities();
    std::vector<Column> columns;
    std::vector<const TypeInfo*> types;
    repeat([&] {
      const Entry* entry = read_type();
      if (!entry) return;
      in_.require_fit(entry->type->storage == Storage::Table, entry->name(),
                      " was saved in a table, and is sparse now");
      in_.require(std::ranges::find(types, entry->type) == types.end(), "a table has a type twice");
      types.push_back(entry->type);
      read_column(*entry, columns.emplace_back(*entry->type), rows.size());
    });
    if (!in_.require(!rows.empty(), "a table is empty")) return;
    std::ranges::sort(types, {}, &TypeInfo::id);
    Table& table = world_.table_with(types);
    if (!in_.require(table.size() == 0, "two tables have the same types")) return;
    world_.set_capacity(table, rows.size());
    for (const Column& column : columns)
      if (Column* target = table.column(column.id())) target->overwrite(0, column.data(), column.size());
    table.add_ids(rows);
    world_.entities_.place(rows, table.index(), 0);
    world_.mark_occupied(table);
  }

  void read_sparse_set() {
    const std::vector<Entity> rows = read_entities();
    const Entry* entry = read_type();
    if (!entry || !in_.require_fit(entry->type->storage == Storage::Sparse, entry->name(),
                                   " was saved as sparse, and is in a table now"))
      return;
    SparseSet& set = *world_.type_data(*entry->type).sparse;
    read_column(*entry, set.values(), rows.size());
    for (const Entity entity : rows)
      if (in_.require(world_.alive(entity) && !set.has(entity.index),
                      "a sparse component has no entity of its own"))
        set.add_id(entity);
  }

  void read_resource() {
    const Entry* entry = read_type();
    if (entry && in_.require(!world_.find_resource(entry->type->id()), "a resource is there twice"))
      read_column(*entry, world_.resource_for(*entry->type, false).value, 1);
  }

  void read_groups() {
    std::vector<std::pair<std::string_view, Entity>> listed;
    std::vector<detail::NameIndex::Entry>& groups = world_.groups_.entries;
    repeat([&] {
      const std::string_view name = in_.text();
      in_.require(groups.empty() || groups.back().name < name, "the groups are out of order");
      groups.push_back({std::string(name), read_entities()});
      in_.require(!groups.back().members.empty(), "a group is empty");
      for (const Entity member : groups.back().members) listed.emplace_back(name, member);
    });
    if (in_.error()) return;
    decltype(listed) joined;
    for (auto [entity, of_entity] : world_.query<Entity, const Groups&>())
      for (const std::string& name : of_entity.names) joined.emplace_back(name, entity);
    std::ranges::sort(listed);
    std::ranges::sort(joined);
    in_.require(listed == joined, "the groups and their members disagree");
  }

  void list_names() {
    std::vector<std::pair<std::string_view, Entity>> names;
    for (auto [entity, name] : world_.query<Entity, const Name&>()) names.emplace_back(name.text, entity);
    std::ranges::sort(names);
    for (const auto& [name, entity] : names)
      if (in_.require(!world_.find(name), "two entities have one name")) world_.names_.add(name, entity);
  }

  // Every child must be reached from a root, which rules out cycles, and each link must be answered.
  void check_families() {
    size_t unreached = 0;
    for (auto [link] : world_.query<const Parent&>()) unreached += static_cast<bool>(link.entity);
    std::vector<Entity> parents;
    for (auto [entity] : world_.query<Entity, With<Children>>())
      if (!world_.parent(entity)) parents.push_back(entity);
    for (size_t i = 0; i < parents.size(); ++i) {
      const Children children = *world_.get<const Children>(parents[i]);
      Entity previous;
      uint32_t count = 0;
      for (Entity child = children.first; child != Entity{}; ++count, --unreached) {
        const Parent* link = world_.get<const Parent>(child);
        if (!in_.require(link && link->entity == parents[i] && link->previous_sibling == previous,
                         "a child and its parent disagree"))
          return;
        if (world_.has<Children>(child)) parents.push_back(child);
        previous = std::exchange(child, link->next_sibling);
      }
      in_.require(count > 0 && count == children.count && previous == children.last,
                  "a child and its parent disagree");
    }
    in_.require(unreached == 0, "an entity is its own ancestor, or has lost its parent");
  }

  void read_change_ticks() {
    world_.clock_ = in_.number(latest_tick);
    repeat([this] {
      const Entry* entry = read_type(false);
      if (entry) world_.track_changes(*entry->type);
      size_t index = 0;
      repeat([&] {
        const ChangeTicks ticks{in_.number(world_.clock_), in_.number(world_.clock_)};
        if (in_.require(index < slots_.size(), "a change has no entity") && entry)
          (*world_.types_[entry->type->id()].ticks)[index] = ticks;
        ++index;
      });
    });
  }

  // Writes what follows the world, as `App::snapshot` does.
  void read_app(const App& app, detail::SnapshotData& out) {
    constexpr std::string_view foreign = " is not as in the app that was saved";
    const auto& [sets, systems] = app.stateful();
    out.write(sets.size());
    out.write(systems.size());
    in_.require_fit(in_.count() == systems.size(), "the number of systems", foreign);
    for (const System* system : systems) {
      in_.require_fit(in_.name() == stem_of(system->info().name), system->info().name, foreign);
      out.write(system->identity());
    }
    out.write(in_.number(1));
    out.write(in_.number(latest_tick));
    in_.require_fit(in_.count() == sets.size(), "the number of sets", foreign);
    for (size_t i = 0; i < sets.size(); ++i) out.write(in_.number(1));
    repeat([&] {
      const Entry* entry = read_type();
      if (!entry) return;
      Column events(*entry->as_event);
      read_values(*entry, events, in_.count());
      out.write(entry->as_event);
      out.write(events);
      out.write(in_.number(events.size()));
    });
    out.end_list();
    for (const System* system : systems) {
      out.write(in_.number(world_.clock_));
      in_.require_fit(in_.count() == system->readers_.size(), system->info().name, foreign);
      for (uint32_t left = system->readers_.size(); left > 0; --left) out.write(in_.number(UINT32_MAX));
      in_.require_fit(in_.count() == system->locals_.size(), system->info().name, foreign);
      for (const Column& local : system->locals_) {
        Column value(local.type());
        read_values(format_.entry_of(local.type()), value, in_.number(1));
        out.write(value);
      }
    }
  }

  const SaveFormat& format_;
  detail::SaveReader in_;
  World world_;
  std::vector<Entities::Slot> slots_;
  std::vector<uint8_t> claimed_;
};

std::optional<LoadError> SaveFormat::load(World& world, std::span<const std::byte> bytes) const {
  return Loader(*this, bytes).load(world, nullptr);
}

std::optional<LoadError> SaveFormat::load(App& app, std::span<const std::byte> bytes) const {
  return Loader(*this, bytes).load(app.world(), &app);
}

}  // namespace shardwake::ecs
