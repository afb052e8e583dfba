// Any bytes are a stream of valid inputs, which a writer can take over at any tick.
#include "fuzz.hpp"
#include "replay/input_codec.hpp"

namespace shardwake::fuzz {

void test_one(std::span<const uint8_t> bytes) {
  if (bytes.size() < 2) return;
  const game::Config config{.rules_version = static_cast<uint16_t>(1 + bytes[0] / 128),
                            .options = {.players = static_cast<uint8_t>(1 + bytes[0] % game::max_players)}};
  const size_t kept = bytes[1];
  const auto stream = bytes.subspan(2);

  replay::InputReader reader(config);
  std::vector<game::Inputs> history;
  while (history.size() < kept) history.push_back(reader.read(stream));
  replay::InputWriter writer(reader, stream);
  while (history.size() < kept + 64) writer.write(history.emplace_back(reader.read(stream)));

  const std::vector<uint8_t> rewritten = writer.stream();
  replay::InputReader second(config);
  for (const game::Inputs& inputs : history) {
    for (const game::Input& input : inputs) require(input.turn >= -1 && input.turn <= 1);
    require(second.read(rewritten) == inputs);
  }
}

}  // namespace shardwake::fuzz
