// Everything that decides a run besides its inputs.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "game/model/id.hpp"
#include "game/model/input.hpp"
#include "game/model/level.hpp"

namespace shardwake::game {

inline constexpr uint16_t latest_rules_version = 3;
inline constexpr uint32_t max_storm_rocks = 100'000;
inline constexpr uint16_t max_seconds = 3600;
inline constexpr uint8_t ship_count = 4;
inline constexpr std::array<Id, ship_count> ship_ids{"kestrel", "heron", "wraith", "swift"};
inline constexpr uint8_t top_difficulty = 6;

/// Daily is Voyage with the UTC date, YYYYMMDD, as its seed.
enum class Mode : uint8_t { Classic, Voyage, Dodge, Storm, Duel, Trick };

struct ModeFacts {
  std::string_view name;
  int least_players = 1, most_players = 1;
};

/// By Mode.
inline constexpr ModeFacts mode_facts[] = {{.name = "classic", .most_players = max_players},
                                           {.name = "voyage", .most_players = max_players},
                                           {.name = "dodge"},
                                           {.name = "storm"},
                                           {.name = "duel", .least_players = 2, .most_players = max_players},
                                           {.name = "trick"}};
inline constexpr size_t mode_count = std::size(mode_facts);

struct Options {
  uint8_t players = 1;     // 1 to most_players(mode).
  uint32_t rocks = 10000;  // Storm's: 1 to max_storm_rocks.
  bool auto_fire = false;
  bool auto_shield = false;
  bool slow = false;     // Only marks the run: it is the clock that slows.
  bool endless = false;  // Voyage goes on after its last boss.
  uint16_t seconds = 0;  // If set, the run ends after this long.

  // Only where the run's Features have them.
  std::array<uint8_t, max_players> ships{};  // By seat, each below ship_count.
  uint8_t difficulty = 1;                    // 0 to top_difficulty.
  bool daily = false;                        // The seed is a date, and picks a twist or makes the level.

  [[nodiscard]] bool assisted() const { return auto_fire || auto_shield || slow; }
  bool operator==(const Options&) const = default;
};

struct Config {
  uint16_t rules_version = latest_rules_version;
  Mode mode = Mode::Classic;
  uint32_t seed = 0;
  Options options;
  SharedLevel level;  // Trick's.

  bool operator==(const Config&) const = default;
};

inline Config config_of(const SharedLevel& level) {
  return {.rules_version = level->rules, .mode = Mode::Trick, .level = level};
}

/// Empty for a value that is no mode.
std::string_view mode_name(Mode mode);
std::optional<Mode> parse_mode(std::string_view name);

/// Classic and Voyage have co-op, and Duel needs rivals.
int least_players(Mode mode);
int most_players(Mode mode);

/// An index into ship_ids. A Daily's comes from its date.
uint8_t ship_of(const Config& config, int player);

}  // namespace shardwake::game
