#include "ecs/column.hpp"

#include <algorithm>

#include "ecs/error.hpp"

namespace shardwake::ecs {
namespace {

size_t alignment_for(const TypeInfo& type) { return std::max(type.alignment, Column::alignment); }

}  // namespace

void require_copyable(const TypeInfo& type) {
  if (!type.trivial && !type.copy) fail(Error::NotCopyable, {type.name, " is move-only"});
}

Column::Column(const Column& other) : Column(*other.type_) { assign(other); }

Column::Column(Column&& other) noexcept
    : type_(other.type_),
      data_(std::exchange(other.data_, nullptr)),
      size_(std::exchange(other.size_, 0)),
      capacity_(std::exchange(other.capacity_, 0)),
      allocator_(other.allocator_) {}

Column::~Column() {
  clear();
  deallocate();
}

void Column::push_copies(const void* value, uint32_t count) {
  for (uint32_t i = 0; i < count; ++i) {
    if (type_->trivial) {
      push(const_cast<void*>(value));  // Moving a trivial value only reads it.
    } else {
      type_->copy(grow(), value);
    }
  }
}

void Column::erase(uint32_t first, uint32_t last) {
  if (!type_->trivial)
    for (uint32_t row = first; row < last; ++row) type_->destroy(at(row));
  relocate(static_cast<std::byte*>(at(first)), last);
  size_ -= last - first;
}

void Column::reserve(uint32_t capacity) {
  if (capacity <= capacity_) return;
  auto* data = static_cast<std::byte*>(
      allocator_.allocate_bytes(size_t{capacity} * type_->size, alignment_for(*type_)));
  relocate(data, 0);
  deallocate();
  data_ = data;
  capacity_ = capacity;
}

void Column::assign(const Column& other) {
  const uint32_t count = other.size_;
  if (count > 0) require_copyable(*type_);
  clear();
  reserve(count);
  if (!type_->trivial) {
    for (; size_ < count; ++size_) type_->copy(at(size_), other.at(size_));
  } else if (count > 0) {
    std::memcpy(data_, other.data_, size_t{count} * type_->size);
    size_ = count;
  }
}

// Moves the rows from `first` on to `to`, which may be an earlier place in the same memory.
void Column::relocate(std::byte* to, uint32_t first) {
  if (first == size_) return;
  if (type_->trivial) {
    std::memmove(to, at(first), size_t{size_ - first} * type_->size);
    return;
  }
  for (uint32_t row = first; row < size_; ++row, to += type_->size) {
    type_->move(to, at(row));
    type_->destroy(at(row));
  }
}

void Column::deallocate() {
  if (data_) allocator_.deallocate_bytes(data_, size_t{capacity_} * type_->size, alignment_for(*type_));
}

}  // namespace shardwake::ecs
