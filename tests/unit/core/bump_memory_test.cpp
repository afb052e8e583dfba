#include "engine/core/bump_memory.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cstdint>
#include <vector>

namespace shardwake {

TEST_CASE("bump memory's pieces are aligned and apart, even after it has run out") {
  BumpMemory memory(4096);
  std::vector<std::pmr::vector<uint8_t>> pieces;
  for (size_t size = 1; size < 200; ++size) pieces.emplace_back(size, static_cast<uint8_t>(size), &memory);
  CHECK((memory.used() > 4000 && memory.used() <= 4096));
  for (const auto& piece : pieces) CHECK(std::ranges::count(piece, piece.size()) == std::ssize(piece));
  CHECK(reinterpret_cast<uintptr_t>(pieces[7].data()) % 16 == 0);
}

TEST_CASE("what is large or over-aligned leaves bump memory's room to the rest") {
  BumpMemory memory(4096);
  for (const auto& [bytes, alignment] : {std::pair<size_t, size_t>{1000, 8}, {8, 128}}) {
    void* piece = memory.allocate(bytes, alignment);
    CHECK(reinterpret_cast<uintptr_t>(piece) % alignment == 0);
    memory.deallocate(piece, bytes, alignment);
  }
  CHECK(memory.used() == 0);
}

}  // namespace shardwake
