#include "ecs/storage/column.hpp"

#include <algorithm>

#include "ecs/types/deferred_exception.hpp"
#include "ecs/types/error.hpp"

namespace shardwake::ecs {
namespace {

using detail::copy_bytes, detail::DeferredException, detail::grown_capacity;

size_t alignment_for(const TypeInfo& type) { return std::max(type.alignment, Column::alignment); }

}  // namespace

void detail::require_copyable(const TypeInfo& type) {
  if (!type.copyable) fail(Error::NotCopyable, {type.name, " is move-only"});
}

Column::Column(const TypeInfo& type, Allocator allocator)
    : stride_(type.size), id_(type.id()), trivial_(type.trivial), type_(&type), allocator_(allocator) {}

Column::Column(Column&& other) noexcept : Column(*other.type_, other.allocator_) {
  std::swap(data_, other.data_);
  std::swap(size_, other.size_);
  std::swap(capacity_, other.capacity_);
}

Column::~Column() {
  clear();
  if (data_) allocator_.deallocate_bytes(data_, size_t{capacity_} * stride_, alignment_for(*type_));
}

detail::ReentryGuard Column::guard() const {
  if (guards_ > 0)
    fail(Error::Reentry, {"a constructor or destructor cannot replace or send a ", type_->name, " here"});
  return detail::ReentryGuard(guards_);
}

void Column::push(void* value) {
  if (trivial_) return copy_bytes(push_uninitialised(), value, stride_);
  if (size_ == capacity_) reserve(grown_capacity(size_));
  const auto guarded = guard();
  type_->move(at(size_), value);
  ++size_;
}

void Column::push_new(void (*make)(void* at)) {
  if (size_ == capacity_) reserve(2 * size_ + 1);
  const auto guarded = guard();
  make(at(size_));
  ++size_;
}

void Column::push_copies(const void* value, uint32_t count) {
  if (size_ + count > capacity_) reserve(grown_capacity(size_ + count));
  const uint32_t first = size_;
  if (!trivial_) {
    for (; size_ < first + count; ++size_) type_->copy(at(size_), value);
  } else if (count > 0) {
    constexpr uint32_t most = 1024;  // Rows at a time, so that those copied from stay in the cache.
    std::memcpy(at(size_++), value, stride_);
    while (const uint32_t rows = std::min({size_ - first, first + count - size_, most})) {
      std::memcpy(at(size_), at(first), size_t{rows} * stride_);
      size_ += rows;
    }
  }
}

void Column::overwrite(uint32_t first, const void* values, uint32_t count) {
  if (count == 0) return;
  if (!type_->assign) truncate(first);
  if (first + count > capacity_) reserve(std::max(first + count, 2 * capacity_));
  if (trivial_) {
    std::memcpy(at(first), values, size_t{count} * stride_);
    size_ = first + count;
    return;
  }
  const auto guarded = guard();
  for (uint32_t row = first; row < first + count; size_ = std::max(size_, ++row))
    (row < size_ ? type_->assign : type_->copy)(
        at(row), static_cast<const std::byte*>(values) + size_t{row - first} * stride_);
}

void Column::reserve(uint32_t capacity) {
  if (capacity > capacity_) set_capacity(capacity);
}

// As in a vector, a value whose move may throw is copied, so that the old rows can be kept if one does.
void Column::set_capacity(uint32_t capacity) {
  if (capacity == capacity_) return;
  const auto guarded = guard();
  Column other(*type_, allocator_);
  if (capacity > 0)
    other.data_ =
        static_cast<std::byte*>(allocator_.allocate_bytes(size_t{capacity} * stride_, alignment_for(*type_)));
  other.capacity_ = capacity;
  if (DeferredException::possible) other.holes_.append(holes_);
  if (trivial_ && size_ > 0) std::memcpy(other.data_, data_, size_t{size_} * stride_);
  const bool copying = DeferredException::possible && type_->move_may_throw && type_->copy;
  for (uint32_t& row = other.size_; !trivial_ && row < size_; ++row)
    if (!is_hole(row)) copying ? type_->copy(other.at(row), at(row)) : type_->move(other.at(row), at(row));
  std::swap(data_, other.data_);
  std::swap(capacity_, other.capacity_);
}

void Column::replace(uint32_t row, void* value) {
  if (trivial_) return copy_bytes(at(row), value, stride_);
  destroy(row);
  construct(row, value);
}

bool Column::is_hole(uint32_t row) const {
  return DeferredException::possible && std::ranges::count(holes_, row) > 0;
}

void Column::erase(uint32_t first, uint32_t last) {
  const auto guarded = guard();
  const uint32_t size = std::exchange(size_, first);
  if (trivial_) {
    if (last < size) std::memmove(at(first), at(last), size_t{size - last} * stride_);
    size_ += size - last;
    return;
  }
  for (uint32_t row = first; row < size; ++row) {
    if (row >= last) size_ += DeferredException::attempt([&] { type_->move(at(size_), at(row)); });
    destroy(row);
  }
}

void Column::truncate(uint32_t size) {
  if (size < size_) erase(size, size_);
}

// A null `value` makes a hole.
void Column::construct(uint32_t row, void* value) {
  const bool built = value && DeferredException::attempt([&] { type_->move(at(row), value); });
  if (DeferredException::possible && !built) holes_.push_back(row);
}

void Column::destroy(uint32_t row) {
  if (is_hole(row)) {
    holes_.erase(row);
  } else {
    DeferredException::attempt([&] { type_->destroy(at(row)); });
  }
}

void Column::swap_remove_nontrivial(uint32_t row, Column* target) {
  const auto value = [this](uint32_t of) { return is_hole(of) ? nullptr : at(of); };
  if (target) target->construct(target->size_++, value(row));
  if (row != --size_) replace(row, value(size_));
  destroy(size_);
}

}  // namespace shardwake::ecs
