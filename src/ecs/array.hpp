// A growable array of ids or other plain data. Unlike a vector it leaves new items for the caller to fill,
// and all its element types share the code that grows them.
#pragma once

#include <cstdint>
#include <cstring>
#include <span>

#include "ecs/memory.hpp"

namespace shardwake::ecs {

/// The capacity to grow to for `needed` items. Large arrays grow by an eighth, which bounds their slack.
constexpr uint32_t grown_capacity(uint32_t needed) {
  constexpr uint32_t smallest = 16;
  constexpr uint32_t large = 1024;
  return needed < large ? smallest + 2 * needed : needed + needed / 8;
}

namespace detail {

class ArrayBase {
 public:
  explicit ArrayBase(Allocator allocator = {}) : allocator_(allocator) {}
  ArrayBase(const ArrayBase&) = delete;
  ArrayBase& operator=(const ArrayBase&) = delete;

  uint32_t size() const { return size_; }
  uint32_t capacity() const { return capacity_; }
  void truncate(uint32_t size) { size_ = size; }

 protected:
  void reallocate(uint32_t capacity, size_t item_size);

  void* data_ = nullptr;
  uint32_t size_ = 0;
  uint32_t capacity_ = 0;
  Allocator allocator_;
};

template <class T>
class Array : public ArrayBase {
 public:
  using ArrayBase::ArrayBase;
  ~Array() { set_capacity(size_ = 0); }

  T* data() const { return static_cast<T*>(data_); }
  T& operator[](uint32_t index) const { return data()[index]; }
  std::span<const T> span() const { return {data(), size_}; }

  /// To no less than the size.
  void set_capacity(uint32_t capacity) { reallocate(capacity, sizeof(T)); }

  /// Adds `count` items for the caller to fill.
  T* extend(uint32_t count) {
    if (size_ + count > capacity_) set_capacity(grown_capacity(size_ + count));
    size_ += count;
    return data() + size_ - count;
  }

  void append(std::span<const T> items) {
    const void* from = static_cast<const void*>(items.data());
    if (!items.empty()) std::memcpy(static_cast<void*>(extend(items.size())), from, items.size_bytes());
  }

  /// With an array of the same allocator.
  void swap(Array& other) noexcept {
    std::swap(data_, other.data_);
    std::swap(size_, other.size_);
    std::swap(capacity_, other.capacity_);
  }

  void extend_to(uint32_t size, T filler) {
    while (size_ < size) *extend(1) = filler;
  }
};

}  // namespace detail
}  // namespace shardwake::ecs
