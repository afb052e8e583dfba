// One block of memory, taken from the heap once and handed out piece by piece, from any thread. A piece is
// not used again once it is given back, which suits arrays that grow for a while and then keep their size.
// Large pieces, and any that no longer fit, come from the heap after all.
#pragma once

#include <atomic>
#include <cstddef>
#include <memory_resource>

namespace shardwake {

class BumpMemory final : public std::pmr::memory_resource {
 public:
  explicit BumpMemory(size_t bytes);
  BumpMemory(const BumpMemory&) = delete;
  BumpMemory& operator=(const BumpMemory&) = delete;
  ~BumpMemory() override;

  [[nodiscard]] size_t used() const { return used_; }

 private:
  void* do_allocate(size_t bytes, size_t alignment) override;
  void do_deallocate(void* piece, size_t bytes, size_t alignment) override;
  [[nodiscard]] bool do_is_equal(const memory_resource& other) const noexcept override {
    return this == &other;
  }

  std::byte* block_;
  size_t size_;
  std::atomic<size_t> used_ = 0;
};

}  // namespace shardwake
