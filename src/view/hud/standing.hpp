// How a run stands, as the HUD and the music tell it. It is worked out afresh from the world for each frame,
// so it is right after any seek or rollback. What a mode does not use stays zero or empty, and is not shown.
#pragma once

#include <array>
#include <optional>

#include "game/game.hpp"
#include "game/model/model.hpp"
#include "view/frame.hpp"
#include "view/hud/line.hpp"

namespace shardwake::view {

// A line of teaching.
struct Hint {
  std::optional<game::Control> control;
  std::string_view text;

  bool operator==(const Hint&) const = default;
};

// How many upgrades of a family earn its bonuses.
inline constexpr int smallest_set = 3, largest_set = 5;

// Large words that show for a few seconds.
struct Banner {
  Line title;
  Line detail;
  int age = 0, total = 0;  // in ticks
  Line overline;
  bool alarming = false;
};

struct PlayerStanding {
  bool flying = false;
  int hull = 0;
  int max_hull = 0;  // 1 where any hit is fatal, which needs no bar
  game::Id ability;  // empty for one that needs no energy
  float energy = 0;  // 0 to 1
  bool ready = false;
  float charge = 0;  // of the lance, 0 to 1
  Vec2 position{0};
  int wins = 0;  // rounds of a Duel

  // When the gauge, the smoke and the alarm all warn of it.
  bool low() const { return hull * 3 < max_hull; }
};

struct Standing {
  game::Mode mode{};
  game::Features has;
  game::Phase phase{};
  uint64_t tick = 0, score = 0;
  int lives = 0, wave = 0, sector = 1;
  float progress = 0;  // through a Voyage's wave, 0 to 1
  float danger = 0;    // 0 to 1

  int multiplier = 1;
  float multiplier_left = 0;  // falls from 1 to 0, and then the multiplier drops
  uint32_t cascade = 0;       // the length of the longest one under way
  uint32_t long_cascade = 0;  // the length that recharges a lance

  std::optional<int> crystals;
  int level = 0;
  float experience = 0;  // towards the next level, 0 to 1
  game::Id boost, boss;
  float boost_left = 0, boss_health = 0;  // 0 to 1
  bool boss_sealed = false;
  game::Id setting;  // the wave's modifier, or Dodge's stage
  const game::Loadout* loadout = nullptr;
  const game::Rules* rules = nullptr;
  std::optional<float> ending;  // how far through a Voyage's, 0 to 1
  bool home = false;            // a Voyage has ended there
  int rounds_to_win = 0;
  int countdown = 0;  // ticks until a round begins

  std::optional<int> ticks_left;             // of Storm, or of a shop that will close
  std::optional<int> time_left;              // of a timed run
  const game::Level* arrangement = nullptr;  // Trick's, as is the next
  const game::Puzzle* puzzle = nullptr;
  std::optional<uint64_t> distance;

  int player_count = 1;
  std::array<PlayerStanding, game::max_players> players{};
  Banner banner;
  Hint hint;

  // Calls `visit(UpgradeName)` for each upgrade of the build, family by family.
  void each_owned(const auto& visit) const {
    for (size_t slot = 0; loadout != nullptr && slot < game::Loadout::slots; ++slot)
      if (loadout->stacks[slot] > 0) visit(rules->upgrade(slot));
  }
  bool owns(game::Id id) const;
  const PlayerStanding& player(int index) const {
    return players[static_cast<size_t>(index) % players.size()];
  }
};

Standing standing_of(const game::Game& game, const Frame& frame = {});

// What the run should teach now.
Hint lesson_for(const game::Game& game, const Standing& standing, const Frame& frame);

}  // namespace shardwake::view
