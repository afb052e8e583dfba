// The body of format 1. Anyone can put a true checksum on a false body, so every field is checked as well.
#include "replay/replay.hpp"

#include <array>

#include "core/bytes.hpp"
#include "replay/envelope.hpp"

namespace shardwake::replay {
namespace {

// In the order of their bits in the flags byte.
auto flags_of(auto& replay) {
  auto& options = replay.config.options;
  return std::array{&options.auto_fire, &options.auto_shield, &options.slow, &options.endless,
                    &replay.practice};
}

DecodeResult refusal(ReplayFault kind, std::string message) {
  return {std::nullopt, {kind, std::move(message)}};
}

DecodeResult nonsense(std::string_view cause) {
  return refusal(ReplayFault::Altered, "This replay has been altered: " + std::string(cause) + ".");
}

}  // namespace

std::vector<uint8_t> encode_replay(const Replay& replay) {
  unsigned flags = 0;
  for (unsigned bit = 0; const bool* flag : flags_of(replay)) flags |= (*flag ? 1U : 0U) << bit++;

  ByteWriter body;
  body.u16(replay.config.rules_version);
  body.u8(static_cast<uint8_t>(replay.config.mode));
  body.u8(replay.config.options.players);
  body.u8(static_cast<uint8_t>(flags));
  body.u32(replay.config.seed);
  body.u32(replay.config.options.rocks);
  body.u32(replay.tick_count);
  body.u64(replay.final_hash);
  for (const uint32_t checkpoint : replay.checkpoints) body.u32(checkpoint);
  body.bytes(replay.inputs);
  return seal_replay(body.written());
}

DecodeResult decode_replay(std::span<const uint8_t> bytes, game::Rulebook rulebook) {
  if (auto error = check_envelope(bytes)) return {std::nullopt, std::move(*error)};

  ByteReader body(bytes.subspan(replay_header_bytes));
  Replay replay;
  game::Config& config = replay.config;
  config.rules_version = body.u16();
  config.mode = static_cast<game::Mode>(body.u8());
  config.options.players = body.u8();
  unsigned flags = body.u8();
  config.seed = body.u32();
  config.options.rocks = body.u32();
  replay.tick_count = body.u32();
  replay.final_hash = body.u64();
  for (bool* flag : flags_of(replay)) {
    *flag = (flags & 1U) != 0;
    flags >>= 1U;
  }

  if (body.failed()) return nonsense("fields are missing");
  // Newer rules may bring modes and options of their own, so they are named before those are judged.
  if (game::find_tuning(config.rules_version, rulebook) == nullptr) {
    if (config.rules_version < game::latest_rules_version)
      return nonsense("its rules version does not exist");
    return refusal(ReplayFault::NewerRules,
                   "This replay is from a newer version of the game: it was played by rules version " +
                       std::to_string(config.rules_version) + ". Update the game to watch it.");
  }
  if (replay.tick_count > max_replay_ticks) {
    return refusal(ReplayFault::BeyondLimits, "This replay is too long: the limit is 6 hours.");
  }
  if (config.options.rocks > game::max_storm_rocks) {
    return refusal(ReplayFault::BeyondLimits, "This replay has too many rocks: the limit is 100,000.");
  }
  if (!game::config_error(config).empty()) return nonsense(game::config_error(config));
  if (flags != 0) return nonsense("it has an unknown option");
  const size_t checkpoints = replay.tick_count / ticks_per_checkpoint;
  if (body.remaining() <= checkpoints * sizeof(uint32_t))
    return nonsense("it holds less than its length needs");

  replay.checkpoints.resize(checkpoints);
  for (uint32_t& checkpoint : replay.checkpoints) checkpoint = body.u32();
  const auto inputs = body.bytes(body.remaining());
  replay.inputs.assign(inputs.begin(), inputs.end());
  return {std::move(replay), {}};
}

}  // namespace shardwake::replay
