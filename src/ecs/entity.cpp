#include "ecs/entity.hpp"

namespace shardwake::ecs {

std::string to_string(Entity entity) {
  return std::to_string(entity.index) + 'v' + std::to_string(entity.generation);
}

bool Entities::is_among_next(Entity entity, uint32_t count) const {
  for (uint32_t index = counters_.first_free; index != none && count > 0; index = slots_[index].row, --count)
    if (entity == Entity{index, slots_[index].generation}) return true;
  return entity.generation == 1 && entity.index >= counters_.issued &&
         entity.index - counters_.issued < count;
}

void Entities::reserve(std::span<Entity> entities) {
  size_t next = 0;
  while (next < entities.size() && counters_.first_free != none) entities[next++] = reserve();
  uint32_t issued = counters_.issued;
  for (Entity& entity : entities.subspan(next)) entity = {issued++, 1};
  counters_.issued = issued;
}

void Entities::place(std::span<const Entity> entities, uint32_t table, uint32_t first_row) {
  if (entities.empty()) return;
  // New slots come in order at the end. They need no filling if these are all that is reserved there.
  const uint32_t fresh = counters_.issued - slots_.size();
  if (fresh > 0 && fresh <= entities.size() && entities[entities.size() - fresh].index == slots_.size() &&
      entities.back().index == counters_.issued - 1)
    slots_.extend(fresh);
  if (entities.back().index >= slots_.size()) grow();
  Slot* slots = slots_.data();
  for (const Entity entity : entities) slots[entity.index] = {entity.generation, table, first_row++};
}

void Entities::release(std::span<const Entity> entities) {
  Counters counters = counters_;
  for (const Entity entity : entities) {
    if (entity.index >= slots_.size()) grow();
    counters.first_free = free_slot(slots_[entity.index], entity.index, counters);
  }
  counters_ = counters;
}

void Entities::assign(std::span<const Slot> slots, Counters counters) {
  slots_.truncate(0);
  slots_.append(slots);
  counters_ = counters;
}

void Entities::make_room(uint32_t more) {
  if (counters_.issued + more > slots_.capacity()) slots_.set_capacity(counters_.issued + more);
}

}  // namespace shardwake::ecs
