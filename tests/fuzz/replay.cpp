// Any bytes are refused with a message, or are exactly the replay that they decode to.
#include "replay/replay.hpp"

#include <algorithm>

#include "fuzz.hpp"
#include "replay/envelope.hpp"

namespace shardwake::fuzz {
namespace {

void check_file(std::span<const uint8_t> file) {
  const replay::DecodeResult result = replay::decode_replay(file);
  if (!result.replay) return require(!result.error.message.empty());
  const std::vector<uint8_t> written = replay::encode_replay(*result.replay);
  require(replay::format_of(file) < replay::replay_format_version
              ? replay::decode_replay(written).replay == result.replay
              : std::ranges::equal(written, file));
}

}  // namespace

void test_one(std::span<const uint8_t> bytes) {
  check_file(bytes);
  // Mutations never get past the checksums, so the bytes are also tried as a body under true ones.
  for (uint16_t format = 1; format <= replay::replay_format_version; ++format) {
    check_file(replay::seal_replay(bytes, format));
    check_file(
        replay::seal_replay(bytes.subspan(std::min(bytes.size(), replay::replay_header_bytes)), format));
  }
}

}  // namespace shardwake::fuzz
