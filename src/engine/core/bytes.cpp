#include "engine/core/bytes.hpp"

namespace shardwake {

void ByteWriter::fixed(uint64_t value, unsigned width) {
  for (unsigned i = 0; i < width; ++i) u8(static_cast<uint8_t>(value >> (8 * i)));
}

void ByteWriter::varint(uint64_t value) {
  for (; value >= 0x80; value >>= 7U) u8(static_cast<uint8_t>(value | 0x80U));
  u8(static_cast<uint8_t>(value));
}

void ByteWriter::bytes(std::span<const uint8_t> values) {
  for (const uint8_t value : values) u8(value);
}

void ByteReader::fail() {
  failed_ = true;
  rest_ = {};
}

std::span<const uint8_t> ByteReader::bytes(size_t count) {
  if (count > rest_.size()) {
    fail();
    return {};
  }
  const auto taken = rest_.first(count);
  rest_ = rest_.subspan(count);
  return taken;
}

uint64_t ByteReader::fixed(unsigned width) {
  uint64_t value = 0;
  unsigned shift = 0;
  for (const uint64_t byte : bytes(width)) {
    value |= byte << shift;
    shift += 8;
  }
  return value;
}

uint64_t ByteReader::varint() {
  uint64_t value = 0;
  for (unsigned shift = 0;; shift += 7) {
    const uint64_t byte = u8();
    if (shift == 63 && byte > 1) fail();
    if (failed_) return 0;
    value |= (byte & 0x7fU) << shift;
    if (byte < 0x80) return value;
  }
}

}  // namespace shardwake
