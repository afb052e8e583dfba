// A `SystemInfo` is what the compiler can tell about a function or a lambda. A `System` is one of those in
// one world, with the state behind each of its parameters.
#pragma once

#include "ecs/schedule/params.hpp"

namespace shardwake::ecs {

/// A tick's system that returns this only derives values from others, as `propagate` does. So the app also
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

struct SystemInfo {
  const char* name;
  std::span<const ParamInfo> params;
  bool (*call)(const Argument* arguments);  // Gives a condition's answer. A lambda is its own last argument.
  bool runs_after_entering = false;
};

/// The name of something that one of them writes and the other uses, or null. Two queries do not conflict if
/// one requires a component that the other excludes.
const char* find_conflict(const SystemInfo& first, const SystemInfo& second);

namespace detail {

template <class Result, class... Params>
struct Signature {
  static constexpr std::array<ParamInfo, sizeof...(Params)> params{Param<Params>::info...};
  static constexpr bool runs_after_entering = std::is_same_v<Result, RunsAfterEntering>;
  using Indices = std::index_sequence_for<Params...>;

  template <size_t... Index>
  [[gnu::always_inline]] static bool call(auto&& function, [[maybe_unused]] const Argument* arguments,
                                          std::index_sequence<Index...> /*indices*/) {
    if constexpr (std::is_void_v<Result> || runs_after_entering) {
      function(Param<Params>::unpack(arguments[Index])...);
      return true;
    } else {
      return function(Param<Params>::unpack(arguments[Index])...);
    }
  }

  template <auto Function>
  static bool call_function(const Argument* arguments) {
    return call(Function, arguments, Indices());
  }

  template <class Lambda>
  static bool call_lambda(const Argument* arguments) {
    return call(*static_cast<Lambda*>(arguments[params.size()].data), arguments, Indices());
  }
};

template <class Result, class... Params>
Signature<Result, Params...> signature_of(Result (*)(Params...));
template <class Result, class Lambda, class... Params>
Signature<Result, Params...> signature_of(Result (Lambda::*)(Params...) const);
template <class Result, class Lambda, class... Params>
Signature<Result, Params...> signature_of(Result (Lambda::*)(Params...));
template <class Lambda>
auto signature_of(const Lambda&) -> decltype(signature_of(&Lambda::operator()));

template <class Lambda, class Of = decltype(signature_of(std::declval<Lambda>()))>
inline constexpr SystemInfo lambda_info{"a lambda", Of::params, Of::template call_lambda<Lambda>,
                                        Of::runs_after_entering};

/// What a `System` is made from.
struct SystemSource {
  const SystemInfo* info;
  const char* name = info->name;
  Box lambda{nullptr, nullptr};
  bool captures = false;
};

template <class Lambda>
SystemSource source_of(Lambda lambda, const char* name = "a lambda") {
  static_assert(requires { signature_of(lambda); }, "a system must name its parameters' types, without auto");
  return {&lambda_info<Lambda>, name, make_box<Lambda>(std::move(lambda)),
          !std::is_empty_v<Lambda> && !std::is_pointer_v<Lambda>};
}

template <class Lambda>
SystemSource source_of(NamedSystem<Lambda> named) {
  return source_of(std::move(named.function), named.name);
}

}  // namespace detail

template <auto Function, class Of = decltype(detail::signature_of(Function))>
inline constexpr SystemInfo system_info{value_name<Function>, Of::params,
                                        Of::template call_function<Function>, Of::runs_after_entering};

class System {
 public:
  System(World& world, detail::SystemSource source);

  const SystemInfo& info() const { return info_; }
  bool takes(ParamInfo::Kind kind) const;

  /// Equal for the same function or lambda in any app.
  const SystemInfo* identity() const { return source_.info; }

  /// What a lambda captures is out of the schedule's sight, so it must run alone.
  bool captures() const { return source_.captures; }

  /// A run has three steps, so that several systems can take the middle one at the same time.
  void prepare();
  bool call() const { return info_.call(arguments_.data()); }
  void finish() {
    if (!world_->commands().empty()) world_->commands().apply();
  }

  /// All three. Returns a condition's answer.
  bool run();

  /// In place of a run. The events that it would have read are dropped, while changes wait for it.
  void skip();

  /// What it carries from run to run, but for a lambda's captures.
  void write_state(detail::SnapshotData& out) const;
  void read_state(detail::SnapshotReader& in);

  /// Changes after `tick` will be new to it.
  void set_last_run(ChangeTick tick);

 private:
  friend class SaveFormat;

  struct Reader {
    EventQueue* queue;
    uint32_t number;
    Argument* argument;
  };

  /// A resource or a local. Its column stays where it is, with a row or without.
  struct Value {
    const ParamInfo* param;
    Argument* argument;
    Column* column;  // Null until a resource has been found.
  };

  void bind(Value& value);

  World* world_;
  detail::SystemSource source_;
  SystemInfo info_;
  detail::Array<Argument> arguments_;
  detail::StableList<QueryState> queries_;
  detail::Array<Reader> readers_;
  detail::Array<Value> values_;
  detail::StableList<Column> locals_;
  ChangeTick last_run_ = 0;
};

}  // namespace shardwake::ecs
