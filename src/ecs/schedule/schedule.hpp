// A schedule is systems and the constraints on their order. It sorts them into one sequence, and its result
// is always that of running them one by one, with each system's commands applied before the next. Threads
// only overlap neighbours that could not tell the difference.
#pragma once

#include "ecs/schedule/system.hpp"

namespace shardwake::ecs {

/// Names a set or a schedule. Any value of any enum is a label.
struct Label {
  template <class Enum>
    requires std::is_enum_v<Enum>
  constexpr Label(Enum enumerator)  // NOLINT(google-explicit-constructor)
      : family(type_name<Enum>), value(static_cast<int>(enumerator)) {}
  constexpr Label(const char* label_family, int label_value) : family(label_family), value(label_value) {}

  bool operator==(const Label&) const = default;

  const char* family;  // Compared by address.
  int value;
  enum class Transition : uint8_t { None, Enter, Exit } transition = Transition::None;
};

/// How a set orders the systems that are added to it by separate calls.
enum class Order : uint8_t {
  AsAdded,  // One after another, so that plugins need not name each other's systems.
  Free,     // Only as `before` and `after` say. A conflict that is left open is an error.
};

/// Systems that share constraints and conditions: a named set, or those of one `add_systems` call.
struct SystemSet {
  SystemSet(SystemSet* outer, uint32_t number) : parent(outer), index(number) {}

  SystemSet* parent;
  uint32_t index;
  Label label{nullptr, 0};
  const char* name = "";
  Order order = Order::AsAdded;
  detail::Array<Label> before;
  detail::Array<Label> after;
  detail::StableList<System> conditions;
  detail::StableList<System> set_ups;
  detail::StableList<System> tear_downs;

  std::optional<bool> allowed;  // What the conditions said in this run.
  bool active = false;          // Set up, and not yet torn down.
};

struct ScheduledSystem {
  ScheduledSystem(World& world, detail::SystemSource source, SystemSet& in)
      : system(world, std::move(source)), set(&in) {}

  System system;
  SystemSet* set;
  bool enabled = true;
  bool joins_previous = false;  // May run at the same time as those before it, back to the last that may not.
  double seconds = 0;           // Of its last run, while a clock is given.
};

class SystemSchedule {
 public:
  /// Seconds since any fixed moment.
  using Clock = double (*)();

  SystemSchedule(World& world, Label label) : world_(&world), label_(label) {}

  SystemSet* find_set(Label label) const;

  /// The systems in the order that they run. Reports a cycle, an unknown label or an ambiguity. Those added
  /// during a run join when it is over.
  std::span<ScheduledSystem* const> sorted();

  void run(Clock clock);

  /// Runs the set-ups of sets that have a system switched on, and the tear-downs of those that no longer do.
  void update_lifecycles(bool running);

  /// Appends every system, condition, set-up and tear-down, in the order that they were added.
  void list_systems(detail::Array<System*>& list) const;

 private:
  friend class App;
  class Graph;

  void plan_batches();
  void run_batch(Clock clock);

  World* world_;
  Label label_;
  detail::StableList<SystemSet> sets_;
  detail::StableList<ScheduledSystem> systems_;
  detail::Array<ScheduledSystem*> sorted_;
  detail::Array<ScheduledSystem*> batch_;
  bool needs_sorting_ = false;
  uint32_t running_ = 0;
};

}  // namespace shardwake::ecs
