// A growable, aligned array of one type that is known only at run time. Tables, sparse sets, event queues,
// resources and snapshots all keep their values in columns, so lifetimes are managed in this one place.
//
// Trivially copyable values are moved inline, as bytes. The others run constructors and destructors, which
// may throw or call back into the world.
#pragma once

#include "ecs/storage/memory.hpp"
#include "ecs/types/bundle.hpp"

namespace shardwake::ecs {
namespace detail {

/// `to` may be `from`. Components are small, and a `memcpy` of unknown length is a call out of WebAssembly.
[[gnu::always_inline]] inline void copy_bytes(void* to, const void* from, uint32_t size) {
  if (size % 4 != 0) return void(std::memmove(to, from, size));
#ifdef __clang__
#pragma clang loop vectorize(disable) unroll(disable)
#endif
  for (uint32_t left = size; left > 0; left -= 4)
    std::memmove(static_cast<std::byte*>(to) + left - 4, static_cast<const std::byte*>(from) + left - 4, 4);
}

/// Reports `NotCopyable` for a move-only type.
void require_copyable(const TypeInfo& type);

}  // namespace detail

class Column {
 public:
  /// Of the first element, at least: the width of a SIMD register.
  static constexpr uint32_t alignment = 16;

  explicit Column(const TypeInfo& type, Allocator allocator = {});
  Column(Column&& other) noexcept;
  Column& operator=(Column&&) = delete;
  ~Column();

  const TypeInfo& type() const { return *type_; }
  TypeId id() const { return id_; }
  uint32_t size() const { return size_; }
  uint32_t capacity() const { return capacity_; }
  uint32_t stride() const { return stride_; }
  std::byte* data() const { return data_; }
  void* at(uint32_t row) const { return data_ + size_t{row} * stride_; }

  /// Hold this while constructors or destructors run on the column. Reports `Reentry` if some do already.
  detail::ReentryGuard guard() const;

  /// Describes the same type by another `TypeInfo`.
  void set_type(const TypeInfo& type) { type_ = &type; }

  // If a constructor throws, these pass it on and leave every row whole.

  void push(void* value);
  void push_new(void (*make)(void* at));
  void push_copies(const void* value, uint32_t count);

  /// Adds a row for a trivially copyable value, which the caller writes.
  void* push_uninitialised() {
    if (size_ == capacity_) reserve(detail::grown_capacity(size_));
    return at(size_++);
  }

  /// Copies `count` values to the rows from `first` on, into the memory of those there if the type allows.
  void overwrite(uint32_t first, const void* values, uint32_t count);

  void reserve(uint32_t capacity);
  void set_capacity(uint32_t capacity);

  // These never throw (see deferred_exception.hpp). Where a move does, its row is left without a value. That
  // is a hole, which the column's owner must remove.

  /// `push`, for which there must be room.
  [[gnu::always_inline]] void append(void* value) {
    trivial_ ? detail::copy_bytes(at(size_++), value, stride_) : construct(size_++, value);
  }

  void replace(uint32_t row, void* value);

  /// Fills the gap with the last row. The value is appended to `target`, if there is one.
  [[gnu::always_inline]] void swap_remove(uint32_t row, Column* target = nullptr) {
    if (!trivial_) return swap_remove_nontrivial(row, target);
    if (target) detail::copy_bytes(target->at(target->size_++), at(row), stride_);
    detail::copy_bytes(at(row), at(--size_), stride_);
  }

  /// For a caller that has moved trivially copyable values itself.
  void set_size(uint32_t size) { size_ = size; }

  /// Removes rows `first` to `last`, keeping the order of the rest. A value whose move throws goes too.
  void erase(uint32_t first, uint32_t last);
  void truncate(uint32_t size);
  void clear() { truncate(0); }

  const detail::Array<uint32_t>& holes() const { return holes_; }

 private:
  bool is_hole(uint32_t row) const;
  void construct(uint32_t row, void* value);
  void destroy(uint32_t row);
  void swap_remove_nontrivial(uint32_t row, Column* target);

  std::byte* data_ = nullptr;
  uint32_t size_ = 0;
  uint32_t capacity_ = 0;
  uint32_t stride_;  // This and the next two are the type's, kept here to spare the hot paths a load.
  TypeId id_;
  bool trivial_;
  mutable uint32_t guards_ = 0;
  const TypeInfo* type_;
  Allocator allocator_;
  detail::Array<uint32_t> holes_;
};

}  // namespace shardwake::ecs
