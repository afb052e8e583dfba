// A growable, aligned array of one type that is known only at run time. Tables, sparse sets, event queues,
// resources and snapshots all keep their values in columns, so lifetimes are managed in this one place.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

#include "ecs/memory.hpp"
#include "ecs/type_info.hpp"

namespace shardwake::ecs {

/// Constructs `to` from `from`, which stays alive.
inline void move_value(const TypeInfo& type, void* to, void* from) {
  if (!type.trivial) return type.move(to, from);
  if (type.size % 4 != 0) return void(std::memcpy(to, from, type.size));
  // Word by word, as components are small and a `memcpy` of unknown length is a call out of WebAssembly.
#ifdef __clang__
#pragma clang loop vectorize(disable) unroll(disable)
#endif
  for (uint32_t left = type.size; left > 0; left -= 4)
    std::memcpy(static_cast<std::byte*>(to) + left - 4, static_cast<std::byte*>(from) + left - 4, 4);
}

inline void destroy_value(const TypeInfo& type, void* value) {
  if (!type.trivial) type.destroy(value);
}

class Column {
 public:
  /// Of the first element, at least: the width of a SIMD register.
  static constexpr uint32_t alignment = 16;

  explicit Column(const TypeInfo& type, Allocator allocator = {}) : type_(&type), allocator_(allocator) {}
  Column(const Column& other);
  Column(Column&& other) noexcept;
  Column& operator=(const Column&) = delete;
  Column& operator=(Column&&) = delete;
  ~Column();

  const TypeInfo& type() const { return *type_; }
  uint32_t size() const { return size_; }
  uint32_t capacity() const { return capacity_; }
  std::byte* data() const { return data_; }
  void* at(uint32_t row) const { return data_ + size_t{row} * type_->size; }

  /// Adds a row for the caller to construct.
  void* grow() {
    if (size_ == capacity_) reserve(grown_capacity(size_));
    return at(size_++);
  }

  void push(void* value) { move_value(*type_, grow(), value); }
  void push_copies(const void* value, uint32_t count);

  [[gnu::always_inline]] void replace(uint32_t row, void* value) {
    destroy_value(*type_, at(row));
    move_value(*type_, at(row), value);
  }

  /// Fills the gap with the last row.
  [[gnu::always_inline]] void swap_remove(uint32_t row) {
    --size_;
    if (row != size_) replace(row, at(size_));
    destroy_value(*type_, at(size_));
  }

  /// Removes rows `first` to `last`, keeping the order of the rest.
  void erase(uint32_t first, uint32_t last);
  void clear() { erase(0, size_); }
  void reserve(uint32_t capacity);

  /// Becomes a copy of `other`, keeping its own memory if that is large enough.
  void assign(const Column& other);

 private:
  void relocate(std::byte* to, uint32_t first);
  void deallocate();

  const TypeInfo* type_;
  std::byte* data_ = nullptr;
  uint32_t size_ = 0;
  uint32_t capacity_ = 0;
  Allocator allocator_;
};

/// Reports `NotCopyable` for a move-only type.
void require_copyable(const TypeInfo& type);

}  // namespace shardwake::ecs
