// The outer layer of a replay file, which stays the same in every format version: a magic word, the
// version, the length and two checksums. The header has a checksum of its own so that a file that was
// cut short, altered or written by a newer game can each be told for what it is.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "replay/replay.hpp"

namespace shardwake::replay {

inline constexpr size_t replay_header_bytes = 18;

// The CRC-32 of zip and PNG.
[[nodiscard]] uint32_t crc32_of(std::span<const uint8_t> bytes);

[[nodiscard]] std::vector<uint8_t> seal_replay(std::span<const uint8_t> body, uint16_t format);

// The format that a file claims to be in.
[[nodiscard]] uint16_t format_of(std::span<const uint8_t> bytes);

// Nothing means that the body, which follows the header, is whole and in a format that this build reads.
[[nodiscard]] std::optional<ReplayError> check_envelope(std::span<const uint8_t> bytes);

}  // namespace shardwake::replay
