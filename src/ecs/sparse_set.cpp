#include "ecs/sparse_set.hpp"

namespace shardwake::ecs {

void SparseSet::cover(uint32_t index) {
  rows_.set_capacity(grown_capacity(index));
  rows_.extend_to(rows_.capacity(), Entities::none);
}

void SparseSet::forget_rows() {
  for (const Entity entity : entities()) rows_[entity.index] = Entities::none;
  entities_.truncate(0);
}

void SparseSet::shrink_to_fit() {
  while (rows_.size() > 0 && !has(rows_.size() - 1)) rows_.truncate(rows_.size() - 1);
  rows_.set_capacity(rows_.size());
  entities_.set_capacity(entities_.size());
  values_.set_capacity(values_.size());
}

}  // namespace shardwake::ecs
