// A growable, aligned array of one type that is known only at run time. Tables, sparse sets, event queues,
// resources and snapshots all keep their values in columns, so lifetimes are managed in this one place.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

#include "ecs/type_info.hpp"

namespace shardwake::ecs {

/// Constructs `to` from `from`, which stays alive.
inline void move_value(const TypeInfo& type, void* to, void* from) {
  if (!type.trivial) return type.move(to, from);
  // Components are small, and a `memcpy` of unknown length is a call out of WebAssembly.
  auto* target = static_cast<std::byte*>(to);
  const auto* source = static_cast<const std::byte*>(from);
  uint32_t left = type.size;
  for (; left >= 8; left -= 8) std::memcpy(target + left - 8, source + left - 8, 8);
  if (left >= 4) left -= 4, std::memcpy(target + left, source + left, 4);
  if (left >= 2) left -= 2, std::memcpy(target + left, source + left, 2);
  if (left >= 1) *target = *source;
}

inline void destroy_value(const TypeInfo& type, void* value) {
  if (!type.trivial) type.destroy(value);
}

class Column {
 public:
  /// Of the first element, at least: the width of a SIMD register.
  static constexpr uint32_t alignment = 16;

  explicit Column(const TypeInfo& type) : type_(&type) {}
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
  void replace(uint32_t row, void* value);

  /// Fills the gap with the last row.
  void swap_remove(uint32_t row) {
    --size_;
    if (row != size_) {
      destroy_value(*type_, at(row));
      move_value(*type_, at(row), at(size_));
    }
    destroy_value(*type_, at(size_));
  }

  void remove_first(uint32_t count);
  void clear() { remove_first(size_); }
  void reserve(uint32_t capacity);

  /// Becomes a copy of `other` from row `first` on, keeping its own memory if that is large enough.
  void assign(const Column& other, uint32_t first = 0);

 private:
  void relocate(std::byte* to, uint32_t first);
  void deallocate();

  const TypeInfo* type_;
  std::byte* data_ = nullptr;
  uint32_t size_ = 0;
  uint32_t capacity_ = 0;
};

/// Reports `NotCopyable` for a move-only type.
void require_copyable(const TypeInfo& type);

}  // namespace shardwake::ecs
