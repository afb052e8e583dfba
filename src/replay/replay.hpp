// A run is its configuration and its inputs. The hashes only tell whether playing those again gives the
// same game, and no score is stored: it is always worked out. docs/formats.md specifies the bytes.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "game/model/config.hpp"
#include "game/model/input.hpp"
#include "game/rulebook.hpp"

namespace shardwake::replay {

inline constexpr uint16_t replay_format_version = 3;  // The one that is written.
inline constexpr size_t max_replay_bytes = size_t{4} << 20U;
inline constexpr uint32_t max_replay_ticks = 6 * 60 * 60 * game::ticks_per_second;
inline constexpr uint32_t ticks_per_checkpoint = 5 * game::ticks_per_second;

// `config` with the default in place of each option that its mode or its rules do not have.
[[nodiscard]] game::Config without_foreign_options(game::Config config);

struct Replay {
  game::Config config;
  bool practice = false;  // taken over from another replay, so never ranked
  bool bot = false;       // flew one of its ships
  uint32_t tick_count = 0;
  std::vector<uint8_t> inputs;        // as InputWriter codes them
  std::vector<uint32_t> checkpoints;  // the low half of the state hash, every ticks_per_checkpoint
  uint64_t final_hash = 0;

  [[nodiscard]] uint32_t ticks() const { return tick_count; }
  bool operator==(const Replay&) const = default;
};

enum class ReplayFault : uint8_t {
  Empty,
  OtherKind,
  CutShort,
  Altered,
  NewerFormat,
  NewerRules,
  BeyondLimits,
  DoesNotReproduce,
};

struct ReplayError {
  ReplayFault kind{};
  std::string message;  // whole sentences, for the player
};

// A message of words.hpp, with its arguments.
[[nodiscard]] std::string explain(std::string_view message, std::string_view first = {},
                                  std::string_view second = {});

// For a file with true checksums that the game cannot have written.
[[nodiscard]] ReplayError alteration(std::string_view cause);

struct DecodeResult {
  std::optional<Replay> replay;
  ReplayError error;  // set when there is no replay
};

// How often a player leaves the match.
[[nodiscard]] uint32_t count_absences(const Replay& replay);

[[nodiscard]] std::vector<uint8_t> encode_replay(const Replay& replay);

// Takes any bytes. Time and memory are linear in their number, and limits are checked before allocating.
// A file of an earlier format comes out as if it had been written today.
// Only playing the result shows whether it reproduces: see Playback.
[[nodiscard]] DecodeResult decode_replay(std::span<const uint8_t> bytes,
                                         game::Rulebook rulebook = game::shipped_rules());

// Judges by the header alone, so that a web build can ask before it has the code for either.
[[nodiscard]] bool is_past_or_level(std::span<const uint8_t> bytes);

}  // namespace shardwake::replay
