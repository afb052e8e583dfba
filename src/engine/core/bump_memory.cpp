#include "engine/core/bump_memory.hpp"

#include <cstdint>

// AddressSanitizer sees one allocation here, so it is told which parts of it are in use.
#if __has_include(<sanitizer/asan_interface.h>)
#include <sanitizer/asan_interface.h>
#else
#define ASAN_POISON_MEMORY_REGION(address, size)
#define ASAN_UNPOISON_MEMORY_REGION(address, size)
#endif

namespace shardwake {
namespace {

constexpr size_t grain = 16;  // The alignment of every piece, and the least gap between two.

std::pmr::memory_resource& heap() { return *std::pmr::new_delete_resource(); }

}  // namespace

BumpMemory::BumpMemory(size_t bytes)
    : block_(static_cast<std::byte*>(heap().allocate(bytes, grain))), size_(bytes) {
  ASAN_POISON_MEMORY_REGION(block_, size_);
}

BumpMemory::~BumpMemory() {
  ASAN_UNPOISON_MEMORY_REGION(block_, size_);
  heap().deallocate(block_, size_, grain);
}

void* BumpMemory::do_allocate(size_t bytes, size_t alignment) {
  if (alignment > grain || bytes > size_ / 16) return heap().allocate(bytes, alignment);
  const size_t taken = (bytes + 2 * grain - 1) / grain * grain;
  size_t start = used_;
  do {
    if (start + taken > size_) return heap().allocate(bytes, alignment);
  } while (!used_.compare_exchange_weak(start, start + taken));
  ASAN_UNPOISON_MEMORY_REGION(block_ + start, bytes);
  return block_ + start;
}

void BumpMemory::do_deallocate(void* piece, size_t bytes, size_t alignment) {
  const bool ours = reinterpret_cast<uintptr_t>(piece) - reinterpret_cast<uintptr_t>(block_) < size_;
  if (!ours) return heap().deallocate(piece, bytes, alignment);
  ASAN_POISON_MEMORY_REGION(piece, bytes);
}

}  // namespace shardwake
