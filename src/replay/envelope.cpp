// The checks run from the outside in, and none allocates in proportion to anything that the file claims.
#include "replay/envelope.hpp"

#include <algorithm>
#include <array>

#include "engine/core/bytes.hpp"
#include "words.hpp"

namespace shardwake::replay {
namespace {

constexpr std::array<uint8_t, 4> replay_magic{'S', 'W', 'R', 'P'};
constexpr size_t header_checked_bytes = 10;

}  // namespace

// Four bits at a time.
uint32_t crc32_of(std::span<const uint8_t> bytes) {
  static constexpr auto table = [] {
    std::array<uint32_t, 16> entries{};
    for (uint32_t nibble = 0; nibble < entries.size(); ++nibble) {
      entries[nibble] = nibble;
      for (int bit = 0; bit < 4; ++bit)
        entries[nibble] = entries[nibble] >> 1U ^ (entries[nibble] & 1U) * 0xedb88320U;
    }
    return entries;
  }();
  uint32_t crc = 0xffffffff;
  for (const uint8_t byte : bytes) {
    crc ^= byte;
    crc = crc >> 4U ^ table[crc & 15U];
    crc = crc >> 4U ^ table[crc & 15U];
  }
  return ~crc;
}

std::vector<uint8_t> seal_replay(std::span<const uint8_t> body, uint16_t format) {
  ByteWriter file;
  file.bytes(replay_magic);
  file.u16(format);
  file.u32(static_cast<uint32_t>(body.size()));
  file.u32(crc32_of(body));
  file.u32(crc32_of(file.written().subspan(replay_magic.size())));
  file.bytes(body);
  return file.take();
}

uint16_t format_of(std::span<const uint8_t> bytes) {
  ByteReader header(bytes);
  header.bytes(replay_magic.size());
  return header.u16();
}

std::optional<ReplayError> check_envelope(std::span<const uint8_t> bytes) {
  using enum ReplayFault;
  if (bytes.empty()) return ReplayError{Empty, explain(words::unplayable::empty)};

  ByteReader header(bytes);
  header.bytes(replay_magic.size());
  const uint16_t format = header.u16();
  const uint32_t body_size = header.u32();
  const uint32_t body_crc = header.u32();
  const uint32_t header_crc = header.u32();
  const bool header_whole =
      !header.failed() && header_crc == crc32_of(bytes.subspan(replay_magic.size(), header_checked_bytes));
  const auto start = bytes.first(std::min(bytes.size(), replay_magic.size()));
  const bool magic_matches = std::equal(start.begin(), start.end(), replay_magic.begin());

  if (!magic_matches && !header_whole) return ReplayError{OtherKind, explain(words::unplayable::other_kind)};
  if (header.failed()) return ReplayError{CutShort, explain(words::unplayable::no_header)};
  if (!header_whole && format > replay_format_version) {
    return ReplayError{Altered, explain(words::unplayable::false_version)};
  }
  if (!header_whole || !magic_matches || format == 0) {
    return ReplayError{Altered, explain(words::unplayable::header)};
  }
  if (format > replay_format_version) {
    return ReplayError{NewerFormat, explain(words::unplayable::newer_format, std::to_string(format))};
  }
  if (body_size > max_replay_bytes - replay_header_bytes) {
    return ReplayError{BeyondLimits, explain(words::unplayable::too_large)};
  }
  if (header.remaining() < body_size) {
    return ReplayError{CutShort, explain(words::unplayable::cut_short, std::to_string(bytes.size()),
                                         std::to_string(body_size + replay_header_bytes))};
  }
  if (header.remaining() > body_size) return ReplayError{Altered, explain(words::unplayable::added)};
  if (crc32_of(bytes.subspan(replay_header_bytes)) != body_crc) {
    return ReplayError{Altered, explain(words::unplayable::checksum)};
  }
  return std::nullopt;
}

}  // namespace shardwake::replay
