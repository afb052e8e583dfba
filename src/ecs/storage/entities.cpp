#include "ecs/storage/entities.hpp"

namespace shardwake::ecs {

void Entities::reserve(std::span<Entity> entities) {
  size_t next = 0;
  while (next < entities.size() && counters_.first_free != none) entities[next++] = reserve();
  uint32_t issued = counters_.issued;
  for (Entity& entity : entities.subspan(next)) entity = {issued++, 1};
  counters_.issued = issued;
}

void Entities::place(std::span<const Entity> entities, uint32_t table, uint32_t first_row) {
  // New slots come in order at the end. They need no initialising if these ids take them all.
  const uint32_t missing = counters_.issued - slots_.size();
  if (missing > 0 && missing <= entities.size() && entities.last(missing).front().index == slots_.size() &&
      entities.back().index == counters_.issued - 1)
    slots_.extend(missing);
  if (entities.back().index >= slots_.size()) add_slots();
  Slot* slots = slots_.data();
  for (const Entity entity : entities) slots[entity.index] = {entity.generation, table, first_row++};
}

void Entities::release(std::span<const Entity> entities) {
  uint32_t first_free = counters_.first_free;
  for (const Entity entity : entities) {
    if (entity.index >= slots_.size()) add_slots();
    Slot& slot = slots_[entity.index];
    if (entity.generation == counters_.last_generation) {  // Wrapping would revive the oldest ids.
      slot = {entity.generation};
    } else {
      slot = {entity.generation + 1, none, std::exchange(first_free, entity.index)};
    }
  }
  counters_.first_free = first_free;
}

}  // namespace shardwake::ecs
