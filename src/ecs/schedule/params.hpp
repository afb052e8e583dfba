// A system is a plain function or a lambda, and its parameters say all that it uses:
//
//   Query<...>           entities          Commands&        deferred structural changes
//   Res<T>, ResMut<T>    a resource        EventReader<E>   the events since it last ran
//   Local<T>             its own value     EventWriter<E>   sends events
//   Removed<T>           the entities that have lost a T since it last ran
//   const World&         reads anything    World&           anything at all, so it takes no query beside it
//
// At compile time each becomes a constant `ParamInfo`, and a function that makes it from an `Argument`.
#pragma once

#include "ecs/query/query.hpp"

namespace shardwake::ecs {
namespace detail {

template <class T>
class Pointer {
 public:
  explicit Pointer(T& value) : value_(&value) {}

  T& operator*() const { return *value_; }
  T* operator->() const { return value_; }

 private:
  T* value_;
};

/// The event behind `Removed<T>`. Saves know it by this name.
template <class T>
struct Loss : Entity {
  friend ECS_REFLECT(Loss, index, generation);
};

}  // namespace detail

template <class T>
struct Res : detail::Pointer<const T> {
  using detail::Pointer<const T>::Pointer;
};

template <class T>
struct ResMut : detail::Pointer<T> {
  using detail::Pointer<T>::Pointer;
};

/// Starts as `T{}` and lasts from run to run. It is in the app's snapshots, unless the system is per-frame.
template <class T>
struct Local : detail::Pointer<T> {
  using detail::Pointer<T>::Pointer;
};

template <class E>
class EventWriter {
 public:
  explicit EventWriter(EventQueue& queue) : queue_(&queue) {}

  void send(E event) const { queue_->send(&event); }

 private:
  EventQueue* queue_;
};

/// The events sent since the system last ran, oldest first. They count as read whether or not it looks.
template <class E>
class EventReader {
 public:
  explicit EventReader(const void* first, uint32_t count)
      : first_(static_cast<const E*>(first)), count_(count) {}

  const E* begin() const { return first_; }
  const E* end() const { return first_ + count_; }
  size_t size() const { return count_; }
  bool empty() const { return count_ == 0; }

 private:
  const E* first_;
  uint32_t count_;
};

/// The entities that have lost a `T` since the system last ran, by removal or by dying, oldest first.
/// These are events, and are kept and dropped like any other.
template <class T>
struct Removed : EventReader<detail::Loss<T>> {
  using EventReader<detail::Loss<T>>::EventReader;

  /// Has a world send them from now on.
  static void subscribe(void* world) {
    const auto send = [](World& in, Entity entity) { in.send(detail::Loss<T>{entity}); };
    static_cast<World*>(world)->add_hook(World::HookKind::Loss, type_info<T>, send);
  }
};

struct ParamInfo {
  enum class Kind : uint8_t { Query, Resource, Events, Local, Commands, World };

  Kind kind;
  bool writes = false;
  const TypeInfo* type = nullptr;
  std::span<const TermInfo> terms{};
  void (*construct)(void* at) = nullptr;  // Makes a local. For events, readies the world to send them.
};

/// A parameter's value for one run, with its type erased.
struct Argument {
  void* data = nullptr;
  uint32_t count = 0;  // Of a reader's events.
};

namespace detail {

template <class P>
struct Param {
  static_assert(sizeof(P) == 0, "not a system parameter: see params.hpp");
};

/// For a parameter that is made from a reference to its `Source`.
template <class P, class Source>
struct ParamFrom {
  static P unpack(Argument argument) { return P(*static_cast<Source*>(argument.data)); }
};

/// A resource is only named here: how to copy it is settled by whoever inserts it.
template <class T>
inline constexpr TypeInfo name_info{type_name<T>, &assigned_id<T>, 0, 1, Storage::Table, false, true};

/// A local stays where it is made, so it need not be movable.
template <class T>
inline constexpr TypeInfo local_info = [] {
  if constexpr (Marker<T> || std::is_move_constructible_v<T>) {
    return type_info<T>;
  } else {
    TypeInfo info{type_name<T>, &assigned_id<T>, sizeof(T), alignof(T), Storage::Table, false, false};
    info.destroy = [](void* value) { static_cast<T*>(value)->~T(); };
    return info;
  }
}();

template <class... Terms>
struct Param<Query<Terms...>> : ParamFrom<Query<Terms...>, QueryState> {
  static constexpr ParamInfo info{ParamInfo::Kind::Query, !Query<Terms...>::read_only, nullptr,
                                  Query<Terms...>::terms};
};

template <class T>
struct Param<Res<T>> : ParamFrom<Res<T>, const T> {
  static constexpr ParamInfo info{ParamInfo::Kind::Resource, false, &name_info<T>};
};

template <class T>
struct Param<ResMut<T>> : ParamFrom<ResMut<T>, T> {
  static constexpr ParamInfo info{ParamInfo::Kind::Resource, true, &name_info<T>};
};

template <class T>
struct Param<Local<T>> : ParamFrom<Local<T>, T> {
  static constexpr ParamInfo info{
      ParamInfo::Kind::Local, false, &local_info<T>, {}, [](void* at) { new (at) T{}; }};
};

template <class T>
struct Param<Removed<T>> {
  static constexpr ParamInfo info{
      ParamInfo::Kind::Events, false, &event_info<Loss<T>>, {}, Removed<T>::subscribe};
  static Removed<T> unpack(Argument argument) { return Removed<T>(argument.data, argument.count); }
};

template <class E>
struct Param<EventReader<E>> {
  static constexpr ParamInfo info{ParamInfo::Kind::Events, false, &event_info<E>};
  static EventReader<E> unpack(Argument argument) { return EventReader<E>(argument.data, argument.count); }
};

template <class E>
struct Param<EventWriter<E>> : ParamFrom<EventWriter<E>, EventQueue> {
  static constexpr ParamInfo info{ParamInfo::Kind::Events, true, &event_info<E>};
};

template <>
struct Param<Commands&> : ParamFrom<Commands&, Commands> {
  static constexpr ParamInfo info{ParamInfo::Kind::Commands};
};

template <>
struct Param<World&> : ParamFrom<World&, World> {
  static constexpr ParamInfo info{ParamInfo::Kind::World, true};
};

template <>
struct Param<const World&> : ParamFrom<const World&, const World> {
  static constexpr ParamInfo info{ParamInfo::Kind::World};
};

template <class P>
struct Param<const P&> : Param<P> {};

}  // namespace detail
}  // namespace shardwake::ecs
