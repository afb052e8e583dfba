// The shape of the numbers for one mode in one version of the rules, which game/rules fills in. It is a
// resource. Durations are in ticks, speeds in units or radians a second, and chances from 0 to 1. A `grip` is
// the share of the way to a wanted value that is gone in each tick.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "game/model/config.hpp"
#include "game/model/enemy.hpp"
#include "game/model/loot.hpp"
#include "game/model/rock.hpp"
#include "game/model/ship.hpp"
#include "game/model/space.hpp"
#include "game/model/upgrade_tuning.hpp"

namespace shardwake::game {

/// The row of a table for an enumerator. The inspector can put any number in a component, so it stays in
/// range.
template <class Row, size_t Rows, class Enum>
constexpr const Row& entry(const std::array<Row, Rows>& table, Enum key) {
  return table[static_cast<size_t>(key) % Rows];
}

struct FleetTuning {
  int lives, hull;  // For each player.
  int respawn_wait, safe_when_new, safe_after_hit;
  float spacing;      // Between new ships.
  float clearance;    // How near a hazard may be to where a new ship appears,
  float look_ahead;   // now or in the time that it takes to fly that far at this speed.
  int home_patience;  // Then a ship tries anywhere in this share of the viewport,
  float search_area;
  int impatience;     // and over this time gives up its clearance.
  float wreck_blast;  // In the modes that scroll, as a share of a nova.
  int wreck_fuse;
  int linger = 0;  // An absent pilot's ship drifts on in harm's way for this long, and stays away as long.
  float harm = 1;  // Multiplies the damage to a ship.
  float power = 1, capacity = 1;  // Of its engine and its ability.
};

struct FlightTuning {
  float radius, mass;
  float turn_rate;
  float turn_ramp;  // The part of full rate gained each tick, so that a tap makes a fine adjustment.
  float thrust, drag, top_speed;
  Damage ram;
  float key_rate = 1;  // That a held key reaches, which makes up for the ramp.

  /// The part of full rate at which a key turns the ship, once it has been held for so many ticks.
  [[nodiscard]] float key_share(int held) const {
    return std::min(turn_ramp * static_cast<float>(held + 1), key_rate);
  }
};

/// How the aim of a ship that is turned by keys comes to rest on a target.
struct SettlingTuning {
  float cone;           // To either side.
  float keystone_pull;  // One counts as this much nearer to the nose than it is.
  float rate;           // In a tick,
  int seeking;          // for this long after the key is let go.
  float hold;           // Then it keeps to what is this near,
  int ticks;            // until this long after.
};

struct FormationTuning {
  float spacing, ring_radius;
  float spin;                   // At most.
  float stiffness, grip;        // Of a rock's way back to its place.
  float parting;                // The speed at which two that overlap move apart.
  int breaking, rubble;         // How long a broken one holds, and then its rocks last.
  float shelter, shelter_grip;  // How far behind one an enemy hides.
  // Of a perfect shot. The score and the damage are for each rock.
  int score, damage, crystals, repair;
  float reach;
};

/// The chance of each Material, in parts.
struct RockMix {
  int stone = 0, ice = 0, iron = 0, volatiles = 0, ore = 0, keystones = 0;
};

struct LanceTuning {
  int charge_ticks, recoil_ticks, lifetime;
  float auto_rate;  // With auto-fire, as a share of the usual.
  float speed, radius, kick;
  int damage;
  uint8_t heat;
  uint32_t recharge_at;  // The length of a cascade that recharges it.
  int pierce = 0;
  int prongs = 1;
  float prong_angle = 0;
  float against_enemies = 1;  // Multiplies its damage.
  uint8_t sight_links = 0;    // If set, the sight shows only this many in a row, and the path to the first.
};

/// What sets one of the four ships apart, besides its ability.
struct AirframeTuning {
  float hull = 1, power = 1;
  float charging = 1;  // Of the lance, while the ability is on.
};

struct SquallTuning {
  int first_gap = 0, last_gap = 0, ramp = 0;  // None strike while the gaps are 0.
  int warning;
  float radius;
  Damage damage;
  int swelling = 0;  // Past a wave's par they come faster, wider and harder, by as much again in this time.
};

/// The wave being fought, after its modifier.
struct WaveTuning {
  int clusters = 0, cluster_rocks = 0;
  int crowd = 0;  // The next cluster comes when fewer rocks than this are left.
  float speed = 0;
  float pressure = 1;   // Multiplies enemies' rate of fire and health, and in part their damage.
  float toughness = 1;  // Multiplies their health again.
  int enemies = 0, most_enemies = 0;  // In all, and at once.
  int par = 0;                        // After which it is overdue.
  RockMix mix;
  Id favourite;     // Every other enemy is one of these.
  Vec2 wind{};      // An acceleration.
  float light = 0;  // How far from a ship or a shard anything is seen. 0 where it is not dark.
};

struct ShopTuning {
  float prices = 1;
  int reroll, reroll_step, repair;
  float leaning;  // What each upgrade owned adds to the odds of its family's others.
  std::array<float, 3> danger_pressure;
  std::array<int, 3> danger_crystals;
  int least_price = 0;  // If set, a reroll is sold only while it leaves this much, and marks a pod down too.
  float grip = 0;       // On a ship's sideways drift.
  bool waits = false;   // For a lone player.

  [[nodiscard]] bool has_clock(const Options& options) const { return !waits || options.players > 1; }
};

struct DuelTuning {
  int rounds_to_win, round_pause;
  int patience;  // How long a pause waits for a second pilot to come back.
  float start_radius;
  float laser_shove, lance_shove;
  int rocks, cluster_rocks, cluster_gap;
  int calm, closing;  // Before the ring closes in, and how long that takes.
  float widest_ring;
  int countdown = 0;
};

/// A few ids, without the heap.
template <size_t Capacity>
struct Ids {
  std::array<Id, Capacity> all{};
  size_t size = 0;

  constexpr void add(Id id) {
    if (size < Capacity) all[size++] = id;
  }
  [[nodiscard]] bool has(Id id) const {
    return std::find(all.begin(), all.begin() + size, id) != all.begin() + size;
  }
};

struct RockSizeTuning {
  float radius, slowest, fastest;
  int health, score, shards;
  Damage ram;
};

struct MaterialTuning {
  float density = 1;
  int toughness = 1;  // Multiplies health and score.
  bool splits = false;
  float shards = 1, shard_speed = 1;  // Multiply the usual.
  float shard_arc = 0;
  float blast = 0;  // Its radius, in the rock's own.
  int crystals = 0;
  uint8_t key_heat = 0;  // Of a keystone: the heat that it gives a hot cascade.
};

struct RockTuning {
  std::array<RockSizeTuning, 3> sizes;  // By RockSize.
  std::array<MaterialTuning, material_count> materials;
  bool split, harm_enemies;
  float rim_speed;                      // Of the fastest spin.
  float least_parting, widest_parting;  // The angle between a half's course and the blow.
  float push;                           // The impulse of a hit that a rock survives.
  float top_speed, braking;             // Wells and blasts would otherwise wind rocks up without limit.
  bool stop_enemy_shots = true;
};

struct Surface {
  float restitution = 1;   // The part of the closing speed that a bounce gives back.
  float grip = 0;          // The part of the sliding speed that it turns into spin.
  float deepest_step = 1;  // An overlap is undone by at most this in a tick, so that nothing jumps.
};

struct CascadeTuning {
  float shard_speed, shard_radius;
  int shard_lifetime;
  Damage shard_damage, blast_damage;
  int fuse;            // Of a volatile rock.
  int fragment_grace;  // For how long the halves of a rock are safe from its shards.
  int quiet;           // A cascade ends when it has broken nothing for this long.
  float blast_scale = 1;
  // Of hot shards.
  int hot_damage = 0, depth_damage = 0;  // The second is added for each rock in the row before it.
  int pierce = 0, ricochets = 0;
  /// A keystone stops all shards but another's. Otherwise any breaks it, and only a lance gets its heat.
  bool keystones_chain = false;
  int most_shards = 0;  // At once, which bounds what feeds on itself.
};

struct ScoreTuning {
  int top_multiplier = 1, feats_per_step = 0, hold = 0;
  int cool_rock = 0, link = 0;  // The nth link of a hot cascade earns n times the second.
  uint32_t fizzle_below = 0;
  uint32_t feat_at = 0;        // If set, a cascade is one feat, at this length, and not one for each link.
  bool crashes_reset = false;  // A rock that hits a ship takes the whole multiplier, and a squall one step.
  bool rescues_reset =
      false;  // So does a hit that the auto-shield takes, or flying blind would cost nothing.
};

struct AbilityTuning {
  float recharge, recovered;  // Energy a second, and the charge at which a spent ability works again.
  float shield_drain, shield_hit;
  float cloak_drain, cloak_visibility, cloak_fade;
  float tether_drain, tether_reach, tether_length, tether_throw;
  float tether_stiffness, tether_grip,
      tether_carry;  // The last is the share of its swing that a throw keeps.
  Damage tether_damage;
  int tether_health, tether_flight;  // What a caught rock gains, and how long it flies before it bursts.
  float hyperspace_risk, hyperspace_area;
  bool needs_release = false;   // A spent ability gains nothing while its button is still held.
  float deflection_charge = 0;  // What each hit on the shield adds to the lance.
  int dash_ticks = 0;
  float dash_speed = 0, dash_recharge = 0;
  int hyperspace_ticks, auto_shield_ticks, auto_shield_wait, auto_fire_period;
  float laser_flak = 0;       // How near a laser must pass to an enemy's shot to stop it.
  float auto_fire_reach = 0;  // If set, auto-fire spares the rocks beyond it, and waits for a target.
};

struct LootTuning {
  int crystal_lifetime, pickup_lifetime, pickup_gap, boost_ticks;
  float crystal_radius, pickup_radius;
  Range crystal_speed, pickup_speed;
  float reach;  // From which a ship draws in loot.
  float drift_speed, drift_grip, drawn_speed, drawn_grip;
  int cascade_per_crystal, cascade_for_pickup;
  float pickup_chance;
  std::span<const Prize> prizes;  // Drawn evenly, so a common one is listed more often.
  int repair;
  float nova_radius;
  Damage nova_damage;
  int fastest_cooldown, overdrive_heat, overdrive_pierce;  // Of the boosts.
  int first_level, level_step;                             // Experience. 0 where there are no levels.

  [[nodiscard]] int experience_after(int level) const { return first_level + (level - 1) * level_step; }
};

struct EnemyTuning {
  std::span<const Species> species;
  Damage ram;
  float density;
  int volley_gap;
  float aim_swing;      // In a tick,
  float aim_held_from;  // until this share of the warning.
  float shot_radius;
  float grip, turn;    // Of a craft's flight, in a tick.
  float prowl_slack;   // The error in distance at which a prowler flies as much across its circle as along.
  Range zigzag_leg;    // In ticks.
  float zigzag_slant;  // As a share of its speed.
  float zigzag_recovery;
  float veil_opening, veil_closing;
  int veil_flicker;  // After a hit.
  Vec2 patrol;       // The half size of a boss's figure of eight,
  float patrol_haste;
  int sway_period;
  float haste = 1, shot_speed = 1;           // Multiply every rate of fire and every shot's speed.
  int phase_seal = 0;                        // For how long a boss cannot be hurt as a phase begins,
  float phase_haste = 1;                     // and what each does to its rate of fire.
  float hold_stiffness = 0, hold_speed = 0;  // Of the rocks that enemies hold.
  float boss_scale = 1;
};

struct GuidanceTuning {
  float reach;
  float least_visibility;
  float bend_speed;  // A well bends any shot as it would a body at this speed.
};

struct ClassicTuning {
  int first_rocks, more_rocks, most_rocks, extra_ship_every;
  float edge, room;  // New rocks come this share of the field from its centre, and this far from ships.
  int rock_arrival, cleared_pause;
  int saucer_wait, saucer_hastening, shortest_saucer_wait;
  float saucer_lanes;   // As a share of the field's height, each way.
  int all_small_score;  // By which the chance of a small saucer, and its aim, have gained the most.
  float first_small_chance, small_chance_gain, aim_gain;
  int slowest_beat, fastest_beat, quickening;
};

struct VoyageTuning {
  int waves;
  int cluster_gap, boss_cluster_gap, overtime, stragglers;
  float cluster_spacing, cluster_scatter;
  float spawn_distance;  // From ships, if that can be had,
  Vec2 spawn_area;       // within this share of the field: things are hard to read at the edges.
  GravityWell well;
  int boss_pause = 0;  // In place of `cleared_pause`, if it is longer.
  int wave_crystals, wave_score, wave_repair, ship_bonus;
  int cleared_pause, crumble_gap, shop_ticks, ending_pause;
  int shop_arrival;
  float shop_braking;
  float loop_pressure, player_pressure;  // Added for each round of an endless run, and each extra player.
  float endless_growth =
      0;  // If set, the last sector repeats, and each wave multiplies the pressure by this.
};

struct DodgeTuning {
  float first_speed, top_speed, first_density, top_density;  // Density is rocks for each unit flown.
  float widest_lane, narrowest_lane, lane_slope;
  float half_way;  // The distance at which all of those are half way to their limits.
  float steer_speed, steer_grip, boost, dash_boost;
  float gentle_gain, gain,
      idle_speed;  // Of the belt's speed in a tick, and its share while there is no ship.
  float cruising_power, boosting_power, dashing_power, surge;  // A ship noses ahead by `surge` for each.
  float near_miss, near_miss_charge;
  int near_miss_score, dash_ticks;
  float stage_length;  // Of each "wave".
  RockMix mix;
};

struct StormTuning {
  int ticks;
  float area_per_rock, eye;  // The calm around the ship at the start.
  Vec2 viewport;
  float camera_lead, camera_grip;  // The lead is in seconds.
  RockMix mix;
  int refill_attempts, refill_arrival;  // Attempts are for each tick.
  float refill_area;                    // In viewports.
  float refill_distance, refill_room;   // From the ship, and from other rocks.
  uint32_t refill_backlog;
  int ship_bonus;
  int ship_percent = 0;                              // Of the score, also for each ship left.
  float widest_view = 1, zoom_out = 0, zoom_in = 0;  // In viewports, and grips.
};

struct Campaign;

struct Tuning {
  FleetTuning fleet;
  FlightTuning flight;
  SettlingTuning settling;
  FormationTuning formations;
  GunTuning gun;
  RockTuning rocks;
  Surface surface;
  CascadeTuning cascades;
  ScoreTuning score;
  AbilityTuning abilities;
  LootTuning loot;
  EnemyTuning enemies;
  GuidanceTuning guidance;
  ClassicTuning classic;
  VoyageTuning voyage;
  DodgeTuning dodge;
  StormTuning storm;
  LanceTuning lance;
  std::array<AirframeTuning, ship_count> airframes;
  SquallTuning squalls;
  WaveTuning wave;
  ShopTuning shop;
  DuelTuning duel;
  ShatterTuning shatter;
  FrostTuning frost;
  EmberTuning ember;
  IronTuning iron;
  SwarmTuning swarm;
  const Campaign* campaign = nullptr;
  int achievement_gap = 1;  // The ticks from one judging to the next.
  Ids<12> satellites;
  Ids<80> traits;  // The upgrades, bonuses, families, hardships and modifier in force.

  [[nodiscard]] bool has(Id trait) const { return traits.has(trait); }

  /// How much further out a boss keeps its rocks, for a body that reaches this far at a scale of 1.
  [[nodiscard]] float boss_growth(float reach) const { return reach * (enemies.boss_scale - 1); }

  [[nodiscard]] const RockSizeTuning& rock(RockSize size) const { return entry(rocks.sizes, size); }
  [[nodiscard]] const MaterialTuning& material(Material which) const { return entry(rocks.materials, which); }

  /// The id must be in the table.
  [[nodiscard]] const Species& species(Id id) const {
    return *std::ranges::find(enemies.species, id, &Species::id);
  }
};

/// Anything that bends the rules for a while: an upgrade, a set bonus, a hardship or a wave's modifier. It
/// changes numbers in `tune`, and systems ask Tuning::has for its id.
struct Trait {
  Id id;
  void (*tune)(Tuning& tuning) = nullptr;

  void apply(Tuning& tuning) const {
    tuning.traits.add(id);
    if (tune) tune(tuning);
  }
};

}  // namespace shardwake::game
