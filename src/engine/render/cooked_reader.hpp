// Reads what assets/cook wrote: a stream of small signed integers, seven bits to a byte. The data is made
// and embedded by the same build, so it is trusted.
#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <span>

namespace shardwake::render {

class CookedReader {
 public:
  explicit CookedReader(std::span<const uint8_t> bytes) : bytes_(bytes) {}

  int32_t integer() {
    uint32_t bits = 0;
    for (int shift = 0;; shift += 7) {
      const uint32_t byte = bytes_[next_++];
      bits |= (byte & 127) << shift;
      if (byte < 128) return static_cast<int32_t>(bits >> 1) ^ -static_cast<int32_t>(bits & 1);
    }
  }
  float number() { return static_cast<float>(integer()); }
  // Braces fix the order of the reads.
  glm::vec2 pair() { return {number(), number()}; }
  glm::vec3 triple() { return {number(), number(), number()}; }

 private:
  std::span<const uint8_t> bytes_;
  size_t next_ = 0;
};

}  // namespace shardwake::render
