// A system is a plain function or a lambda, and its parameters say all that it uses:
//
//   Query<...>           entities          Commands&        deferred structural changes
//   Res<T>, ResMut<T>    a resource        EventReader<E>   the events since its last turn
//   Local<T>             its own value     EventWriter<E>   sends events
//   Removed<T>           the entities that have lost a T since its last turn
//   const World&         reads anything    World&           anything at all, so it takes no query beside it
//
// At compile time these become a constant `SystemInfo` and one small function that unpacks the arguments.
#pragma once

#include <utility>

#include "ecs/query.hpp"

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

}  // namespace detail

template <class T>
struct Res : detail::Pointer<const T> {
  using detail::Pointer<const T>::Pointer;
};

template <class T>
struct ResMut : detail::Pointer<T> {
  using detail::Pointer<T>::Pointer;
};

/// Starts as `T{}` and lasts from turn to turn. It is in the app's snapshots, unless the system is per-frame.
template <class T>
struct Local : detail::Pointer<T> {
  using detail::Pointer<T>::Pointer;
};

namespace detail {

template <class T>
struct Loss : Entity {
  friend ECS_REFLECT(Loss, index, generation);
};

}  // namespace detail

/// The entities that have lost a `T` since the system's last turn, by removal or by dying, oldest first.
/// These are events, and are kept and dropped like any other.
template <class T>
class Removed : public EventReader<detail::Loss<T>> {
 public:
  using EventReader<detail::Loss<T>>::EventReader;

  /// Has a world send them from now on.
  static void watch(void* world) {
    static_cast<World*>(world)->add_loss_hook(
        type_info<T>, [](World& in, Entity entity) { in.send(detail::Loss<T>{entity}); });
  }
};

/// A tick's system that returns this only works things out from others, as `propagate` does. So the app also
/// runs it after `Startup` and after each change of state, whatever its conditions say.
struct RunsAfterEntering {};

/// Gives a lambda a name, for errors and tools: `NamedSystem{"fire", [&](Commands&) {...}}`.
template <class Function>
struct NamedSystem {
  const char* name;
  Function function;
};

template <class Function>
NamedSystem(const char*, Function) -> NamedSystem<Function>;

struct ParamInfo {
  enum class Kind : uint8_t { Query, Resource, Events, Local, Commands, World };

  Kind kind;
  bool writes = false;
  const TypeInfo* type = nullptr;
  std::span<const TermInfo> terms{};
  void (*construct)(void* at) = nullptr;  // Makes a local. For events, readies the world to send them.
};

/// A parameter's value for one turn, with its type erased.
struct Argument {
  void* data = nullptr;
  uint32_t count = 0;  // Of a reader's events.
};

struct SystemInfo {
  const char* name;
  std::span<const ParamInfo> params;
  bool (*call)(const Argument* arguments);  // Gives a condition's answer. A lambda is its own last argument.
  bool runs_after_entering = false;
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

template <class T>
struct Param<Local<T>> : ParamFrom<Local<T>, T> {
  static constexpr ParamInfo info{
      ParamInfo::Kind::Local, false, &local_info<T>, {}, [](void* at) { new (at) T{}; }};
};

template <class T>
struct Param<Removed<T>> {
  static constexpr ParamInfo info{
      ParamInfo::Kind::Events, false, &event_info<Loss<T>>, {}, Removed<T>::watch};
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

template <class... Params>
inline constexpr std::array<ParamInfo, sizeof...(Params)> param_infos{Param<Params>::info...};

template <class Result>
inline constexpr bool is_silent = std::is_void_v<Result> || std::is_same_v<Result, RunsAfterEntering>;

template <auto Function, class Result, class... Params, size_t... Index>
constexpr SystemInfo describe_system(Result (*)(Params...), std::index_sequence<Index...> /*indices*/) {
  return {value_name<Function>, param_infos<Params...>,
          []([[maybe_unused]] const Argument* arguments) {
            if constexpr (is_silent<Result>) {
              Function(Param<Params>::unpack(arguments[Index])...);
              return true;
            } else {
              return Function(Param<Params>::unpack(arguments[Index])...);
            }
          },
          std::is_same_v<Result, RunsAfterEntering>};
}

template <class Result, class... Params>
std::index_sequence_for<Params...> param_indices(Result (*)(Params...));

template <class Result, class Lambda, class... Params>
auto signature_of(Result (Lambda::*)(Params...) const) -> Result (*)(Params...);
template <class Result, class Lambda, class... Params>
auto signature_of(Result (Lambda::*)(Params...)) -> Result (*)(Params...);

template <class Lambda, class Result, class... Params, size_t... Index>
constexpr SystemInfo describe_lambda(Result (*)(Params...), std::index_sequence<Index...> /*indices*/) {
  return {"a lambda", param_infos<Params...>,
          [](const Argument* arguments) {
            Lambda& lambda = *static_cast<Lambda*>(arguments[sizeof...(Params)].data);
            if constexpr (is_silent<Result>) {
              lambda(Param<Params>::unpack(arguments[Index])...);
              return true;
            } else {
              return lambda(Param<Params>::unpack(arguments[Index])...);
            }
          },
          std::is_same_v<Result, RunsAfterEntering>};
}

template <class Lambda>
inline constexpr SystemInfo lambda_info = [] {
  constexpr auto signature = [] {
    if constexpr (std::is_pointer_v<Lambda>) {
      return Lambda{};
    } else {
      static_assert(
          requires { &Lambda::operator(); }, "a system must name its parameters' types, without auto");
      return decltype(signature_of(&Lambda::operator())){};
    }
  }();
  return describe_lambda<Lambda>(signature, decltype(param_indices(signature)){});
}();

/// A system that is an object.
struct Closure {
  const SystemInfo* info;
  const char* name;
  Boxed object;
  bool captures;
};

template <class Lambda>
Closure closure_of(NamedSystem<Lambda> named) {
  return {&lambda_info<Lambda>, named.name, box(std::move(named.function)),
          !std::is_empty_v<Lambda> && !std::is_pointer_v<Lambda>};
}

template <class Lambda>
Closure closure_of(Lambda lambda) {
  return closure_of(NamedSystem{lambda_info<Lambda>.name, std::move(lambda)});
}

}  // namespace detail

template <auto Function>
inline constexpr SystemInfo system_info =
    detail::describe_system<Function>(Function, decltype(detail::param_indices(Function)){});

}  // namespace shardwake::ecs
