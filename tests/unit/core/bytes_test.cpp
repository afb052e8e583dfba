#include "engine/core/bytes.hpp"

#include <doctest/doctest.h>

using namespace shardwake;

TEST_CASE("numbers are written lowest byte first and read back") {
  ByteWriter writer;
  writer.u16(0x0102);
  writer.varint(300);
  CHECK(writer.take() == std::vector<uint8_t>{0x02, 0x01, 0xac, 0x02});

  writer.u32(0xdeadbeef);
  writer.u64(UINT64_MAX - 1);
  writer.varint(UINT64_MAX);
  ByteReader reader(writer.written());
  CHECK(reader.u32() == 0xdeadbeef);
  CHECK(reader.u64() == UINT64_MAX - 1);
  CHECK(reader.varint() == UINT64_MAX);
  CHECK(reader.remaining() == 0);
  CHECK_FALSE(reader.failed());
}

TEST_CASE("a read past the end fails, and so does every read after it") {
  const std::vector<uint8_t> bytes{1, 2, 3};
  ByteReader reader(bytes);
  CHECK(reader.u32() == 0);
  CHECK(reader.u8() == 0);
  CHECK(reader.failed());
}

TEST_CASE("a varint that is cut short or too large fails") {
  for (const size_t size : {1U, 10U, 40U}) {
    const std::vector<uint8_t> bytes(size, 0xff);
    ByteReader reader(bytes);
    CHECK(reader.varint() == 0);
    CHECK(reader.failed());
  }
}
