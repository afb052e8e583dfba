// Whatever the decoder accepts is safe to play, and seeking back through it gives the same states.
#include "replay/playback.hpp"

#include <algorithm>

#include "fuzz.hpp"
#include "replay/envelope.hpp"

namespace shardwake::fuzz {

void test_one(std::span<const uint8_t> bytes) {
  constexpr uint32_t most_rocks = 64;  // more would only make each run slower
  const auto body = bytes.subspan(std::min(bytes.size(), replay::replay_header_bytes));
  replay::DecodeResult result = replay::decode_replay(replay::seal_replay(body, replay::format_of(bytes)));
  if (!result.replay) return;
  uint32_t& rocks = result.replay->config.options.rocks;
  rocks = std::min(rocks, most_rocks);

  replay::Playback playback(std::move(*result.replay));
  const auto hash_at = [&playback](uint32_t tick) {
    playback.seek(tick);
    while (playback.seeking()) playback.work();
    return playback.game().hash();
  };
  const uint64_t early = hash_at(20);
  hash_at(replay::ticks_per_checkpoint);
  require(hash_at(20) == early);
}

}  // namespace shardwake::fuzz
