// A trick shot's level, in whole numbers, so that it is the same in a file, a link and a replay.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "game/model/id.hpp"
#include "game/model/input.hpp"
#include "game/model/rock.hpp"

namespace shardwake::game {

/// In half units.
struct Spot {
  static constexpr int most_x = 160, most_y = 90;
  int16_t x = 0, y = 0;

  [[nodiscard]] Vec2 place() const { return Vec2(x, y) / 2.0F; }
  bool operator==(const Spot&) const = default;
};

/// Those up to Core can be broken.
enum class PieceKind : uint8_t { Stone, Ice, Volatile, Marked, Core, Iron, Mirror, Well, Freighter };

struct Piece {
  static constexpr int tilts = 12, longest_swing = 120;

  Spot at;
  PieceKind kind = PieceKind::Stone;
  RockSize size = RockSize::Medium;
  uint8_t tilt = 0;  // Of a mirror's face, in steps of 15 degrees.
  int8_t orbit = 0;  // About the level's pivot: +1 anticlockwise, -1 clockwise.
  Spot swing;        // How far it slides to either side of its place.

  [[nodiscard]] bool moves() const { return orbit != 0 || swing != Spot{}; }
  [[nodiscard]] Vec2 face() const { return direction(pi * share(tilt, tilts)); }
  bool operator==(const Piece&) const = default;
};

/// All that a player chooses about one lance.
struct TrickShot {
  static constexpr int headings = 720;

  int stop = 0;     // Along the rail.
  int heading = 0;  // In half degrees.
  int moment = 0;   // The tick of the level's period.

  static TrickShot towards(Vec2 way) {
    return {.heading =
                (static_cast<int>(std::round(angle_of(way) * (headings / tau))) + headings) % headings};
  }
  [[nodiscard]] float radians() const { return wrap_angle(tau * share(heading, headings)); }
  bool operator==(const TrickShot&) const = default;
};

/// Those that change what a lance does to rocks. A level stores a bit for each, so the order is fixed.
inline constexpr std::array<Id, 14> level_upgrades{
    "shrapnel", "seeker_shards", "rebound",    "backlash",   "prism",       "pierce", "hoarfrost",
    "icicles",  "warhead",       "aftershock", "high_yield", "mass_driver", "slag",   "tail_gun"};

struct Level {
  static constexpr size_t most_pieces = 96, longest_title = 32;
  static constexpr int most_par = 6, most_stops = 9, least_period = 2, most_period = 12, most_best = 999'999;
  static constexpr int spare_lances = 2;  // Each that is used costs a star.

  uint16_t rules = 0;
  std::string title;
  uint8_t par = 1;  // The lances that earn three stars.
  Spot ship, rail_end;
  uint16_t heading = 0;  // The ship's at the start, as a TrickShot's.
  uint8_t stops = 1;
  bool wraps = false;
  uint8_t period = 6;  // Seconds.
  Spot pivot;
  uint16_t upgrades = 0;
  std::vector<Piece> pieces;
  std::optional<TrickShot> hint;  // The first shot of a solution.
  uint32_t best = 0;              // Its author's score.

  /// What must be broken: the cores if there are any, else the marked rocks if there are any, else all.
  [[nodiscard]] bool is_target(PieceKind kind) const;
  [[nodiscard]] bool has(PieceKind kind) const;
  [[nodiscard]] bool moves() const;
  [[nodiscard]] int period_ticks() const { return period * ticks_per_second; }
  [[nodiscard]] Vec2 stop_at(int stop) const;
  /// It may lie outside the field.
  [[nodiscard]] Vec2 place_at(const Piece& piece, int moment) const;
  bool operator==(const Level&) const = default;
};

/// A level or none, which is cheap to copy and is compared by its contents.
struct SharedLevel : std::shared_ptr<const Level> {
  SharedLevel() = default;
  explicit SharedLevel(Level level) : shared_ptr(std::make_shared<const Level>(std::move(level))) {}

  bool operator==(const SharedLevel& other) const {
    return get() && other ? **this == *other : get() == other.get();
  }
};

/// On each entity that is one of the level's pieces.
struct Placed {
  uint8_t piece = 0;
  bool loose = false;  // It has been pushed, and has left the level's motion.
  int slide = 0;       // Ticks until it stops.
};
ECS_REFLECT(Placed, piece, loose, slide);

/// How a try at a level stands. A resource.
struct Puzzle {
  TrickShot aim;                // Its moment is the present one.
  int turning = 0, moving = 0;  // Ticks for which a key has been held, negative for right and for back.
  int lances = 0;               // Left.
  int flight = 0;               // Ticks since the last was fired, or 0 once all is still.
  int targets = 0, left = 0;
  bool spoiled = false;  // A freighter has been wrecked.
  int stars = 0;         // Once it is won.
};
ECS_REFLECT(TrickShot, stop, heading, moment);
ECS_REFLECT(Puzzle, aim, turning, moving, lances, flight, targets, left, spoiled, stars);

/// An aim has only 256 steps, so in a level `turn` adds a third of one to it.
Input fine_aim(float radians);

}  // namespace shardwake::game
