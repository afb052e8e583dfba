// The shape of one version of the rules' numbers. rules_v1.cpp fills it in. Durations are in ticks, speeds in
// units or radians a second, and chances from 0 to 1.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "game/collision/impact.hpp"
#include "game/combat/combat.hpp"
#include "game/loot/loot.hpp"
#include "game/model/config.hpp"
#include "game/rocks/rock.hpp"
#include "game/space/space.hpp"
#include "game/tuning/enemy_tuning.hpp"

namespace shardwake::game {

struct Upgrade;

/// The row of a table for an enumerator. The inspector can put any number in a component, so it stays in
/// range.
template <class Row, size_t Rows, class Enum>
constexpr const Row& entry(const std::array<Row, Rows>& table, Enum key) {
  return table[static_cast<size_t>(key) % Rows];
}

struct FlightTuning {
  float radius, mass;
  float turn_rate;
  float turn_ramp;  // The part of full rate gained each tick, so that a tap makes a fine adjustment.
  float thrust, drag, top_speed;
  Damage ram;
  int respawn_wait, home_patience, safe_when_new, safe_after_hit;
};

struct GunTuning {
  bool automatic;  // Fires for as long as the button is held.
  int cooldown, lifetime, in_flight;
  float speed;
  Damage damage;
  uint8_t heat;
};
ECS_REFLECT(GunTuning, automatic, cooldown, lifetime, in_flight, speed, damage, heat);

struct RockSizeTuning {
  float radius, slowest, fastest;
  int health, score, shards;
  Damage ram;
};

/// What every mode has, with its own values. The mode's one is a resource.
struct ModeTuning {
  int lives, hull;
  float clearance;  // How near a hazard may be to where a new ship appears.
  bool rocks_split;
  bool rocks_harm_enemies;
  GunTuning gun;
  std::array<RockSizeTuning, 3> rocks;  // By RockSize.
  int top_multiplier, feats_per_step, multiplier_hold;

  [[nodiscard]] const RockSizeTuning& rock(RockSize size) const { return entry(rocks, size); }
};

struct MaterialTuning {
  float density;
  int toughness;  // Multiplies health and score.
  bool splits;
  float shards, shard_speed;  // Multiply the usual.
  float shard_arc;
  float blast;  // Its radius, in the rock's own.
  int crystals;
};

struct CascadeTuning {
  float shard_speed, shard_radius;
  int shard_lifetime;
  Damage shard_damage, blast_damage;
  float push;          // The impulse of a hit that a rock survives.
  int fuse;            // Of a volatile rock.
  int fragment_grace;  // For how long the halves of a rock are safe from its shards.
  int quiet;           // A cascade ends when it has broken nothing for this long.
};

struct AbilityTuning {
  float recharge, recovered;  // Energy a second, and the charge at which a spent ability works again.
  float shield_drain, shield_hit, cloak_drain, tether_drain;
  float tether_reach, tether_length, tether_throw;
  Damage tether_damage;
  int tether_health, tether_flight;  // What a caught rock gains, and how long it flies before it bursts.
  float hyperspace_risk;
  int hyperspace_ticks, auto_shield_ticks, auto_shield_wait, auto_fire_period;
};

struct LootTuning {
  int crystal_lifetime, pickup_lifetime, pickup_gap, boost_ticks;
  float reach;  // From which a ship draws in loot.
  int cascade_per_crystal, cascade_for_pickup;
  float pickup_chance;
  std::span<const Prize> prizes;  // Drawn evenly, so a common one is listed more often.
  int repair;
  float nova_radius;
  Damage nova_damage;
  int first_level, level_step;  // Experience.
};

struct Offer {
  const Upgrade* upgrade;
  int price, level, stacks;
  float amount;  // What the upgrade says it means.
};
inline constexpr size_t max_offers = 32;

/// The chance of each Material, in parts.
using RockMix = std::array<uint8_t, material_count>;

struct WavePlan {
  std::string_view name;
  int clusters, cluster_rocks;
  int crowd;  // The next cluster comes when fewer rocks than this are left.
  float speed;
  RockMix mix;
  float pressure;                   // See Launch.
  int most_enemies;                 // At once.
  std::array<Spawner, 12> enemies;  // Sent in this order as the wave goes on.
  int wells;
  Spawner boss;
};

struct ClassicTuning {
  int first_rocks, more_rocks, most_rocks, extra_ship_every;
  int saucer_wait, shortest_saucer_wait, all_small_score;
  int slowest_beat, fastest_beat, quickening;
};

struct VoyageTuning {
  std::span<const WavePlan> waves;
  int cluster_gap, boss_cluster_gap, overtime, stragglers;
  Spawner overtime_enemy;
  float rock_top_speed;
  GravityWell well;
  float bend_speed;  // A well bends any shot as it would a body at this speed.
  float guidance_reach;
  int wave_crystals, wave_score, wave_repair, shop_ticks, ship_bonus;
  float loop_pressure, player_pressure;  // Added for each round of an endless run, and each extra player.
};

struct DodgeTuning {
  float first_speed, top_speed, first_density, top_density;  // Density is rocks for each unit flown.
  float widest_lane, narrowest_lane, lane_slope;
  float half_way;  // The distance at which all of those are half way to their limits.
  float steer_speed, steer_grip, boost, dash_boost;
  float near_miss, near_miss_charge;
  int near_miss_score, dash_ticks;
  float stage_length;  // Of each "wave".
  RockMix mix;
};

struct StormTuning {
  int ticks;
  float area_per_rock;
  Vec2 viewport;
  RockMix mix;
  int refill_attempts;                 // Each tick.
  float refill_distance, refill_room;  // From the ship, and from other rocks.
  uint32_t refill_backlog;
  int ship_bonus;
};

struct Tuning {
  uint16_t version;
  FlightTuning flight;
  Surface surface;
  std::array<ModeTuning, 4> modes;  // By Mode.
  std::array<MaterialTuning, material_count> materials;
  CascadeTuning cascades;
  AbilityTuning abilities;
  LootTuning loot;
  std::span<const Offer> offers;
  EnemyTunings enemies;
  ClassicTuning classic;
  VoyageTuning voyage;
  DodgeTuning dodge;
  StormTuning storm;

  [[nodiscard]] const ModeTuning& mode(Mode which) const { return entry(modes, which); }
  [[nodiscard]] const MaterialTuning& material(Material which) const { return entry(materials, which); }
};

extern const Tuning rules_v1;

}  // namespace shardwake::game
