// What the bot knows: its own ship and gauges, and what is on screen. It is told nothing of what is cloaked
// or in the dark or out of view, of the dice, or of the way through Dodge's belt.
#pragma once

#include <vector>

#include "bot/bot.hpp"
#include "ecs/world/world.hpp"

namespace shardwake::bot {

struct Sighting {
  enum class Kind : uint8_t { Rock, Enemy, Armour, Shot, Rival, Squall, Loot, Pod, Gate };

  Kind kind;
  Vec2 offset;  // From the ship.
  Vec2 velocity;
  float radius;
  float distance;      // From the ship's centre to its edge.
  float worth = 0;     // How much it is worth shooting, collecting or buying.
  bool tough = false;  // One shot will not stop it.
  float softness = 1;  // The share of a laser that gets through.
  Rock rock;

  [[nodiscard]] bool hurts() const { return kind <= Kind::Rival; }
  [[nodiscard]] bool shootable() const { return kind <= Kind::Enemy && softness > 0.5F; }
};

struct Senses {
  enum class Ability : uint8_t { None, Hyperspace, Shield, Cloak, Tether, Dash };

  const Tuning* tuning = nullptr;
  GunTuning gun{};
  Field field;
  float heading = 0;
  Vec2 velocity{};
  Ability ability = Ability::None;  // None while it is not ready.
  float energy = 0;
  bool holding_rock = false;
  std::optional<Lance> lance;
  Vec2 position{};
  float ring = INFINITY;  // A Duel's.
  std::vector<Sighting> things;

  /// False while the player has no ship to fly.
  bool look(const Game& game, int player, const Shopping& shopping);

  [[nodiscard]] float turn_time(Vec2 offset) const {
    return std::abs(wrap_angle(angle_of(offset) - heading)) / tuning->flight.turn_rate;
  }
};

}  // namespace shardwake::bot
