// A world holds entities, their components, resources and events. Its methods act at once, so those that
// change its structure are refused while a query is iterating: systems use `Commands` instead.
//
// Order is part of the state. Queries visit tables in the order that they last became occupied, and rows as
// they lie, so equal histories give equal results on any compiler. docs/ecs.md has the whole contract.
#pragma once

#include "ecs/storage/entities.hpp"
#include "ecs/storage/events.hpp"
#include "ecs/storage/sparse_set.hpp"
#include "ecs/storage/table.hpp"
#include "ecs/types/error.hpp"
#include "ecs/world/commands.hpp"
#include "ecs/world/snapshot.hpp"

// Every system has its own copy of the code that reaches components. A file that is optimised for speed gets
// that code inline, and one that is optimised for size (-Os or -Oz) calls a copy that all types share. The
// two do the same to the same data, so a program may mix them.
#ifdef __OPTIMIZE_SIZE__
#define ECS_INLINE_FOR_SPEED [[gnu::noinline]]
#define ECS_FOR_SPEED false
#else
#define ECS_INLINE_FOR_SPEED [[gnu::always_inline]]
#define ECS_FOR_SPEED true
#endif

namespace shardwake::ecs {

template <class T>
struct Removed;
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
  explicit Resource(const TypeInfo& type) : value(type) { value.reserve(1); }

  bool is_state() const { return !transient && value.size() > 0; }

  Column value;  // One row, or none while the resource is absent.
  bool transient = false;
  bool stale = false;  // During a restore: not yet found in the snapshot.
};

class World {
 public:
  /// The allocator's resource must outlive the world, and be thread-safe if systems run on several threads.
  /// A slot is retired once its entity of `last_generation` dies.
  explicit World(Allocator allocator = {}, uint32_t last_generation = UINT32_MAX);
  World(const World&) = delete;
  World& operator=(const World&) = delete;

  /// Runs no hooks. Destroys the components, then the events, then the resources from newest to oldest.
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
    if constexpr (ECS_FOR_SPEED && sizeof...(Parts) == 1)
      if (try_insert(entity, parts...)) return;
    insert_bundle(entity, detail::BundleOf<Parts...>(parts...).erased());
  }

  /// Removes those of the components that the entity has.
  template <class... Ts>
  void remove(Entity entity) {
    if constexpr (ECS_FOR_SPEED && sizeof...(Ts) == 1)
      if (try_remove<Ts...>(entity)) return;
    remove_types(entity, detail::types_in<Ts...>);
  }

  /// Takes the entity's descendants too. Returns false if it was already dead.
  bool despawn(Entity entity);

  /// As despawning the matches one by one in the query's order, but by whole tables where it can. Returns how
  /// many there were.
  template <class... Terms>
  uint32_t despawn_all(Query<Terms...> query) {
    return despawn_matches(*query.state_);
  }

  ECS_INLINE_FOR_SPEED bool alive(Entity entity) const { return entities_.find(entity) != nullptr; }
  uint32_t size() const;

  /// Null if the entity is dead or lacks a `T`. Valid until the next structural change.
  template <class T>
  const T* get(Entity entity) const {
    const T* value = find_value<T>(entity);
    if constexpr (!std::is_trivially_copyable_v<T>)
      if (value) require_readable(type_name<std::remove_const_t<T>>);
    return value;
  }

  /// Counts as a change, unless `T` is const.
  template <class T>
  T* get(Entity entity) {
    static_assert(std::is_const_v<T> || !Immutable<T>, "this component is immutable: use get<const T>");
    auto* value = const_cast<T*>(std::as_const(*this).get<T>(entity));
    if constexpr (!std::is_const_v<T>)
      if (value) mark_changed(type_id<T>(), entity.index);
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

  /// Hooks run in the order that they were added. A lambda's captures live as long as the world.
  template <class T, class Function = Hook>
  void on_add(Function hook) {
    add_hook(HookKind::Add, type_info<T>, std::move(hook));
  }

  template <class T, class Function = Hook>
  void on_remove(Function hook) {
    add_hook(HookKind::Remove, type_info<T>, std::move(hook));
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
    return *static_cast<T*>(set_resource(type_info<T>, &value, false));
  }

  /// A resource that is not part of the state: it stays out of hashes and snapshots, and survives `restore`.
  template <class T>
  T& insert_transient(T value) {
    return *static_cast<T*>(set_resource(opaque_type_info<T>, &value, true));
  }

  template <class T>
  void remove_resource() {
    remove_resource(id_of<T>());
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
    event_queue(detail::event_info<E>).send(&event);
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
  std::span<const Table* const> occupied_tables() const { return occupied_.span(); }
  const detail::StableList<SparseSet>& sparse_sets() const { return sparse_sets_; }
  std::vector<const Resource*> resources() const;
  std::vector<const TypeInfo*> components(Entity entity) const;
  const void* get(Entity entity, const TypeInfo& type) const;
  void* get(Entity entity, const TypeInfo& type);

  Allocator allocator() const { return allocator_; }

  /// Null unless an app runs this world on several threads.
  ThreadPool* thread_pool() const { return thread_pool_; }

 private:
  friend class App;
  friend class Commands;
  friend class QueryState;
  template <class T>
  friend struct Removed;
  friend class SaveFormat;
  friend class StructureLock;
  friend class System;
  class Change;
  struct Relations;

  /// What the world keeps for one type.
  struct TypeData {
    SparseSet* sparse = nullptr;
    Resource* resource = nullptr;
    EventQueue* events = nullptr;

    /// By entity index, so they need not follow rows about. A type has them, and is called tracked, only once
    /// a query filters on `Added` or `Changed` of it.
    detail::Array<ChangeTicks>* ticks = nullptr;

    /// May report an error before a value is added. Only a hooked type has one.
    void (*validate)(const World&, Entity, const void* value) = nullptr;
    bool hooked = false;
  };

  /// `Loss` serves `Removed`: it runs when `Remove` does, but not for a replacement.
  enum class HookKind : uint8_t { Add, Remove, Loss };

  struct HookEntry {
    HookKind kind;
    TypeId type;
    detail::Box function;
    void (*call)(void* function, World& world, Entity entity);
    bool built_in = false;
  };

  /// `type_id`, for code that may be in another shared object.
  template <class T>
  TypeId id_of() const {
    require_same_library(&detail::id_counter, type_name<T>);
    return type_id<T>();
  }

  void require_same_library([[maybe_unused]] const void* id_counter,
                            [[maybe_unused]] const char* name) const {
#if !defined(__EMSCRIPTEN__) || defined(__PIC__)
    if (id_counter != id_counter_) fail_foreign(name);
#endif
  }

  bool locked() const { return (locks_.load(std::memory_order_relaxed) | moving_) != 0; }
  void require_unlocked(const char* action) const {
    if (locked()) fail_locked(action);
  }
  void require_readable(const char* wanted) const {
    if (moving_ > 0) fail_locked(wanted);
  }
  [[noreturn]] void fail_locked(const char* action) const;
  [[noreturn]] static void fail_foreign(const char* name);

  TypeData& type_data(const TypeInfo& type);
  SparseSet* sparse_set(TypeId id) const { return id < types_.size() ? types_[id].sparse : nullptr; }

  template <class T>
  const T* find_value(Entity entity) const {
    const TypeId id = id_of<std::remove_const_t<T>>();
    return static_cast<const T*>(Sparse<T> ? find_in_set(entity, id)
                                           : find_in_table(entity, id, Marker<T> ? 0 : sizeof(T)));
  }

  ECS_INLINE_FOR_SPEED const void* find_in_set(Entity entity, TypeId id) const {
    const SparseSet* set = sparse_set(id);
    return set && entities_.find(entity) ? set->find(entity.index) : nullptr;
  }

  ECS_INLINE_FOR_SPEED const void* find_in_table(Entity entity, TypeId id, size_t size) const {
    const Entities::Slot* slot = entities_.find(entity);
    const std::byte* data = slot ? tables_[slot->table].data(id) : nullptr;
    return data ? data + slot->row * size : nullptr;
  }

  /// For an entity that has the component.
  ECS_INLINE_FOR_SPEED void mark_changed(TypeId id, uint32_t index) {
    if (const auto* ticks = types_[id].ticks) (*ticks)[index].changed = clock_;
  }

  // The fast paths for one trivially copyable component. They do nothing, and return false or null, if there
  // is an error to report or a hook or a query to tell.

  template <class T>
  bool try_insert(Entity entity, T& value) {
    if constexpr (!detail::is_trivial_component<T>) {
      return false;
    } else if constexpr (Sparse<T>) {
      SparseSet* set = plain_sparse_set(entity, id_of<T>());
      if (set) set->insert(entity, &value);
      return set != nullptr;
    } else {
      void* at = try_move(entity.index, entity.generation, Table::Edge::key_of(detail::types_in<T>, true));
      if (at) std::memcpy(at, &value, type_info<T>.size);
      return at != nullptr;
    }
  }

  template <class T>
  bool try_remove(Entity entity) {
    if constexpr (Sparse<T> && detail::is_trivial_component<T>) {
      SparseSet* set = plain_sparse_set(entity, id_of<T>());
      if (set) set->remove(entity.index);
      return set != nullptr;
    } else {
      return try_move(entity.index, entity.generation, Table::Edge::key_of(detail::types_in<T>, false));
    }
  }

  SparseSet* plain_sparse_set(Entity entity, TypeId id) const {
    if (id >= types_.size() || !alive(entity) || locked()) return nullptr;
    return types_[id].hooked || types_[id].ticks ? nullptr : types_[id].sparse;
  }

  /// Returns where the added value goes. The id comes in halves, as wasm passes a struct in memory.
  void* try_move(uint32_t index, uint32_t generation, uintptr_t edge_key);

  // plain_changes.cpp

  /// Takes the `reserved` id, if there is one, and leaves `Entity{}` in its place.
  Entity spawn_bundle(const Bundle& bundle, Entity* reserved = nullptr);
  const Table::Edge& follow(Table& table, const Types& types, bool adding);
  void make_room(Table& table);
  void add_row(Table& table, Entity entity);
  void move_row(Entity entity, Table* target);

  // changes.cpp

  Entity spawn_in_full(Table& table, const Bundle& bundle, Entity* reserved);
  void despawn_in_full(Entity entity);
  std::span<const Entity> spawn_copies(uint32_t count, const Bundle& prefab);
  void insert_bundle(Entity entity, const Bundle& bundle);
  void remove_types(Entity entity, const Types& types);
  uint32_t despawn_matches(QueryState& query);
  void reserve_rows(const Types& types, uint32_t count);
  bool run_hooks(HookKind kind, Entity entity, const Types* only);

  // world.cpp

  const Table::Edge& add_edge(Table& table, const Types& types, bool adding);
  Table& table_with(Types types);
  void set_capacity(Table& table, uint32_t rows);
  void mark_occupied(const Table& table);
  void mark_empty(const Table& table);
  void clear_ids();
  void trim_values();

  template <class Function>
  void add_hook(HookKind kind, const TypeInfo& type, Function hook) {
    const auto call = [](void* boxed, World& world, Entity entity) {
      (*static_cast<Function*>(boxed))(world, entity);
    };
    add_hook(type, {kind, type.id(), detail::make_box<Function>(std::move(hook)), call});
  }
  void add_hook(const TypeInfo& type, HookEntry hook);
  void track_changes(const TypeInfo& type);
  void mark_added(TypeId id, uint32_t index);
  QueryState& cached_query(std::span<const TermInfo> terms);

  Resource& resource_for(const TypeInfo& type, bool transient);
  void* set_resource(const TypeInfo& type, void* value, bool transient);
  void remove_resource(TypeId id);
  void* find_resource(TypeId id) const;
  void* require_resource(TypeId id, const char* name, const char* user) const;
  EventQueue& event_queue(const TypeInfo& type);

  // relations.cpp and snapshot.cpp

  void add_relation_hooks();
  void write_state(detail::SnapshotData& out) const;
  void read_state(const detail::SnapshotData& saved);

  Allocator allocator_;
  Entities entities_;
  detail::StableList<Table> tables_{allocator_};  // The first has no components. None is ever deleted.
  detail::Array<Table*> buckets_{allocator_};     // Chains of tables, by a hash of their types.
  detail::Array<const Table*> occupied_{allocator_};
  detail::Array<TypeData> types_{allocator_};  // By type id. It points into the next four.
  detail::StableList<SparseSet> sparse_sets_{allocator_};
  detail::StableList<detail::Array<ChangeTicks>> change_ticks_{allocator_};
  detail::StableList<Resource> resources_;  // In the order that they were first inserted.
  detail::StableList<EventQueue> event_queues_;
  detail::StableList<HookEntry> hooks_;
  detail::NameIndex names_;
  detail::NameIndex groups_;
  detail::Array<QueryState*> queries_{allocator_};  // All of them, the systems' too.
  detail::StableList<QueryState> cached_queries_{allocator_};

  // Scratch space, kept for its memory.
  detail::Array<Entity> spawned_{allocator_};
  detail::Array<Entity> despawning_{allocator_};
  detail::Array<const Table*> restored_{allocator_};

  ChangeTick clock_ = 1;
  mutable std::atomic<uint32_t> locks_ = 0;
  uint32_t moving_ =
      0;  // Above zero while values may be half moved. Only trivially copyable ones may be read.
  uint32_t restores_ = 0;  // Each gives ids new meanings.
  const void* id_counter_ = &detail::id_counter;
  ThreadPool* thread_pool_ = nullptr;
  Commands commands_{*this};
};

/// Forbids structural changes to a world, if one is given, for as long as it lives.
class StructureLock {
 public:
  explicit StructureLock(const World* world) : world_(world) {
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
  const World* world_;
};

}  // namespace shardwake::ecs
