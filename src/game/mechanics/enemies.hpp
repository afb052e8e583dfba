// An enemy is the bundle `enemy()`, a way of moving, and whatever else makes it itself.
#pragma once

#include <tuple>

#include "game/mechanics/motion.hpp"

namespace shardwake::game {

/// Where and how something is sent in.
struct Launch {
  Commands& commands;
  const Tuning& tuning;
  const Field& field;
  Random& random;
  Vec2 position{};
  float pressure = 1;  // Raises health, damage and rate of fire, in later waves and in co-op.

  void spawn(Id id) { spawn(tuning.species(id)); }
  void spawn(const Species& species) { species.behaviour->spawn(*this, species); }
};

/// Those that a wave waits for.
using Fighters = Query<With<Enemy>, Without<Mine>>;

/// What is common to whole enemies and the parts of bosses.
inline auto hostile(const Launch& launch, const Species& species) {
  const int health =
      static_cast<int>(static_cast<float>(species.health) * launch.pressure * launch.tuning.wave.toughness);
  return std::tuple{Enemy{},
                    Solid{Side::Enemies, launch.tuning.enemies.ram},
                    Health{health},
                    species.bounty,
                    Kind{species.id},
                    species.resistance,
                    Arriving{species.arrival}};
}

std::tuple<Attack, Warning, Target> armed(const Launch& launch, Weapon weapon);

inline auto enemy(const Launch& launch, const Species& species, Vec2 velocity = {}) {
  const Body body{species.radius, launch.tuning.enemies.density * square(species.radius)};
  return std::tuple{moving({launch.position}, {velocity, species.spin}, body), hostile(launch, species),
                    armed(launch, species.weapon)};
}

inline Prowl prowling(const Launch& launch, const Species& species) {
  return {species.speed, species.weapon.range * species.standoff, launch.random.sign()};
}

}  // namespace shardwake::game
