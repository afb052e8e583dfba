// The library's containers. Whatever can grow while systems run takes its memory from the world's allocator,
// so a game can keep its ticks off the heap. Snapshots use the default allocator, and may outlive the world.
#pragma once

#include <cstdint>
#include <cstring>
#include <iterator>
#include <memory>
#include <memory_resource>
#include <span>
#include <utility>
#include <vector>

namespace shardwake::ecs {

/// Any `std::pmr::memory_resource*` converts to one.
using Allocator = std::pmr::polymorphic_allocator<>;

/// For a game's own lists that should share the world's memory.
template <class T>
using Vector = std::pmr::vector<T>;

namespace detail {

/// The capacity to grow to for `needed` items. Large arrays grow by an eighth, which bounds the unused part.
constexpr uint32_t grown_capacity(uint32_t needed) {
  constexpr uint32_t smallest = 16;
  constexpr uint32_t large = 1024;
  return needed < large ? smallest + 2 * needed : needed + needed / 8;
}

/// The part of `Array` that all item types share, to keep the binary small.
class ArrayBase {
 public:
  explicit ArrayBase(Allocator allocator = {}) : allocator_(allocator) {}
  ArrayBase(const ArrayBase&) = delete;
  ArrayBase& operator=(const ArrayBase&) = delete;

  Allocator allocator() const { return allocator_; }
  uint32_t size() const { return size_; }
  uint32_t capacity() const { return capacity_; }
  bool empty() const { return size_ == 0; }
  void truncate(uint32_t size) { size_ = size; }
  void clear() { size_ = 0; }

 protected:
  [[gnu::noinline]] void reallocate(uint32_t capacity, size_t item_size) {
    constexpr size_t alignment = 16;
    if (capacity == capacity_) return;
    void* data = capacity > 0 ? allocator_.allocate_bytes(capacity * item_size, alignment) : nullptr;
    if (data && size_ > 0) std::memcpy(data, data_, size_ * item_size);
    if (data_) allocator_.deallocate_bytes(data_, capacity_ * item_size, alignment);
    data_ = data;
    capacity_ = capacity;
  }

  void* data_ = nullptr;
  uint32_t size_ = 0;
  uint32_t capacity_ = 0;
  Allocator allocator_;
};

/// A vector of trivially copyable items that can grow without initialising them.
template <class T>
class Array : public ArrayBase {
 public:
  using ArrayBase::ArrayBase;
  ~Array() { set_capacity(0); }

  [[gnu::always_inline]] T* data() const { return static_cast<T*>(data_); }
  [[gnu::always_inline]] T& operator[](uint32_t index) const { return data()[index]; }
  T* begin() const { return data(); }
  T* end() const { return data() + size_; }
  std::span<const T> span() const { return {data(), size_}; }

  /// To no less than the size, unless the items are never read again.
  void set_capacity(uint32_t capacity) { reallocate(capacity, sizeof(T)); }
  void shrink_to_fit() { set_capacity(size_); }
  void reserve(uint32_t capacity) {
    if (capacity > capacity_) set_capacity(grown_capacity(capacity));
  }

  /// Adds `count` items for the caller to fill.
  T* extend(uint32_t count) {
    reserve(size_ + count);
    size_ += count;
    return end() - count;
  }

  void extend_to(uint32_t size, T filler) {
    while (size_ < size) push_back(filler);
  }

  void push_back(T item) { *extend(1) = item; }

  void append(std::span<const T> items) {
    const void* from = static_cast<const void*>(items.data());
    if (!items.empty()) std::memcpy(static_cast<void*>(extend(items.size())), from, items.size_bytes());
  }

  void insert(uint32_t index, T item) {
    extend(1);
    for (uint32_t i = size_ - 1; i > index; --i) data()[i] = data()[i - 1];
    data()[index] = item;
  }

  /// Removes the last item that equals `item`, if there is one, and keeps the order of the rest.
  void erase(T item) {
    uint32_t next = size_;
    while (next > 0 && data()[next - 1] != item) --next;
    if (next == 0) return;
    for (; next < size_; ++next) data()[next - 1] = data()[next];
    --size_;
  }

  /// With an array of the same allocator.
  void swap(Array& other) noexcept {
    std::swap(data_, other.data_);
    std::swap(size_, other.size_);
    std::swap(capacity_, other.capacity_);
  }
};

/// Owns items that never move. A loop over it may add to it, as users' code often does, and reaches the new
/// items too.
template <class T>
class StableList {
 public:
  struct Iterator {
    T& operator*() const { return (*list)[index]; }
    void operator++() { ++index; }
    bool operator==(std::default_sentinel_t /*end*/) const { return index >= list->size(); }

    const StableList* list;
    uint32_t index;
  };

  explicit StableList(Allocator allocator = {}) : items_(allocator) {}
  ~StableList() { clear(); }

  uint32_t size() const { return items_.size(); }
  [[gnu::always_inline]] T& operator[](uint32_t index) const { return *items_[index]; }
  Iterator begin() const { return {this, 0}; }
  static std::default_sentinel_t end() { return {}; }

  template <class... Arguments>
  T& emplace_back(Arguments&&... arguments) {
    items_.reserve(size() + 1);
    T* item = items_.allocator().template new_object<T>(std::forward<Arguments>(arguments)...);
    items_.push_back(item);
    return *item;
  }

  void clear() {
    for (T* item : items_) items_.allocator().delete_object(item);
    items_.clear();
  }

 private:
  Array<T*> items_;
};

/// Owns an object of any type, such as a lambda.
using Box = std::unique_ptr<void, void (*)(void* object)>;

template <class T>
Box make_box(auto argument) {
  return {static_cast<void*>(new T(std::move(argument))),
          [](void* object) { delete static_cast<T*>(object); }};
}

/// Counts itself in `depth` for as long as it lives, so that a call from inside its scope can be detected.
class ReentryGuard {
 public:
  explicit ReentryGuard(uint32_t& depth) : depth_(&depth) { ++depth; }
  ReentryGuard(const ReentryGuard&) = delete;
  ReentryGuard& operator=(const ReentryGuard&) = delete;
  ~ReentryGuard() { --*depth_; }

 private:
  uint32_t* depth_;
};

}  // namespace detail
}  // namespace shardwake::ecs
