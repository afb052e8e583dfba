// A growable, aligned array of one type that is known only at run time. Tables, sparse sets, event queues,
// resources and snapshots all keep their values in columns, so lifetimes are managed in this one place.
//
// Trivial values are moved inline, as bytes. The others, called objects here, run code of their own, which
// may throw or call back.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

#include "ecs/array.hpp"
#include "ecs/type_info.hpp"

namespace shardwake::ecs {

/// `to` may be `from`.
[[gnu::always_inline]] inline void copy_bytes(void* to, const void* from, uint32_t size) {
  if (size % 4 != 0) return void(std::memmove(to, from, size));
  // Word by word, as components are small and a `memcpy` of unknown length is a call out of WebAssembly.
#ifdef __clang__
#pragma clang loop vectorize(disable) unroll(disable)
#endif
  for (uint32_t left = size; left > 0; left -= 4)
    std::memmove(static_cast<std::byte*>(to) + left - 4, static_cast<const std::byte*>(from) + left - 4, 4);
}

/// Constructs `to` from `from`, which stays alive.
inline void move_value(const TypeInfo& type, void* to, void* from) {
  type.trivial ? copy_bytes(to, from, type.size) : type.move(to, from);
}

inline void destroy_value(const TypeInfo& type, void* value) {
  if (!type.trivial) type.destroy(value);
}

class Column {
 public:
  /// Of the first element, at least: the width of a SIMD register.
  static constexpr uint32_t alignment = 16;

  /// While one lives, the column's objects are running. Reports `Reentry` if they are already.
  class Use {
   public:
    explicit Use(const Column& column);
    Use(const Use&) = delete;
    Use& operator=(const Use&) = delete;
    ~Use() { column_->in_use_ = false; }

   private:
    const Column* column_;
  };

  explicit Column(const TypeInfo& type, Allocator allocator = {});
  Column(Column&& other) noexcept;
  Column& operator=(Column&&) = delete;
  ~Column();

  const TypeInfo& type() const { return *type_; }
  TypeId id() const { return id_; }
  uint32_t size() const { return size_; }
  uint32_t capacity() const { return capacity_; }
  std::byte* data() const { return data_; }
  void* at(uint32_t row) const { return data_ + size_t{row} * stride_; }

  // If a constructor throws, these pass it on and leave every row whole.

  /// Adds a row for a trivial value, which the caller writes.
  void* grow() {
    if (size_ == capacity_) reserve(grown_capacity(size_));
    return at(size_++);
  }

  /// For a caller that has moved trivial values about itself.
  void set_size(uint32_t size) { size_ = size; }

  void push(void* value);
  void push_new(void (*construct)(void* at));
  void push_copies(const void* value, uint32_t count);

  /// Copies `count` values to the rows from `first` on, into the memory of those there if the type allows.
  void overwrite(uint32_t first, const void* values, uint32_t count);

  void reserve(uint32_t capacity);
  void set_capacity(uint32_t capacity);

  // These never throw (see mishaps.hpp). Where a move does, its row is a hole, which the owner must remove.

  /// `push`, for which there must be room.
  [[gnu::always_inline]] void append(void* value) {
    trivial_ ? copy_bytes(at(size_++), value, stride_) : build(size_++, value);
  }

  void replace(uint32_t row, void* value);

  /// Fills the gap with the last row. The value is appended to `heir`, if there is one.
  [[gnu::always_inline]] void swap_remove(uint32_t row, Column* heir = nullptr) {
    if (!trivial_) return swap_remove_object(row, heir);
    if (heir) copy_bytes(heir->at(heir->size_++), at(row), stride_);
    copy_bytes(at(row), at(--size_), stride_);
  }

  std::span<const uint32_t> holes() const { return holes_.span(); }
  bool is_hole(uint32_t row) const;

  /// Removes rows `first` to `last`, keeping the order of the rest. A value whose move throws goes too.
  void erase(uint32_t first, uint32_t last);
  void truncate(uint32_t size);
  void clear() { truncate(0); }

  /// Describes the same type by another `TypeInfo`.
  void retype(const TypeInfo& type) { type_ = &type; }

 private:
  void build(uint32_t row, void* value);
  void destroy(uint32_t row);
  void swap_remove_object(uint32_t row, Column* heir);

  std::byte* data_ = nullptr;
  uint32_t size_ = 0;
  uint32_t capacity_ = 0;
  uint32_t stride_;  // This and the next two are the type's, kept here to spare the hot paths a load.
  TypeId id_;
  bool trivial_;
  mutable bool in_use_ = false;
  const TypeInfo* type_;
  Allocator allocator_;
  detail::Array<uint32_t> holes_;
};

/// Reports `NotCopyable` for a move-only type.
void require_copyable(const TypeInfo& type);

}  // namespace shardwake::ecs
