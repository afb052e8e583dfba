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
  /// What a system carries from turn to turn, for snapshots.
  struct Memory {
    const SystemInfo* system;
    ChangeTick last_turn;
    std::vector<uint32_t> unread;
    std::vector<Column> locals;
  };

  System(World& world, const SystemInfo& info);

  const SystemInfo& info() const { return *info_; }
  bool takes(ParamInfo::Kind kind) const;

  /// A turn has three steps, so that several systems can take the middle one at the same time.
  void prepare();
  bool call() const { return info_->call(arguments_.data()); }
  void finish() { world_->commands().apply(); }

  /// All three. Returns a condition's answer.
  bool run();

  /// Passes up a turn. The events that it would have read are dropped, while changes wait for it.
  void skip();

  Memory save() const;
  void restore(const Memory& memory);

  /// After a restore that it had no part in: every component is new to it, and every event is old.
  void forget();

 private:
  struct Binding {
    std::unique_ptr<QueryState> query;
    EventQueue* events = nullptr;  // Only a reader's.
    uint32_t reader = 0;
  };

  void set_last_turn(ChangeTick tick);

  World* world_;
  const SystemInfo* info_;
  std::vector<Argument> arguments_;
  std::vector<Binding> bindings_;
  std::vector<Column> locals_;
  ChangeTick last_turn_ = 0;
};

}  // namespace shardwake::ecs
