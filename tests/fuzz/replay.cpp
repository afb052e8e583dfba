// Any bytes are refused with a message, or are exactly the replay that they decode to.
#include "replay/replay.hpp"

#include <algorithm>

#include "fuzz.hpp"
#include "replay/envelope.hpp"

namespace shardwake::fuzz {
namespace {

void check_file(std::span<const uint8_t> file) {
  const replay::DecodeResult result = replay::decode_replay(file);
  require(result.replay ? std::ranges::equal(replay::encode_replay(*result.replay), file)
                        : !result.error.message.empty());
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
