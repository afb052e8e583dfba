#include "ecs/array.hpp"

namespace shardwake::ecs::detail {

void ArrayBase::reallocate(uint32_t capacity, size_t item_size) {
  constexpr size_t alignment = 16;
  if (capacity == capacity_) return;
  void* data = capacity > 0 ? allocator_.allocate_bytes(capacity * item_size, alignment) : nullptr;
  if (data && size_ > 0) std::memcpy(data, data_, size_ * item_size);
  if (data_) allocator_.deallocate_bytes(data_, capacity_ * item_size, alignment);
  data_ = data;
  capacity_ = capacity;
}

}  // namespace shardwake::ecs::detail
