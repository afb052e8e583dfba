// A world holds entities, their components, resources and events. Its methods act at once, so those that
// change its structure are refused while a query is iterating: systems use `Commands` instead.
//
// Order is part of the state. Queries visit tables in the order that they last became occupied, and rows as
// they lie, so equal histories give equal results on any compiler. docs/ecs.md has the whole contract.
#pragma once

#include <atomic>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "ecs/commands.hpp"
#include "ecs/error.hpp"
#include "ecs/events.hpp"
#include "ecs/inlining.hpp"
#include "ecs/relations.hpp"
#include "ecs/shortcut.hpp"
#include "ecs/snapshot.hpp"
#include "ecs/sparse_set.hpp"
#include "ecs/table.hpp"

namespace shardwake::ecs {

template <class T>
class Removed;
class QueryState;
struct TermInfo;
class ThreadPool;

/// A reading of the clock behind `Added` and `Changed`. It is too wide ever to wrap.
using ChangeTick = uint64_t;

struct ChangeTicks {
  ChangeTick added = 0;
  ChangeTick changed = 0;
};

/// Runs after a component is added or before it is removed. Replacing one does both. A hook may write
/// components and resources; structural changes go through `world.commands()`, and follow at once.
using Hook = void (*)(World& world, Entity entity);

struct Resource {
  bool is_state() const { return !transient && value.size() > 0; }

  Column value;  // One row, or none while the resource is absent.
  bool transient;
  bool outdated = false;  // During a restore: not yet found in the snapshot.
};

class World {
 public:
  /// The allocator's resource must outlive the world, and be thread-safe if systems run on several threads.
  /// A slot is retired once its entity of `last_generation` dies.
  explicit World(Allocator allocator = {}, uint32_t last_generation = UINT32_MAX);
  World(const World&) = delete;
  World& operator=(const World&) = delete;

  /// Runs no hooks. Destroys the components, then the events, then the resources from the newest to the
  /// oldest.
  ~World();

  // Entities and components. A part is a component or a tuple of parts.

  template <class... Parts>
  Entity spawn(Parts... parts) {
    return spawn_bundle(detail::BundleOf<Parts...>(parts...).erased());
  }

  /// Spawns `count` copies of a prefab, column by column. The ids are valid until the next such call.
  template <class... Parts>
  std::span<const Entity> spawn_many(uint32_t count, Parts... prefab) {
    return spawn_copies(count, detail::BundleOf<Parts...>(prefab...).erased());
  }

  /// Makes room for `count` entities with exactly these parts, so that spawning them allocates nothing.
  template <class... Parts>
  void reserve(uint32_t count) {
    reserve_rows(detail::types_in<Parts...>, count);
  }

  /// Gives back the memory that is not in use. That is all but the ids' slots, once the world is empty.
  void shrink_to_fit();

  /// Adds components, replacing any that the entity has.
  template <class... Parts>
  void insert(Entity entity, Parts... parts) {
    if constexpr (ECS_FOR_SPEED && sizeof...(Parts) == 1 && (detail::is_trivial_component<Parts> && ...))
      if ((insert_plainly(entity, parts) && ...)) return;
    insert_bundle(entity, detail::BundleOf<Parts...>(parts...).erased());
  }

  /// Removes those of the components that the entity has.
  template <class... Ts>
  void remove(Entity entity) {
    if constexpr (ECS_FOR_SPEED && sizeof...(Ts) == 1 &&
                  ((Sparse<Ts> && std::is_trivially_copyable_v<Ts>) && ...))
      if (SparseSet* set = unwatched_set(entity, id_of<Ts>()...)) return set->remove(entity.index);
    if (ECS_FOR_SPEED && move_if_plain(entity, detail::types_in<Ts...>, false)) return;
    remove_types(entity, detail::types_in<Ts...>);
  }

  /// Takes the entity's descendants too. Returns false if it was already dead.
  bool despawn(Entity entity);

  /// As despawning the matches one by one in the query's order, but by whole tables where it can. Returns how
  /// many there were.
  template <class... Terms>
  uint32_t despawn_all(Query<Terms...> query) {
    return despawn_matches(query.state());
  }

  ECS_INLINE_FOR_SPEED bool alive(Entity entity) const { return entities_.find(entity) != nullptr; }
  uint32_t size() const;

  /// Null if the entity is dead or lacks a `T`. Valid until the next structural change.
  template <class T>
  const T* get(Entity entity) const {
    const T* value = find_value<T>(entity);
    if constexpr (!std::is_trivially_copyable_v<T>)
      if (value) require_steady(type_name<std::remove_const_t<T>>);
    return value;
  }

  /// Counts as a change, unless `T` is const.
  template <class T>
  T* get(Entity entity) {
    static_assert(std::is_const_v<T> || !Immutable<T>, "this component is immutable: use get<const T>");
    auto* value = const_cast<T*>(std::as_const(*this).get<T>(entity));
    if constexpr (!std::is_const_v<T>)
      if (value) note_write(type_id<T>(), entity);
    return value;
  }

  template <class T>
  bool has(Entity entity) const {
    return find_value<T>(entity) != nullptr;
  }

  /// A query outside a system. Its matching tables are cached, so asking again is cheap.
  template <class... Terms>
  Query<Terms...> query() {
    return Query<Terms...>(cached_query(Query<Terms...>::terms));
  }

  template <class... Terms>
  Query<Terms...> query() const {
    static_assert(Query<Terms...>::read_only, "a const world gives only read-only queries");
    return const_cast<World*>(this)->query<Terms...>();  // Only the cache changes.
  }

  /// Hooks run in the order that they were registered.
  template <class T>
  void on_add(Hook hook) {
    add_hook(add_hooks_, type_info<T>, hook);
  }

  template <class T>
  void on_remove(Hook hook) {
    add_hook(remove_hooks_, type_info<T>, hook);
  }

  /// These keep a lambda, with its captures, for as long as the world lives.
  template <class T, class Function>
    requires(!std::is_convertible_v<Function, Hook>)
  void on_add(Function hook) {
    add_closure(add_hooks_, type_info<T>, std::move(hook));
  }

  template <class T, class Function>
    requires(!std::is_convertible_v<Function, Hook>)
  void on_remove(Function hook) {
    add_closure(remove_hooks_, type_info<T>, std::move(hook));
  }

  /// The world's own queue, applied after each system and each change that ran a hook.
  Commands& commands() { return commands_; }

  // Parents, names and groups.

  /// The children of one entity, oldest first. It is its own iterator.
  struct ChildRange {
    const World* world;
    Entity child;

    ChildRange begin() const { return *this; }
    static Entity end() { return {}; }
    bool operator==(Entity other) const { return child == other; }
    Entity operator*() const { return child; }
    void operator++();
  };

  Entity parent(Entity child) const;
  ChildRange children(Entity parent) const;

  /// The entity with this `Name`, or `Entity{}`.
  Entity find(std::string_view name) const;

  /// An entity may be in any number of groups. Leaving one, or dying, takes time in proportion to its size.
  void join(Entity entity, std::string_view group);
  void leave(Entity entity, std::string_view group);
  std::span<const Entity> group(std::string_view name) const { return groups_.find(name); }

  // Resources (one value of a type) and events. A resource keeps its address until it is removed.

  template <class T>
  T& insert_resource(T value) {
    return *static_cast<T*>(put_resource(type_info<T>, &value, false));
  }

  /// A resource that is not part of the state: it stays out of hashes and snapshots, and survives `restore`.
  template <class T>
  T& insert_transient(T value) {
    return *static_cast<T*>(put_resource(opaque_type_info<T>, &value, true));
  }

  template <class T>
  void remove_resource() {
    drop_resource(id_of<T>());
  }

  template <class T>
  T* find_resource() {
    return static_cast<T*>(find_resource(id_of<T>()));
  }

  template <class T>
  const T* find_resource() const {
    return static_cast<const T*>(find_resource(id_of<T>()));
  }

  template <class T>
  T& resource() {
    return *static_cast<T*>(require_resource(id_of<T>(), type_name<T>, "the caller"));
  }

  template <class T>
  const T& resource() const {
    return const_cast<World*>(this)->resource<T>();
  }

  template <class E>
  void send(E event) {
    events(detail::event_info<E>).send(&event);
  }

  // The state as a whole: entities, components, their order, the free list, and resources.

  /// Equal for equal states on any platform. Everything in the state must be reflected.
  uint64_t hash() const;
  Snapshot snapshot() const;

  /// Reuses the memory of `into`, so it allocates nothing once that has held a state as large.
  void snapshot(Snapshot& into) const;

  /// Runs no hooks, as whatever they maintain is restored too. Allocated memory is kept. If a copy
  /// constructor throws, the world is left empty.
  void restore(const Snapshot& snapshot);

  // For tools, which know types only at run time.

  /// The tables that have rows, in the order that queries visit them.
  std::span<const Table* const> occupied_tables() const { return occupied_; }
  std::span<const SparseSet* const> sparse_sets() const { return {sparse_sets_.data(), sparse_sets_.size()}; }
  std::vector<const Resource*> resources() const;
  std::vector<const TypeInfo*> components(Entity entity) const;
  const void* get(Entity entity, const TypeInfo& type) const;
  void* get(Entity entity, const TypeInfo& type);

  /// The memory spent on ids and rows, besides the components themselves and their change ticks.
  size_t bookkeeping_bytes() const;

  Allocator allocator() const { return allocator_; }

  /// Null unless an app runs this world on several threads.
  ThreadPool* thread_pool() const { return thread_pool_; }

 private:
  friend class App;
  friend class Commands;
  friend class QueryState;
  template <class T>
  friend class Removed;
  friend class SaveFormat;
  friend class StructureLock;
  friend class System;
  class Busy;
  class Change;
  struct Relations;

  /// What the world keeps for one type.
  struct Store {
    Vector<ChangeTicks> ticks;  // By entity index, so they need not follow rows about.
    detail::Owned<SparseSet> sparse;
    std::unique_ptr<Resource> resource;
    std::unique_ptr<EventQueue> events;
    void (*check)(const World&, Entity,
                  const void* value) = nullptr;  // May refuse a value. Only for a hooked type.
    bool hooked = false;
    bool tracked = false;  // Only once a query filters on `Added` or `Changed` of this type.
  };

  struct TypedHook {
    TypeId type;
    const SparseSet* sparse;
    Hook run;  // Null for a closure.
    bool built_in = false;
    void (*call)(void* closure, World& world, Entity entity) = nullptr;
    detail::Boxed closure{};
  };

  /// `type_id`, for code that may be in another shared object.
  template <class T>
  TypeId id_of() const {
    require_own(&detail::last_id, type_name<T>);
    return type_id<T>();
  }

  void require_own([[maybe_unused]] const void* last_id, [[maybe_unused]] const char* name) const {
#if !defined(__EMSCRIPTEN__) || defined(__PIC__)
    if (last_id != last_id_) refuse_foreign(name);
#endif
  }

  template <class T>
  const T* find_value(Entity entity) const {
    const TypeId id = id_of<std::remove_const_t<T>>();
    return static_cast<const T*>(Sparse<T> ? find_in_set(entity, id)
                                           : find_in_table(entity, id, Marker<T> ? 0 : sizeof(T)));
  }

  ECS_INLINE_FOR_SPEED const void* find_in_set(Entity entity, TypeId id) const {
    const SparseSet* set = sparse_set(id);
    return set && alive(entity) ? set->find(entity.index) : nullptr;
  }

  ECS_INLINE_FOR_SPEED const void* find_in_table(Entity entity, TypeId id, size_t size) const {
    const Entities::Slot* slot = entities_.find(entity);
    if (!slot) return nullptr;
    const Table& table = *tables_[slot->table];
    return table.has(id) ? table.data(id) + slot->row * size : nullptr;
  }

  ECS_INLINE_FOR_SPEED void note_write(TypeId id, Entity entity) {
    if (stores_[id].tracked) stamp(id, entity, false);
  }

  /// False, with nothing done, if there is anything to report or tell.
  template <class T>
  bool insert_plainly(Entity entity, T& value) {
    if constexpr (Sparse<T>) {
      SparseSet* set = unwatched_set(entity, id_of<T>());
      if (set) set->insert(entity, &value);
      return set != nullptr;
    } else {
      void* at = move_if_plain(entity, detail::types_in<T>, true);
      if (at) std::memcpy(at, &value, type_info<T>.size);
      return at != nullptr;
    }
  }

  Store& store(const TypeInfo& type);
  SparseSet* sparse_set(TypeId id) const { return id < stores_.size() ? stores_[id].sparse.get() : nullptr; }

  /// The short way to add or remove one sparse component: its set, if there is nothing to report or tell.
  SparseSet* unwatched_set(Entity entity, TypeId id) const {
    if (id >= stores_.size() || !alive(entity) || locked()) return nullptr;
    return stores_[id].hooked || stores_[id].tracked ? nullptr : stores_[id].sparse.get();
  }

  bool locked() const { return (locks_.load(std::memory_order_relaxed) | busy_) != 0; }
  void require_unlocked(const char* action) const {
    if (locked()) refuse_change(action);
  }
  void require_steady(const char* wanted) const {
    if (busy_ > 0) refuse_change(wanted);
  }
  [[noreturn]] void refuse_change(const char* action) const;
  [[noreturn]] static void refuse_dead(Entity entity);
  [[noreturn]] static void refuse_foreign(const char* name);

  // world_structure.cpp

  /// Takes the `reserved` id, if there is one, and leaves `Entity{}` in its place.
  Entity spawn_bundle(const Bundle& bundle, Entity* reserved = nullptr);
  void insert_bundle(Entity entity, const Bundle& bundle);
  void remove_types(Entity entity, const Types& types);
  uint32_t despawn_matches(QueryState& query);
  const Table::Edge& follow(Table& table, const Types& types, bool adding);
  void* move_plainly(Entity entity, const Types& types, bool adding);

  void* move_if_plain(Entity entity, const Types& types, bool adding) {
    void* at = locked() ? nullptr
                        : shortcut_.take(Table::Edge::key_of(types, adding), entity.index, entity.generation,
                                         entities_);
    return at ? at : move_plainly(entity, types, adding);
  }

  void make_room(Table& table) {
    if (table.size() == table.capacity()) set_capacity(table, grown_capacity(table.size()));
  }

  [[gnu::always_inline]] void add_row(Table& table, Entity entity) {
    const uint32_t row = table.add_row(entity);
    entities_.place(entity.index, table.index(), row);
    if (row == 0) occupy(table);
  }

  [[gnu::always_inline]] inline void remove_row(Table& table, uint32_t row, const Table* heir);
  void move_row(Entity entity, Table& source, uint32_t row, Table& target);
  void end_entity(Entity entity, Table& table, uint32_t row);

  // world_watched.cpp

  Entity spawn_watched(Table& table, const Bundle& bundle, Entity* reserved);
  std::span<const Entity> spawn_copies(uint32_t count, const Bundle& prefab);
  void abandon(std::span<const Entity> entities, Table& table);
  void insert_watched(Entity entity, Table& source, uint32_t row, Table& target, const Bundle& bundle);
  void write_values(Entity entity, const Table* source, uint32_t row, Table& target, const Bundle& bundle);
  void remove_watched(Entity entity, Table& source, uint32_t row, Table* target, const Types* types);
  void remove_holes();
  void check_values(Entity entity, const Bundle& bundle) const;
  bool run_hooks(const std::vector<TypedHook>& hooks, Entity entity, const Types* only);

  // world_tables.cpp

  const Table::Edge& add_edge(Table& table, const Types& types, bool adding, uint32_t place);
  void forget_edges();
  Table*& bucket_of(Types types);
  Table& table_with(Types types);
  void set_capacity(Table& table, uint32_t rows);
  void occupy(const Table& table);
  void vacate(const Table& table);
  void note_layout(const Table& table) {
    recent_tables_[layout_version_++ % recent_tables_.size()] = table.index();
  }
  void note_new_layout() { layout_version_ += recent_tables_.size() + 1; }
  void reserve_rows(const Types& types, uint32_t count);

  // world.cpp

  void forget_entities();
  void trim_values();

  void add_hook(std::vector<TypedHook>& hooks, const TypeInfo& type, Hook hook);
  void add_loss_hook(const TypeInfo& type, Hook hook);

  template <class Function>
  void add_closure(std::vector<TypedHook>& hooks, const TypeInfo& type, Function hook) {
    detail::Boxed closure = detail::box(std::move(hook));
    add_hook(hooks, type, nullptr);
    hooks.back().closure = std::move(closure);
    hooks.back().call = [](void* boxed, World& world, Entity entity) {
      (*static_cast<Function*>(boxed))(world, entity);
    };
  }

  void track_changes(const TypeInfo& type);
  void stamp(TypeId id, Entity entity, bool added);
  QueryState& cached_query(std::span<const TermInfo> terms);

  Resource& resource_for(const TypeInfo& type, bool transient);
  void* put_resource(const TypeInfo& type, void* value, bool transient);
  void drop_resource(TypeId id);
  void* find_resource(TypeId id) const;
  void* require_resource(TypeId id, const char* name, const char* user) const;
  EventQueue& events(const TypeInfo& type);

  // relations.cpp and snapshot.cpp

  void install_relations();
  void save(Snapshot::State& saved) const;
  void load(const Snapshot::State& saved);

  Allocator allocator_;
  Entities entities_;
  Vector<detail::Owned<Table>> tables_{allocator_};  // The first has no components. None is ever deleted.
  detail::Array<Table*> buckets_{allocator_};        // Chains of tables, by a hash of their types.
  Vector<const Table*> occupied_{allocator_};
  Vector<Store> stores_{allocator_};  // By type id.
  Vector<SparseSet*> sparse_sets_{allocator_};
  std::vector<Resource*> resources_;  // In the order that they were first inserted.
  std::vector<EventQueue*> event_queues_;
  std::vector<TypedHook> add_hooks_;
  std::vector<TypedHook> remove_hooks_;
  std::vector<TypedHook> loss_hooks_;  // For `Removed`: as remove hooks, but not for a replacement.
  detail::Directory names_;
  detail::Directory groups_;
  Vector<QueryState*> all_queries_{allocator_};  // Each is told when a table is made or its columns move.
  Vector<detail::Owned<QueryState>> cached_queries_{allocator_};

  detail::Shortcut shortcut_{allocator_};

  // Scratch space.
  detail::Array<Entity> spawned_{allocator_};
  detail::Array<Entity> doomed_{allocator_};
  detail::Array<const Table*> restored_{allocator_};

  ChangeTick clock_ = 1;
  std::array<uint32_t, 32> recent_tables_{};             // A ring of those that last filled or emptied.
  uint64_t layout_version_ = recent_tables_.size() + 1;  // Counts those, and leaps the ring when many change.
  std::atomic<uint32_t> locks_ = 0;
  uint32_t busy_ = 0;
  uint32_t era_ = 0;  // Counts restores, each of which gives ids new meanings.
  const void* last_id_ = &detail::last_id;
  ThreadPool* thread_pool_ = nullptr;
  Commands commands_{*this};
};

/// Forbids structural changes to a world, if one is given, for as long as it lives.
class StructureLock {
 public:
  explicit StructureLock(World* world) : world_(world) {
    if (world_) world_->locks_.fetch_add(1, std::memory_order_relaxed);
  }
  StructureLock(const StructureLock& other) : StructureLock(other.world_) {}
  StructureLock& operator=(StructureLock other) {
    std::swap(world_, other.world_);
    return *this;
  }
  ~StructureLock() {
    if (world_) world_->locks_.fetch_sub(1, std::memory_order_relaxed);
  }

 private:
  World* world_;
};

}  // namespace shardwake::ecs
