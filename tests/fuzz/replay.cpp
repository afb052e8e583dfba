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
  check_file(replay::seal_replay(bytes));
  check_file(replay::seal_replay(bytes.subspan(std::min(bytes.size(), game::replay_header_bytes))));
}

}  // namespace shardwake::fuzz
