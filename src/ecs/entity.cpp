#include "ecs/entity.hpp"

namespace shardwake::ecs {

std::string to_string(Entity entity) {
  return std::to_string(entity.index) + 'v' + std::to_string(entity.generation);
}

void Entities::release(uint32_t index) {
  if (index >= slots_.size()) grow();
  Slot& slot = slots_[index];
  slot.table = none;
  slot.row = none;
  if (slot.generation == last_generation_) return;  // Retired: wrapping would revive the oldest ids.
  ++slot.generation;
  slot.row = first_free_;
  first_free_ = index;
}

void Entities::grow() {
  if (issued_ > slots_.capacity()) slots_.reserve(grown_capacity(issued_));
  slots_.resize(issued_);
}

}  // namespace shardwake::ecs
