// The body of a replay. Anyone can put a true checksum on a false body, so every field is checked as well.
#include "replay/replay.hpp"

#include <algorithm>
#include <array>

#include "engine/core/bytes.hpp"
#include "engine/core/hasher.hpp"
#include "engine/core/late_data.hpp"
#include "replay/envelope.hpp"
#include "replay/input_codec.hpp"
#include "replay/level_codec.hpp"
#include "words.hpp"

namespace shardwake::replay {
namespace {

// In the order of their bits in the flags byte.
auto flags_of(auto& replay) {
  auto& options = replay.config.options;
  return std::array{&options.auto_fire, &options.auto_shield, &options.slow, &options.endless,
                    &replay.practice,   &options.daily,       &replay.bot};
}

uint8_t flags_byte(const Replay& replay) {
  unsigned flags = 0;
  for (unsigned bit = 0; const bool* flag : flags_of(replay)) flags |= (*flag ? 1U : 0U) << bit++;
  return static_cast<uint8_t>(flags);
}

// Some flags, such as practice, never touch the game's state. Each hash is stored XORed with
// this, so a file whose flags or options were changed does not reproduce.
uint64_t hash_mask(const Replay& replay) {
  const game::Config& config = replay.config;
  Hasher hasher;
  const auto add = [&hasher](auto... values) { (hasher.add(values), ...); };
  add(config.rules_version, config.mode, config.options.players, flags_byte(replay), config.seed,
      config.options.rocks);
  for (const uint8_t ship : config.options.ships) add(ship);
  add(config.options.difficulty);
  if (config.options.seconds > 0) add(config.options.seconds);
  if (config.level) add(crc32_of(apart<pack_level>(*config.level)));
  return hasher.value();
}

std::string_view options_error(const game::Config& config) {
  const game::Options& options = config.options;
  if (std::ranges::max(options.ships) >= game::ship_count) return words::unplayable::why_ship;
  if (options.difficulty > game::top_difficulty) return words::unplayable::why_difficulty;
  if (!game::config_error(config).empty()) return game::config_error(config);
  if (config != without_foreign_options(config)) return words::unplayable::why_foreign_option;
  return {};
}

DecodeResult refusal(ReplayFault kind, std::string message) {
  return {std::nullopt, {kind, std::move(message)}};
}

DecodeResult nonsense(std::string_view cause) { return {std::nullopt, alteration(cause)}; }

// Format 1 had no place for a player's absence. Returns what is wrong with its inputs, if anything.
std::string_view recode_first_format(Replay& replay) {
  InputReader reader(replay.config, false);
  InputWriter writer(replay.config);
  for (uint32_t tick = 0; tick < replay.ticks() && reader.stream_size() <= replay.inputs.size(); ++tick)
    writer.write(reader.read(replay.inputs));
  if (reader.stream_size() != replay.inputs.size()) return words::unplayable::why_input_length;
  if (!reader.is_as_written(replay.inputs)) return words::unplayable::why_input_packing;
  replay.inputs = writer.stream();
  return {};
}

}  // namespace

std::string explain(std::string_view message, std::string_view first, std::string_view second) {
  std::string text;
  for (const char& letter : message)
    text += letter == 1 ? first : letter == 2 ? second : std::string_view(&letter, 1);
  return text;
}

ReplayError alteration(std::string_view cause) {
  return {ReplayFault::Altered, explain(words::unplayable::altered, cause)};
}

game::Config without_foreign_options(game::Config config) {
  constexpr game::Options usual;
  game::Options& options = config.options;
  if (config.mode != game::Mode::Storm) options.rocks = usual.rocks;
  if (config.mode != game::Mode::Voyage) options.endless = false;
  if (!game::features_of(config).ships) options.ships = usual.ships;
  if (!game::features_of(config).difficulty) {
    options.difficulty = usual.difficulty;
    options.daily &= config.mode == game::Mode::Trick;
  }
  if (config.mode == game::Mode::Trick) {
    options.auto_fire = options.auto_shield = false;
  } else {
    config.level = {};
  }
  return config;
}

uint32_t count_absences(const Replay& replay) {
  InputReader reader(replay.config);
  game::Inputs last{};
  uint32_t absences = 0;
  for (uint32_t tick = 0; tick < replay.ticks(); ++tick) {
    const game::Inputs now = reader.read(replay.inputs);
    for (size_t seat = 0; seat < now.size(); ++seat)
      absences += now[seat].absent && !last[seat].absent ? 1 : 0;
    last = now;
  }
  return absences;
}

std::vector<uint8_t> encode_replay(const Replay& replay) {
  const uint64_t mask = hash_mask(replay);
  ByteWriter body;
  body.u16(replay.config.rules_version);
  body.u8(static_cast<uint8_t>(replay.config.mode));
  body.u8(replay.config.options.players);
  body.u8(flags_byte(replay));
  body.u32(replay.config.seed);
  body.u32(replay.config.options.rocks);
  body.u32(replay.tick_count);
  body.u64(replay.final_hash ^ mask);
  body.bytes(replay.config.options.ships);
  body.u8(replay.config.options.difficulty);
  body.u16(replay.config.options.seconds);
  const std::vector<uint8_t> level =
      replay.config.level ? apart<pack_level>(*replay.config.level) : std::vector<uint8_t>();
  body.u16(static_cast<uint16_t>(level.size()));
  body.bytes(level);
  for (const uint32_t checkpoint : replay.checkpoints) body.u32(checkpoint ^ static_cast<uint32_t>(mask));
  body.bytes(replay.inputs);
  return seal_replay(body.written(), replay_format_version);
}

bool is_past_or_level(std::span<const uint8_t> bytes) {
  constexpr size_t rules_to_level = 30;
  if (check_envelope(bytes)) return false;
  ByteReader body(bytes.subspan(replay_header_bytes));
  if (body.u16() < game::latest_rules_version) return true;
  body.bytes(rules_to_level);
  return format_of(bytes) >= 3 && body.u16() > 0;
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
  const uint16_t format = format_of(bytes);
  if (format >= 2) {
    for (uint8_t& ship : config.options.ships) ship = body.u8();
    config.options.difficulty = body.u8();
  }
  if (format >= 3) config.options.seconds = body.u16();
  const std::span<const uint8_t> level = body.bytes(format >= 3 ? body.u16() : 0);
  for (bool* flag : flags_of(replay)) {
    *flag = (flags & 1U) != 0;
    flags >>= 1U;
  }

  if (body.failed()) return nonsense(words::unplayable::why_fields);
  // Newer rules may bring modes and options of their own, so they are named before those are judged.
  if (game::find_rules(config.rules_version, rulebook) == nullptr) {
    if (config.rules_version < game::latest_rules_version) return nonsense(words::unplayable::why_rules);
    return refusal(ReplayFault::NewerRules,
                   explain(words::unplayable::newer_rules, std::to_string(config.rules_version)));
  }
  if (format == 1 && config.rules_version != 1) return nonsense(words::unplayable::why_format);
  if (!level.empty()) {
    ReadLevel read = apart<unpack_level>(level);
    if (!read.level) return refusal(ReplayFault::Altered, std::move(read.error));
    config.level = read.level;
  }
  if (replay.tick_count > max_replay_ticks) {
    return refusal(ReplayFault::BeyondLimits, explain(words::unplayable::too_long));
  }
  if (config.options.rocks > game::max_storm_rocks) {
    return refusal(ReplayFault::BeyondLimits, explain(words::unplayable::too_many_rocks));
  }
  if (const std::string_view error = options_error(config); !error.empty()) return nonsense(error);
  if (flags != 0 || (replay.bot && format < 3)) return nonsense(words::unplayable::why_unknown_option);
  const size_t checkpoints = replay.tick_count / ticks_per_checkpoint;
  if (body.remaining() <= checkpoints * sizeof(uint32_t)) return nonsense(words::unplayable::why_short);

  const uint64_t mask = format == 1 ? 0 : hash_mask(replay);
  replay.final_hash ^= mask;
  replay.checkpoints.resize(checkpoints);
  for (uint32_t& checkpoint : replay.checkpoints) checkpoint = body.u32() ^ static_cast<uint32_t>(mask);
  const auto inputs = body.bytes(body.remaining());
  replay.inputs.assign(inputs.begin(), inputs.end());
  if (const std::string_view error = format == 1 ? recode_first_format(replay) : ""; !error.empty())
    return nonsense(error);
  return {std::move(replay), {}};
}

}  // namespace shardwake::replay
