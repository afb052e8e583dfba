// Little-endian byte streams for stored formats. A reader never leaves its buffer: a read that cannot be
// met returns zero and marks the reader as failed, so a parser checks once after a group of reads.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace shardwake {

class ByteWriter {
 public:
  void u8(uint8_t value) { bytes_.push_back(value); }
  void u16(uint16_t value) { fixed(value, 2); }
  void u32(uint32_t value) { fixed(value, 4); }
  void u64(uint64_t value) { fixed(value, 8); }

  /// Seven bits a byte, lowest first (LEB128), so that small numbers take one byte.
  void varint(uint64_t value);

  void bytes(std::span<const uint8_t> values);

  [[nodiscard]] std::span<const uint8_t> written() const { return bytes_; }
  /// With room reserved, a writer that is cleared and used again does not allocate.
  void reserve(size_t size) { bytes_.reserve(size); }
  void clear() { bytes_.clear(); }
  std::vector<uint8_t> take() { return std::exchange(bytes_, {}); }

 private:
  void fixed(uint64_t value, unsigned width);

  std::vector<uint8_t> bytes_;
};

class ByteReader {
 public:
  explicit ByteReader(std::span<const uint8_t> bytes) : rest_(bytes) {}

  uint8_t u8() { return static_cast<uint8_t>(fixed(1)); }
  uint16_t u16() { return static_cast<uint16_t>(fixed(2)); }
  uint32_t u32() { return static_cast<uint32_t>(fixed(4)); }
  uint64_t u64() { return fixed(8); }

  /// Fails on a number that is cut short or does not fit 64 bits.
  uint64_t varint();

  /// A view of the next `count` bytes, or an empty one on failure.
  std::span<const uint8_t> bytes(size_t count);

  [[nodiscard]] size_t remaining() const { return rest_.size(); }

  /// Once set it stays set, and nothing more can be read.
  [[nodiscard]] bool failed() const { return failed_; }

 private:
  uint64_t fixed(unsigned width);
  void fail();

  std::span<const uint8_t> rest_;
  bool failed_ = false;
};

}  // namespace shardwake
