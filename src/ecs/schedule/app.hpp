// An app is a world and the schedules that run on it, put together by plugins. It has no clock or loop of its
// own: its owner calls `tick` at a fixed rate and `frame` as often as it draws.
//
// If per-frame systems write only transient resources, an app gives the same results
// and takes the same snapshots with or without them.
#pragma once

#include "ecs/schedule/state.hpp"

namespace shardwake::ecs {

enum class Schedule : uint8_t { Startup, Tick, Frame, Shutdown };

/// Adds constraints to a set, or to the systems of one `add_systems` call.
class SetConfig {
 public:
  SetConfig(World& world, SystemSet& set) : world_(&world), set_(&set) {}

  SetConfig before(Label set) const;
  SetConfig after(Label set) const;

  template <auto Function>
  SetConfig before() const {
    return before({value_name<Function>, 0});
  }

  template <auto Function>
  SetConfig after() const {
    return after({value_name<Function>, 0});
  }

  /// Asked once each run, just before the first of the systems.
  template <auto Condition>
  SetConfig run_if() const {
    return add(set_->conditions, system_info<Condition>);
  }

  /// Runs before the systems' first run, and whenever they are switched on again.
  template <auto Function>
  SetConfig set_up() const {
    return add(set_->set_ups, system_info<Function>);
  }

  /// Runs when the last of the systems is switched off, or at shutdown.
  template <auto Function>
  SetConfig tear_down() const {
    return add(set_->tear_downs, system_info<Function>);
  }

  // The same three, for lambdas.

  SetConfig run_if(auto condition) const {
    return add(set_->conditions, detail::source_of(std::move(condition)));
  }
  SetConfig set_up(auto function) const { return add(set_->set_ups, detail::source_of(std::move(function))); }
  SetConfig tear_down(auto function) const {
    return add(set_->tear_downs, detail::source_of(std::move(function)));
  }

 private:
  friend class App;

  SetConfig add(detail::StableList<System>& systems, detail::SystemSource source) const;
  SetConfig add(detail::StableList<System>& systems, const SystemInfo& info) const;

  World* world_;
  SystemSet* set_;
};

class App {
 public:
  /// A build without threads ignores `threads`. The results are the same for any number.
  explicit App(int threads = 1, Allocator allocator = {});
  App(const App&) = delete;
  App& operator=(const App&) = delete;
  ~App();

  World& world() { return world_; }
  const World& world() const { return world_; }

  /// A plugin is a function that adds one feature. Adding it a second time does nothing.
  App& add_plugin(void (*plugin)(App&));

  template <class T>
  T& insert_resource(T value) {
    return world_.insert_resource(std::move(value));
  }

  template <class T>
  T& insert_transient(T value) {
    return world_.insert_transient(std::move(value));
  }

  /// Declares sets, named by enumerators, that run one after another.
  template <auto... Sets>
  void add_sets(Label schedule, Order order = Order::AsAdded) {
    add_sets(schedule, order, {{Sets, value_name<Sets>}...});
  }

  SetConfig configure_set(Label label);

  /// Adds systems that run one after another, to a set or straight to a schedule.
  template <auto... Functions>
  SetConfig add_systems(Label where) {
    return add_systems(where, {&system_info<Functions>...});
  }

  /// The same for lambdas, each of which may be a `NamedSystem`. What they capture is in no snapshot.
  template <class... Lambdas>
    requires(sizeof...(Lambdas) > 0)
  SetConfig add_systems(Label where, Lambdas... lambdas) {
    const SetConfig config = add_systems(where, {});
    (schedule_to_change(where).systems_.emplace_back(world_, detail::source_of(std::move(lambdas)),
                                                     *config.set_),
     ...);
    return config;
  }

  template <class Enum>
  void add_state(Enum initial) {
    insert_resource(State<Enum>{initial});
    states_.emplace_back(+[](App& app, bool first) {
      const auto state = [&app]() -> State<Enum>& { return app.world_.resource<State<Enum>>(); };
      if (!first) {
        if (!state().next) return false;
        const Enum next = *std::exchange(state().next, std::nullopt);
        app.run(on_exit(state().current));
        state().current = next;
      }
      app.run(on_enter(state().current));
      return true;
    });
  }

  /// Runs `Startup` and enters each state. The first tick or frame does so if it has not been done.
  void startup();
  void tick();
  void frame();

  /// Runs the tear-downs and `Shutdown`. The destructor does so if the app was started.
  void shutdown();

  template <auto Function>
  void set_enabled(bool enabled) {
    set_enabled(value_name<Function>, enabled);
  }

  /// The world, and what all but the per-frame systems remember: locals, unread events and seen changes.
  Snapshot snapshot() const;

  /// Reuses the memory of `into`. Once that has held a state as large, neither this nor `restore` allocates.
  void snapshot(Snapshot& into) const;

  /// Per-frame systems keep their locals, get none of the old events, and see every component as added.
  void restore(const Snapshot& snapshot);

  // For tools.

  /// In the order that they run.
  std::span<ScheduledSystem* const> systems(Label schedule) { return find_or_add(schedule).sorted(); }

  /// While there is a clock, each system's run is timed.
  void set_clock(SystemSchedule::Clock clock) { clock_ = clock; }

 private:
  friend class SaveFormat;

  struct NamedSet {
    Label label;
    const char* name;
  };

  /// Makes the change that was asked for, or the `first` entry. Returns whether there was one.
  using StateDriver = bool (*)(App& app, bool first);

  void add_sets(Label label, Order order, std::initializer_list<NamedSet> sets);
  SetConfig add_systems(Label where, std::initializer_list<const SystemInfo*> systems);
  void set_enabled(const char* name, bool enabled);
  SystemSchedule& find_or_add(Label label);

  /// The schedule with that label or that set, which will then be sorted again.
  SystemSchedule& schedule_to_change(Label where);
  void run(Label label);
  void change_states(bool first);

  /// The sets and systems of every schedule but `Frame`. Valid until the next call.
  struct Stateful {
    detail::Array<SystemSet*> sets;
    detail::Array<System*> systems;
  };
  const Stateful& stateful() const;

  World world_;
  detail::Box thread_pool_{nullptr, nullptr};
  detail::StableList<SystemSchedule> schedules_;
  detail::Array<void (*)(App&)> plugins_;
  detail::StableList<StateDriver> states_;
  mutable Stateful stateful_;  // Kept only for its memory.
  SystemSchedule::Clock clock_ = nullptr;
  uint64_t ticks_run_ = 0;
  uint64_t frames_run_ = 0;
  bool started_ = false;
};

}  // namespace shardwake::ecs
