// An enemy is the bundle `enemy()`, a way of moving, and whatever else makes it itself. Each kind has a file
// of its own with a Spawner, and Tuning's waves say when that is called.
#pragma once

#include <tuple>

#include "game/appearance.hpp"
#include "game/space/motion.hpp"
#include "game/tuning/tuning.hpp"

namespace shardwake::game {

/// What a Spawner is given.
struct Launch {
  Commands& commands;
  const Tuning& tuning;
  const Field& field;
  Random& random;
  Vec2 position{};
  float pressure = 1;  // Raises health, damage and rate of fire, in later waves and in co-op.
};

/// The nearest ship that is not cloaked.
struct Quarry {
  bool found = false;
  Vec2 offset{};
  Vec2 velocity{};
};
ECS_REFLECT(Quarry, found, offset, velocity);

/// Warns, fires its weapon, and waits to do so again.
struct Attack {
  Weapon weapon;
  int timer = 0;        // Until the next volley.
  int volleys = 0;      // Already fired in this attack.
  bool firing = false;  // In this tick. A weapon with no shots leaves the deed to a system that reads this.
};
ECS_REFLECT(Attack, weapon, timer, volleys, firing);

/// Crosses the field, now and then changing its slant.
struct Zigzag {
  float speed = 0;  // Negative towards the left.
  int timer = 0;
};
ECS_REFLECT(Zigzag, speed, timer);

/// Circles its quarry at a distance, and faces it to attack.
struct Prowl {
  float speed = 0;
  float distance = 0;
  float side = 1;  // +1 clockwise, -1 anticlockwise.
};
ECS_REFLECT(Prowl, speed, distance, side);

/// Arms when a ship comes near. A wave does not wait for mines to be cleared.
struct Mine {
  int fuse = 0;  // 0 until it is armed.
};
ECS_REFLECT(Mine, fuse);

/// What is common to whole enemies and the parts of bosses.
inline auto hostile(const Launch& launch, const EnemyTuning& kind, std::string_view model, Voice voice,
                    int arrival) {
  const int health = static_cast<int>(static_cast<float>(kind.health) * launch.pressure);
  return std::tuple{Enemy{},          Solid{Side::Enemies, launch.tuning.enemies.ram},
                    Health{health},   kind.bounty,
                    Model{model},     voice,
                    Arriving{arrival}};
}

std::tuple<Attack, Warning, Quarry> armed(const Launch& launch, Weapon weapon);

inline auto enemy(const Launch& launch, const EnemyTuning& kind, std::string_view model, Voice voice,
                  Velocity velocity = {}) {
  return std::tuple{moving({launch.position}, velocity, {kind.radius, 3 * square(kind.radius)}),
                    hostile(launch, kind, model, voice, 45), armed(launch, kind.weapon)};
}

void spawn_saucer(Launch& launch);
void spawn_hunter(Launch& launch);
void spawn_mine_layer(Launch& launch);
void spawn_stalker(Launch& launch);
void spawn_warden(Launch& launch);
void spawn_foundry(Launch& launch);
void spawn_maw(Launch& launch);

/// Classic's, which crosses the field once from the side. `error` is how far off its aim may be.
void spawn_classic_saucer(Launch& launch, bool small, float error);

void saucer_plugin(App& app);
void hunter_plugin(App& app);
void mine_layer_plugin(App& app);
void stalker_plugin(App& app);
void boss_plugin(App& app);
void foundry_plugin(App& app);

}  // namespace shardwake::game
