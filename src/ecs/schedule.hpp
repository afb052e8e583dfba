// A schedule is systems and the constraints on their order. It sorts them into one line, and its result is
// always that of running the line from start to end, with each system's commands applied before the next.
// Threads only overlap neighbours that could not tell the difference.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "ecs/system.hpp"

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
  enum class Edge : uint8_t { None, Enter, Exit } edge = Edge::None;
};

/// How a set orders the systems that are added to it by separate calls.
enum class Order : uint8_t {
  AsAdded,  // One after another, so that plugins need not name each other's systems.
  Free,     // Only as `before` and `after` say. A conflict that is left open is an error.
};

/// Systems that share constraints and conditions: a named set, or those of one `add_systems` call.
struct SystemSet {
  std::optional<Label> label;
  const char* name = "";
  Order order = Order::AsAdded;
  SystemSet* parent = nullptr;
  std::vector<Label> before;
  std::vector<Label> after;
  std::vector<System> conditions;
  std::vector<System> set_ups;
  std::vector<System> tear_downs;

  uint32_t index = 0;
  std::optional<bool> allowed;  // What the conditions said in this run.
  bool active = false;          // Set up, and not yet torn down.
};

struct ScheduledSystem {
  System system;
  SystemSet* set;
  bool enabled = true;
  bool joins_previous = false;  // May run at the same time as those before it, back to the last that may not.
  double seconds = 0;           // Of its last turn, while a clock is given.
};

class SystemSchedule {
 public:
  /// Seconds since any fixed moment.
  using Clock = double (*)();

  SystemSchedule(World& world, Label label) : world_(&world), label_(label) {}

  Label label() const { return label_; }
  SystemSet& add_set(SystemSet* parent);
  SystemSet* find_set(Label label) const;
  void add_system(SystemSet& set, System system);
  void add_system(SystemSet& set, const SystemInfo& info) { add_system(set, System(*world_, info)); }

  /// Call after changing a set.
  void invalidate() { sorted_ = false; }

  /// The systems in the order that they run. Reports a cycle, an unknown label or an ambiguity. Those added
  /// during a run join when it is over.
  std::span<ScheduledSystem* const> line();

  void run(Clock clock);

  /// Runs the set-ups of sets that have a system switched on, and the tear-downs of those that no longer do.
  void update_lifecycles(bool running);

  /// Every system, condition, set-up and tear-down, in the order that they were added.
  const std::vector<System*>& all_systems() const;
  std::span<const std::unique_ptr<SystemSet>> sets() const { return sets_; }

 private:
  class Graph;
  class Running;

  void plan_batches();
  bool admit(ScheduledSystem& entry);
  void run_batch(Clock clock);

  World* world_;
  Label label_;
  std::vector<std::unique_ptr<SystemSet>> sets_;
  std::vector<std::unique_ptr<ScheduledSystem>> systems_;
  std::vector<ScheduledSystem*> line_;
  std::vector<ScheduledSystem*> batch_;
  mutable std::vector<System*> all_;  // Kept only for its memory.
  bool sorted_ = true;
  bool running_ = false;
};

}  // namespace shardwake::ecs
