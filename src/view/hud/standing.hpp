// How a run stands, as the HUD and the music tell it. It is worked out afresh from the world for each frame,
// so it is right after any seek or rollback. What a mode does not use stays zero or empty, and is not shown.
#pragma once

#include <array>
#include <optional>

#include "game/game.hpp"
#include "game/model/model.hpp"
#include "view/hud/line.hpp"

namespace shardwake::view {

// A line of teaching.
struct Hint {
  std::optional<game::Control> control;
  std::string_view text;
};

// Large words that show for a few seconds.
struct Banner {
  Line title;
  std::string_view detail;
  int age = 0, total = 0;  // in ticks
};

struct PlayerStanding {
  bool flying = false;
  int hull = 0;
  int max_hull = 0;  // 1 where any hit is fatal, which needs no bar
  game::Id ability;  // empty for one that needs no energy
  float energy = 0;  // 0 to 1
  bool ready = false;

  // When the gauge, the smoke and the alarm all warn of it.
  bool low() const { return hull * 3 < max_hull; }
};

struct Standing {
  game::Mode mode{};
  game::Phase phase{};
  uint64_t tick = 0, score = 0;
  int lives = 0, wave = 0, sector = 1;
  float progress = 0;  // through a Voyage's wave, 0 to 1
  float danger = 0;    // 0 to 1

  int multiplier = 1;
  float multiplier_left = 0;  // falls from 1 to 0, and then the multiplier drops
  uint32_t cascade = 0;       // the length of the longest one under way

  std::optional<int> crystals;
  int level = 0;
  float experience = 0;  // towards the next level, 0 to 1
  game::Id boost, boss;
  float boost_left = 0, boss_health = 0;  // 0 to 1

  std::optional<int> ticks_left;  // of Storm, or of the shop once it is about to close
  std::optional<uint64_t> distance;

  int player_count = 1;
  std::array<PlayerStanding, game::max_players> players{};
  Banner banner;
  Hint hint;

  const PlayerStanding& player(int index) const {
    return players[static_cast<size_t>(index) % players.size()];
  }
};

Standing standing_of(const game::Game& game);

// What the run should teach now.
Hint lesson_for(const game::Game& game, const Standing& standing);

}  // namespace shardwake::view
