// One system in one world: the state behind each of its parameters, and what it may run beside.
#pragma once

#include <memory>
#include <vector>

#include "ecs/params.hpp"

namespace shardwake::ecs {

/// The name of something that one of them writes and the other uses, or null. Two queries do not conflict if
/// one requires a component that the other excludes.
const char* find_conflict(const SystemInfo& first, const SystemInfo& second);

class System {
 public:
  System(World& world, const SystemInfo& info) : System(world, {&info, info.name, {}, false}) {}
  System(World& world, detail::Closure closure);

  const SystemInfo& info() const { return info_; }
  bool takes(ParamInfo::Kind kind) const;

  /// Equal for the same function or lambda in any app.
  const SystemInfo* identity() const { return closure_.info; }

  /// What a lambda captures is out of the schedule's sight, so it must run alone.
  bool captures() const { return closure_.captures; }

  /// A turn has three steps, so that several systems can take the middle one at the same time.
  void prepare();
  bool call() const { return info_.call(arguments_.data()); }
  void finish() {
    if (!world_->commands().empty()) world_->commands().apply();
  }

  /// All three. Returns a condition's answer.
  bool run();

  /// Passes up a turn. The events that it would have read are dropped, while changes wait for it.
  void skip();

  /// What it carries from turn to turn, but for a lambda's captures.
  void save(Snapshot::State& saved) const;
  void restore(detail::SnapshotReader& reader);

  /// After a restore that it had no part in: every component is new to it, and every event is old.
  void forget();

 private:
  friend class SaveFormat;

  struct Binding {
    std::unique_ptr<QueryState> query;
    EventQueue* events = nullptr;      // Only a reader's.
    const Column* resource = nullptr;  // Once it has been found. It stays where it is, with a row or without.
    uint32_t index = 0;                // Of the reader, or of the local.
  };

  void set_last_turn(ChangeTick tick);

  World* world_;
  SystemInfo info_;
  detail::Closure closure_;
  std::vector<Argument> arguments_;
  std::vector<Binding> bindings_;
  std::vector<Column> locals_;
  ChangeTick last_turn_ = 0;
};

}  // namespace shardwake::ecs
