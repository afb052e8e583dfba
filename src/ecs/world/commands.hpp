// Structural changes, written down now and made later, when nothing is iterating. A system's commands are
// applied in order as soon as it returns. One aimed at an entity that has died by then is skipped.
#pragma once

#include "ecs/storage/column.hpp"

namespace shardwake::ecs {

template <class... Terms>
class Query;
class World;

class Commands {
 public:
  /// A queue of your own must not outlive its world. A restore cancels what it holds.
  explicit Commands(World& world);
  Commands(const Commands&) = delete;
  Commands& operator=(const Commands&) = delete;
  ~Commands();

  /// The id is final at once: it can be stored, or given to other commands.
  template <class... Parts>
  Entity spawn(Parts... parts) {
    return spawn_bundle(detail::BundleOf<Parts...>(parts...).erased());
  }

  template <class... Parts>
  void insert(Entity entity, Parts... parts) {
    push(Action::Insert, entity, detail::BundleOf<Parts...>(parts...).erased());
  }

  template <class... Ts>
  void remove(Entity entity) {
    push(Action::Remove, entity, {detail::types_in<Ts...>, nullptr});
  }

  void despawn(Entity entity);

  /// Despawns what the query matches by the time that this is applied.
  template <class... Terms>
  void despawn_all(Query<Terms...> query) {
    run([query](auto& world) { world.despawn_all(query); });
  }

  /// Queues `function(World&)`, for anything else.
  template <class Function>
  void run(Function function) {
    static constexpr std::array types{&opaque_type_info<Function>};
    void* value = &function;
    push(Action::Run, {}, {types, &value});
    queue_[queue_.size() - 1].run = [](void* stored, World& world) {
      (*static_cast<Function*>(stored))(world);
    };
  }

  bool empty() const { return queue_.empty(); }

  /// Makes the changes, and any that they queue in turn.
  void apply();

  /// Drops the changes and destroys their values.
  void discard();

 private:
  friend class World;

  enum class Action : uint8_t { None, Spawn, Insert, Remove, Despawn, Run };

  struct Command {
    Action action;
    uint32_t restores;  // The world's count, when it was queued.
    Entity entity;      // Of a spawn, a reserved id until the world takes it.
    Bundle bundle;
    void (*run)(void* function, World& world) = nullptr;
  };

  Entity spawn_bundle(const Bundle& bundle);
  void push(Action action, Entity entity, const Bundle& bundle);
  void execute(uint32_t index);
  void drop(const Command& command);
  void shrink_to_fit();
  void* allocate(size_t size, size_t alignment);

  World* world_;
  detail::Array<Command> queue_;

  bool applying_ = false;

  // Values wait in pages, which never move and are kept for the next use.
  detail::Array<std::span<std::byte>> pages_;
  uint32_t page_ = 0;
  size_t page_used_ = 0;
};

}  // namespace shardwake::ecs
