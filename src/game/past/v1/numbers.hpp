// Version 1's table for each mode.
#pragma once

#include "engine/core/late_data.hpp"
#include "game/content/content.hpp"
#include "game/past/v1/v1.hpp"

namespace shardwake::game::v1 {

// clang-format off
SHARDWAKE_LATE_DATA inline constexpr Species classic_species[] = {
  {.id = "saucer", .behaviour = &passing_saucer, .radius = 3.4F, .speed = 17, .spin = 2.5F, .bounty = {.score = 200},
   .weapon = {.period = 55, .warning = 14, .aim = Aim::Anywhere, .speed = 46, .range = 70}},
  {.id = "small_saucer", .behaviour = &passing_saucer, .radius = 1.9F, .speed = 23, .spin = 2.5F, .bounty = {.score = 1000},
   .weapon = {.period = 65, .warning = 14, .error = 0.22F, .speed = 50, .range = 75}}};

inline constexpr int boss_arrival = seconds(2.5);

SHARDWAKE_LATE_DATA inline constexpr Species voyage_species[] = {
  {.id = "saucer", .behaviour = &saucer, .radius = 3.4F, .health = 30, .speed = 15, .spin = 2.5F,
   .bounty = {.score = 200, .experience = 10, .crystals = 1},
   .weapon = {.period = 150, .warning = 40, .error = 0.1F, .shots = 3, .arc = 0.55F, .speed = 34, .range = 80, .damage = {12, 18}}},
  {.id = "hunter", .behaviour = &hunter, .radius = 2.3F, .health = 40, .speed = 27, .standoff = 0.42F,
   .bounty = {.score = 400, .experience = 16, .crystals = 1},
   .weapon = {.period = 130, .warning = 42, .aim = Aim::Lead, .error = 0.02F, .volleys = 2, .speed = 64, .range = 90, .damage = {14, 20}}},
  {.id = "mine_layer", .behaviour = &mine_layer, .radius = 3.3F, .health = 80, .speed = 13, .curve = 0.22F,
   .bounty = {.score = 400, .experience = 16, .crystals = 2},
   .weapon = {.period = 140, .warning = 36, .aim = Aim::Ahead, .shots = 0}},
  // A mine lasts for its period, and its range is both that of its trigger and that of its blast.
  {.id = "mine", .radius = 1.3F, .mass = 4, .speed = 2, .spin = 1, .arrival = 15, .bounty = {.score = 50, .experience = 1},
   .weapon = {.period = 1500, .warning = 48, .range = 14, .damage = {28, 40}}},
  {.id = "stalker", .behaviour = &stalker, .radius = 2.4F, .health = 50, .speed = 24, .standoff = 0.45F,
   .bounty = {.score = 600, .experience = 22, .crystals = 2},
   .weapon = {.period = 190, .warning = 50, .error = 0.02F, .shots = 5, .arc = 0.7F, .speed = 52, .range = 70, .damage = {16, 22}}},

  {.id = "warden", .behaviour = &warden, .radius = 7, .health = 380, .speed = 7, .spin = 0.4F, .arrival = boss_arrival,
   .bounty = {.score = 5000, .experience = 80, .crystals = 10},
   .weapon = {.period = 200, .warning = 55, .aim = Aim::Ahead, .volleys = 2, .shots = 12, .arc = tau, .speed = 27, .range = 80, .damage = {14, 20}}},
  {.id = "warden_turret", .radius = 2.4F, .health = 60, .arrival = boss_arrival,
   .bounty = {.score = 400, .experience = 8, .crystals = 1},
   .weapon = {.period = 210, .warning = 45, .error = 0.05F, .volleys = 2, .speed = 42, .range = 90, .damage = {12, 18}}},
  {.id = "warden_plate", .radius = 3.4F, .health = 50, .arrival = boss_arrival,
   .bounty = {.score = 200, .experience = 4, .crystals = 1}},

  {.id = "foundry", .behaviour = &foundry, .radius = 8, .health = 1500, .speed = 9, .spin = -0.25F, .arrival = boss_arrival,
   .bounty = {.score = 10000, .experience = 140, .crystals = 14},
   .weapon = {.period = 170, .warning = 55, .error = 0.05F, .shots = 0, .arc = 0.8F, .speed = 30, .range = 90}},
  {.id = "foundry_turret", .radius = 2.4F, .health = 220, .arrival = boss_arrival,
   .bounty = {.score = 600, .experience = 10, .crystals = 1},
   .weapon = {.period = 200, .warning = 45, .aim = Aim::Lead, .error = 0.04F, .shots = 3, .arc = 0.4F, .speed = 44, .range = 90, .damage = {14, 20}}},
  {.id = "foundry_arm", .radius = 3, .health = 200, .arrival = boss_arrival,
   .bounty = {.score = 300, .experience = 6, .crystals = 1}},

  {.id = "maw", .behaviour = &maw, .radius = 8, .health = 3000, .speed = 8, .spin = 0.6F, .arrival = boss_arrival,
   .bounty = {.score = 20000, .experience = 200},
   .weapon = {.period = 190, .warning = 55, .aim = Aim::Ahead, .volleys = 5, .shots = 9, .arc = tau, .speed = 30, .range = 85, .damage = {16, 24}}},
  {.id = "maw_spire", .radius = 2.8F, .health = 420, .arrival = boss_arrival,
   .bounty = {.score = 900, .experience = 12},
   .weapon = {.period = 190, .warning = 48, .aim = Aim::Lead, .error = 0.02F, .volleys = 4, .speed = 66, .range = 95, .damage = {16, 24}}},
  {.id = "maw_plate", .radius = 3.4F, .health = 340, .arrival = boss_arrival,
   .bounty = {.score = 400, .experience = 6}}};

inline constexpr Prize prizes[] = {
  Prize::RapidFire, Prize::RapidFire, Prize::RapidFire, Prize::Overdrive, Prize::Overdrive,
  Prize::Overdrive, Prize::Nova,      Prize::Nova,      Prize::Nova,      Prize::Repair,
  Prize::Repair,    Prize::RapidFire, Prize::Overdrive, Prize::Nova,      Prize::ExtraShip};

/// What the modes have in common.
inline constexpr Tuning common{
  .fleet = {.lives = 3, .hull = 100, .respawn_wait = seconds(1.5), .safe_when_new = seconds(2.5),
            .safe_after_hit = seconds(0.6), .spacing = 8, .look_ahead = 20, .home_patience = seconds(2),
            .search_area = 0.7F, .impatience = seconds(3), .wreck_blast = 0.7F, .wreck_fuse = 12},
  .flight = {.radius = 1.8F, .mass = 9, .turn_rate = 4.7F, .turn_ramp = 0.2F, .thrust = 68, .drag = 0.55F,
             .top_speed = 52, .ram = {14, 22}},
  .rocks = {.materials = {{{.splits = true, .shard_arc = 1.3F},                                             // Stone
                           {.density = 0.6F, .shards = 2.4F, .shard_speed = 1.4F, .shard_arc = 3.6F},       // Ice
                           {.density = 2.2F, .toughness = 4, .shard_speed = 0.9F, .shard_arc = 0.8F},       // Iron
                           {.density = 0.9F, .shards = 0, .blast = 4.6F},                                   // Volatile
                           {.density = 1.3F, .shards = 0.7F, .shard_arc = 1.3F, .crystals = 1}}},           // Ore
            .rim_speed = 2.5F, .least_parting = 0.5F, .widest_parting = 1.9F, .push = 150, .top_speed = 30,
            .braking = 0.98F},
  .surface = {.restitution = 0.95F, .grip = 0.25F, .deepest_step = 0.8F},
  .cascades = {.shard_speed = 54, .shard_radius = 0.7F, .shard_lifetime = 30, .shard_damage = {8, 12},
               .blast_damage = {26, 40}, .fuse = 3, .fragment_grace = 20, .quiet = 48},
  .abilities = {.recharge = 0.11F, .recovered = 0.3F, .shield_drain = 0.45F, .shield_hit = 0.12F,
                .cloak_drain = 0.2F, .cloak_visibility = 0.25F, .cloak_fade = 0.08F,
                .tether_drain = 0.1F, .tether_reach = 30, .tether_length = 8, .tether_throw = 70,
                .tether_stiffness = 12, .tether_grip = 0.2F, .tether_carry = 0.3F, .tether_damage = {50, 80},
                .tether_health = 60, .tether_flight = 70,
                .hyperspace_risk = 0.15F, .hyperspace_area = 0.9F, .hyperspace_ticks = 36,
                .auto_shield_ticks = seconds(1), .auto_shield_wait = seconds(8), .auto_fire_period = 14},
  .loot = {.crystal_lifetime = seconds(12), .pickup_lifetime = seconds(11), .pickup_gap = seconds(14),
           .boost_ticks = seconds(8), .crystal_radius = 0.8F, .pickup_radius = 1.7F, .crystal_speed = {5, 14},
           .pickup_speed = {3, 6}, .reach = 13, .drift_speed = 3, .drift_grip = 0.03F, .drawn_speed = 75,
           .drawn_grip = 0.14F, .cascade_per_crystal = 15, .cascade_for_pickup = 8, .pickup_chance = 0.22F,
           .prizes = prizes, .repair = 40, .nova_radius = 42, .nova_damage = {40, 60}, .fastest_cooldown = 3,
           .overdrive_heat = 2, .overdrive_pierce = 2, .first_level = 160, .level_step = 170},
  .enemies = {.ram = {18, 26}, .density = 3, .volley_gap = 9, .aim_swing = 0.14F, .aim_held_from = 0.65F,
              .shot_radius = 0.6F, .grip = 0.05F, .turn = 0.15F, .prowl_slack = 8,
              .zigzag_leg = {seconds(0.8), seconds(2)}, .zigzag_slant = 0.7F, .zigzag_recovery = 0.5F,
              .veil_opening = 0.08F, .veil_closing = 0.02F, .veil_flicker = 8, .patrol = {46, 13},
              .patrol_haste = 1.3F, .sway_period = seconds(5)},
  .guidance = {.reach = 34, .least_visibility = 0.3F, .bend_speed = 45}};

SHARDWAKE_LATE_DATA inline constexpr Tuning classic = [] {
  Tuning table = common;
  table.fleet.hull = 1;
  table.fleet.clearance = 14;
  table.gun = {.cooldown = 4, .lifetime = 58, .in_flight = 4, .speed = 88};
  table.rocks.sizes = {{{.radius = 1.7F, .slowest = 11, .fastest = 22, .health = 1, .score = 100},
                        {.radius = 3.5F, .slowest = 8,  .fastest = 16, .health = 1, .score = 50},
                        {.radius = 6.8F, .slowest = 5,  .fastest = 10, .health = 1, .score = 20}}};
  table.rocks.split = table.rocks.harm_enemies = true;
  table.enemies.species = classic_species;
  table.classic = {.first_rocks = 4, .more_rocks = 2, .most_rocks = 11, .extra_ship_every = 10000, .edge = 0.45F,
                   .room = 30, .rock_arrival = 20, .cleared_pause = seconds(2), .saucer_wait = seconds(16),
                   .saucer_hastening = seconds(1), .shortest_saucer_wait = seconds(6), .saucer_lanes = 0.4F,
                   .all_small_score = 40000, .first_small_chance = 0.1F, .small_chance_gain = 0.9F, .aim_gain = 0.85F,
                   .slowest_beat = 60, .fastest_beat = 15, .quickening = seconds(45)};
  return table;
}();

SHARDWAKE_LATE_DATA inline constexpr Tuning voyage = [] {
  Tuning table = common;
  table.fleet.clearance = 12;
  table.gun = {.automatic = true, .cooldown = 13, .lifetime = 44, .in_flight = 6, .speed = 105, .damage = {8, 12}, .heat = 3};
  table.rocks.sizes = {{{.radius = 2.1F, .slowest = 5, .fastest = 11, .health = 5, .score = 30, .shards = 3, .ram = {10, 16}},
                        {.radius = 3.5F, .slowest = 4, .fastest = 9,  .health = 7, .score = 20, .shards = 3, .ram = {16, 24}},
                        {.radius = 5.8F, .slowest = 3, .fastest = 6,  .health = 8, .score = 10, .shards = 4, .ram = {24, 34}}}};
  table.rocks.split = true;
  table.score = {.top_multiplier = 8, .feats_per_step = 8, .hold = seconds(3)};
  table.enemies.species = voyage_species;
  table.voyage = {.waves = 12, .cluster_gap = seconds(1.5), .boss_cluster_gap = seconds(6), .overtime = seconds(24),
                  .stragglers = 2, .cluster_spacing = 9.6F, .cluster_scatter = 0.12F, .spawn_distance = 44,
                  .spawn_area = {0.7F, 0.5F}, .well = {.pull = 34, .reach = 36}, .wave_crystals = 8, .wave_score = 500,
                  .wave_repair = 20, .ship_bonus = 10000, .cleared_pause = seconds(2.2), .crumble_gap = 4,
                  .shop_ticks = seconds(60), .ending_pause = seconds(5), .shop_arrival = 50, .shop_braking = 0.965F,
                  .loop_pressure = 0.5F, .player_pressure = 0.25F};
  return table;
}();

SHARDWAKE_LATE_DATA inline constexpr Tuning dodge = [] {
  Tuning table = common;
  table.fleet.hull = 1;
  table.rocks.sizes = {{{.radius = 2.0F, .health = 1, .score = 30},
                        {.radius = 3.6F, .health = 1, .score = 30},
                        {.radius = 6.2F, .health = 1, .score = 30}}};
  table.score = {.top_multiplier = 5, .feats_per_step = 2, .hold = seconds(4)};
  table.dodge = {.first_speed = 36, .top_speed = 135, .first_density = 0.24F, .top_density = 0.95F, .widest_lane = 8,
                 .narrowest_lane = 2.8F, .lane_slope = 0.34F, .half_way = 6000, .steer_speed = 54, .steer_grip = 420,
                 .boost = 1.35F, .dash_boost = 1.8F, .gentle_gain = 0.4F, .gain = 2, .idle_speed = 0.3F,
                 .cruising_power = 0.6F, .boosting_power = 1.1F, .dashing_power = 1.8F, .surge = 8, .near_miss = 3,
                 .near_miss_charge = 0.125F, .near_miss_score = 50, .dash_ticks = 60, .stage_length = 1000,
                 .mix = {.stone = 5, .ice = 2}};
  return table;
}();

SHARDWAKE_LATE_DATA inline constexpr Tuning storm = [] {
  Tuning table = common;
  table.fleet.clearance = 8;
  table.gun = {.automatic = true, .cooldown = 12, .lifetime = 44, .in_flight = 6, .speed = 110, .damage = {8, 12}, .heat = 9};
  table.rocks.sizes = {{{.radius = 1.6F, .slowest = 4, .fastest = 14, .health = 5, .score = 10, .shards = 2, .ram = {10, 16}},
                        {.radius = 2.4F, .slowest = 3, .fastest = 11, .health = 6, .score = 10, .shards = 2, .ram = {14, 22}},
                        {.radius = 3.4F, .slowest = 2, .fastest = 8,  .health = 8, .score = 10, .shards = 3, .ram = {20, 30}}}};
  table.score = {.top_multiplier = 30, .feats_per_step = 10, .hold = seconds(0.35)};
  table.storm = {.ticks = seconds(180), .area_per_rock = 120, .eye = 26, .viewport = {208, 117}, .camera_lead = 0.5F,
                 .camera_grip = 0.06F, .mix = {.stone = 24, .ice = 4, .iron = 4, .volatiles = 2}, .refill_attempts = 3,
                 .refill_arrival = 30, .refill_area = 1.5F, .refill_distance = 36, .refill_room = 6,
                 .refill_backlog = 150, .ship_bonus = 5000};
  return table;
}();
// clang-format on

}  // namespace shardwake::game::v1
