// All that the head-up display and the music need to know, gathered at the end of each tick, so that the
// view holds no rules. What a mode does not use stays zero or empty, and is not shown.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "ecs/reflect.hpp"
#include "game/model/input.hpp"

namespace shardwake::game {

enum class Phase : uint8_t { Fighting, Cleared, Shopping, Ending, Over };

enum class Control : uint8_t { None, Turn, Thrust, Fire, Ability };

/// A line of teaching. The view puts the control's key or button before the text.
struct Hint {
  Control control = Control::None;
  std::string_view text;
};
ECS_REFLECT(Hint, control, text);

/// Large words that show for a few seconds.
struct Banner {
  std::string_view title;
  std::string_view detail;
  int number = 0;  // Follows the title unless it is 0: "WAVE" 3.
  int ticks = 0;   // Left to show.
  int total = 0;
};
ECS_REFLECT(Banner, title, detail, number, ticks, total);

/// When the gauge, the smoke and the alarm all warn of a hull.
constexpr bool is_low(int hull, int max_hull) { return hull * 3 < max_hull; }

struct PlayerHud {
  bool flying = false;
  int hull = 0;
  int max_hull = 0;          // 1 where any hit is fatal, which needs no bar.
  std::string_view ability;  // "SHIELD". Empty for an ability that needs no energy.
  float energy = 0;          // 0 to 1.
  bool ready = false;
};
ECS_REFLECT(PlayerHud, flying, hull, max_hull, ability, energy, ready);

struct Hud {
  uint64_t tick = 0;
  Phase phase = Phase::Fighting;
  uint64_t score = 0;
  int lives = 0;  // With those in flight.
  int wave = 0;
  int sector = 0;      // Voyage's, 1 to 3. Each has its own look.
  float progress = 0;  // Through a Voyage wave, 0 to 1.
  float danger = 0;    // 0 to 1.

  int multiplier = 1;
  float multiplier_left = 0;  // Falls from 1 to 0, and then the multiplier drops.
  uint32_t cascade = 0;       // The length of the longest cascade under way.

  int crystals = 0;
  int level = 0;
  float experience = 0;  // Towards the next level, 0 to 1.
  std::string_view boost;
  float boost_left = 0;

  std::string_view boss;
  float boss_health = 0;  // Of all its parts, 0 to 1.

  int ticks_left = 0;     // Of Storm, or of the shop once it is about to close.
  uint64_t distance = 0;  // Dodge's.

  int player_count = 1;
  std::array<PlayerHud, max_players> players{};
  Banner banner;
  Hint hint;

  PlayerHud& player(int index) { return players[static_cast<size_t>(index) % players.size()]; }
};
ECS_REFLECT(Hud, tick, phase, score, lives, wave, sector, progress, danger, multiplier, multiplier_left,
            cascade, crystals, level, experience, boost, boost_left, boss, boss_health, ticks_left, distance,
            player_count, players, banner, hint);

}  // namespace shardwake::game
