// What is inside a snapshot. Only the library includes this.
#pragma once

#include <vector>

#include "ecs/system.hpp"
#include "ecs/world.hpp"

namespace shardwake::ecs {

struct Snapshot::State {
  struct Rows {
    std::vector<const TypeInfo*> types;
    std::vector<Entity> entities;
    std::vector<Column> columns;
  };

  struct Ticks {
    TypeId type;
    Vector<ChangeTicks> by_entity;
  };

  Entities entities;
  std::vector<Rows> tables;  // The occupied ones, in order.
  std::vector<SparseSet> sparse_sets;
  std::vector<Column> resources;
  detail::Directory names;
  detail::Directory groups;
  std::vector<Ticks> ticks;
  ChangeTick clock = 0;

  // Only in an app's snapshot.
  std::vector<System::Memory> systems;
  std::vector<EventQueue::Memory> events;
  std::vector<uint8_t> active_sets;
  uint64_t ticks_run = 0;
  bool started = false;
};

}  // namespace shardwake::ecs
