// What the bot knows: its own ship and gauges, and what is on screen. It is told nothing of what is cloaked
// or out of view, of the dice, or of the way through Dodge's belt.
#pragma once

#include <vector>

#include "bot/bot.hpp"
#include "ecs/world.hpp"

namespace shardwake::bot {

struct Sighting {
  enum class Kind : uint8_t { Rock, Enemy, Armour, Shot, Loot, Pod, Gate };

  Kind kind;
  Vec2 offset;  // From the ship.
  Vec2 velocity;
  float radius;
  float distance;      // From the ship's centre to its edge.
  float worth = 0;     // How much it is worth shooting, collecting or buying.
  bool tough = false;  // One shot will not stop it.

  [[nodiscard]] bool hurts() const { return kind <= Kind::Shot; }
  [[nodiscard]] bool shootable() const { return kind <= Kind::Enemy; }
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
  std::vector<Sighting> things;

  /// False while the player has no ship to fly.
  bool look(const ecs::World& world, int player);
};

}  // namespace shardwake::bot
