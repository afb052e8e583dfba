// Writing a save. load.cpp reads the same parts in the same order.
#include "ecs/save.hpp"

#include <algorithm>

#include "ecs/save/bytes.hpp"

namespace shardwake::ecs {

std::string_view SaveFormat::Entry::name() const {
  const bool is_integer = shape->kind == Shape::Kind::Signed || shape->kind == Shape::Kind::Unsigned;
  return is_integer && type->key != 0 ? "integer"
                                      : stem_of(type->name);  // Compilers spell those differently.
}

void SaveFormat::add(const Entry& entry) {
  const auto identity = [](const Entry& of) { return std::pair(of.name(), of.type->key); };
  const auto place = std::ranges::lower_bound(entries_, identity(entry), {}, identity);
  if (place == entries_.end() || identity(*place) != identity(entry)) {
    entries_.insert(place, entry);
  } else if (place->type != entry.type) {
    fail(Error::DuplicateComponent, {"a save could not tell apart two types called ", entry.type->name});
  }
}

const SaveFormat::Entry& SaveFormat::entry_of(const TypeInfo& type) const {
  for (const Entry& entry : entries_)
    if (entry.type->id() == type.id()) return entry;
  fail(Error::NotReflected, {type.name, " must be listed in the SaveFormat, or be a transient resource"});
}

class SaveFormat::Saver {
 public:
  Saver(const SaveFormat& format, const World& world) : format_(format), world_(world) {
    world.require_same_library(format.entries_.front().type->id_counter, "a SaveFormat");
    world.require_readable("save");
  }

  std::vector<std::byte> save(const App* app) {
    write_ids();
    write_each(world_.occupied_, [this](const Table* table) {
      write_entities(table->entities());
      write_each(entries_of(table->types()),
                 [&](const Entry* entry) { write_column(*entry, table->column(entry->type->id())); });
    });
    std::vector<const TypeInfo*> sparse;
    for (const SparseSet& set : world_.sparse_sets_)
      if (!set.entities().empty()) sparse.push_back(&set.type());
    write_each(entries_of(sparse), [this](const Entry* entry) {
      const SparseSet& set = *world_.sparse_set(entry->type->id());
      write_entities(set.entities());
      write_column(*entry, &set.values());
    });
    std::vector<const Resource*> resources;
    for (const Resource& resource : world_.resources_)
      if (resource.is_state()) resources.push_back(&resource);
    write_each(resources, [this](const Resource* resource) {
      write_column(format_.entry_of(resource->value.type()), &resource->value);
    });
    write_each(world_.groups_.entries, [this](const detail::NameIndex::Entry& group) {
      out_.text(group.name);
      write_entities(group.members);
    });
    out_.number(app != nullptr);
    if (app) write_app(*app);
    return out_.sealed();
  }

 private:
  void write_each(const auto& items, const auto& write) {
    out_.number(items.size());
    for (const auto& item : items) write(item);
  }

  std::vector<const Entry*> entries_of(Types types) const {
    std::vector<const Entry*> entries;
    for (const TypeInfo* type : types) entries.push_back(&format_.entry_of(*type));
    std::ranges::sort(entries);
    return entries;
  }

  void write_entities(std::span<const Entity> entities) {
    write_each(entities, [this](Entity entity) { out_.number(entity.index); });
  }

  void write_type(const Entry& entry) {
    out_.name(entry.name());
    out_.number(entry.type->key);
  }

  // A marker writes no values, so it may gain fields later.
  void write_column(const Entry& entry, const Column* column) {
    write_type(entry);
    out_.number(entry.type->size > 0);
    for (uint32_t row = 0; entry.type->size > 0 && row < column->size(); ++row)
      out_.value(*entry.shape, column->at(row));
  }

  void write_ids() {
    const std::span<const Entities::Slot> slots = world_.entities_.slots();
    out_.number(world_.entities_.counters().last_generation);
    out_.number(world_.entities_.issued());
    for (uint32_t index = 0; index < world_.entities_.issued(); ++index)
      out_.number(index < slots.size() ? slots[index].generation : 1);
    std::vector<Entity> free;
    for (uint32_t index = world_.entities_.counters().first_free; index != Entities::none;
         index = slots[index].row)
      free.push_back({index});
    write_entities(free);
  }

  void write_app(const App& app) {
    out_.number(world_.clock_);
    std::vector<const TypeInfo*> tracked;
    for (const Entry& entry : format_.entries_)
      if (entry.type->id() < world_.types_.size() && world_.types_[entry.type->id()].ticks)
        tracked.push_back(entry.type);
    write_each(entries_of(tracked), [this](const Entry* entry) {
      write_type(*entry);
      const std::span<const ChangeTicks> ticks = world_.types_[entry->type->id()].ticks->span();
      write_each(ticks.first(std::min<size_t>(ticks.size(), world_.entities_.issued())),
                 [this](ChangeTicks of_one) {
                   out_.number(of_one.added);
                   out_.number(of_one.changed);
                 });
    });

    const auto& [sets, systems] = app.stateful();
    write_each(systems, [this](const System* system) { out_.name(stem_of(system->info().name)); });
    out_.number(app.started_);
    out_.number(app.ticks_run_);
    write_each(sets, [this](const SystemSet* set) { out_.number(set->active); });
    std::vector<const TypeInfo*> sent;
    for (EventQueue& queue : world_.event_queues_)
      if (queue.events().size() > 0) sent.push_back(&queue.events().type());
    write_each(entries_of(sent), [this](const Entry* entry) {
      EventQueue& queue = *world_.types_[entry->type->id()].events;
      write_type(*entry);
      out_.number(queue.events().size());
      for (uint32_t row = 0; row < queue.events().size(); ++row)
        out_.value(*entry->shape, queue.events().at(row));
      out_.number(queue.expiring());
    });
    for (const System* system : systems) {
      out_.number(system->last_run_);
      write_each(system->readers_,
                 [this](System::Reader reader) { out_.number(reader.queue->unread(reader.number)); });
      write_each(system->locals_, [this](const Column& local) {
        out_.number(local.size());
        if (local.size() > 0) out_.value(*format_.entry_of(local.type()).shape, local.data());
      });
    }
  }

  const SaveFormat& format_;
  const World& world_;
  detail::SaveWriter out_;
};

std::vector<std::byte> SaveFormat::save(const World& world) const {
  return Saver(*this, world).save(nullptr);
}
std::vector<std::byte> SaveFormat::save(const App& app) const { return Saver(*this, app.world()).save(&app); }

}  // namespace shardwake::ecs
