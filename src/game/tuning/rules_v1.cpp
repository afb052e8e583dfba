// Version 1 of the rules. Replays depend on every number here: to rebalance, copy this file to a new version
// and add that to the rulebook. docs/balance.md shows what these numbers come to when the bots play.
#include "game/enemies/enemies.hpp"
#include "game/model/input.hpp"
#include "game/tuning/tuning.hpp"
#include "game/upgrades/upgrades.hpp"

namespace shardwake::game {
namespace v1 {

// clang-format off
constexpr ModeTuning classic{
  .lives = 3, .hull = 1, .clearance = 14, .rocks_split = true, .rocks_harm_enemies = true,
  .gun = {.automatic = false, .cooldown = 4, .lifetime = 58, .in_flight = 4, .speed = 88, .damage = {1, 1}},
  //         radius slowest fastest health score shards ram
  .rocks = {{{1.7F,  11,     22,     1,     100,  0,     {1, 1}},
             {3.5F,  8,      16,     1,     50,   0,     {1, 1}},
             {6.8F,  5,      10,     1,     20,   0,     {1, 1}}}},
  .top_multiplier = 1};

constexpr ModeTuning voyage{
  .lives = 3, .hull = 100, .clearance = 12, .rocks_split = true,
  .gun = {.automatic = true, .cooldown = 13, .lifetime = 44, .in_flight = 6, .speed = 105,
          .damage = {8, 12}, .heat = 3},
  .rocks = {{{2.1F,  5,      11,     5,     30,   3,     {10, 16}},
             {3.5F,  4,      9,      7,     20,   3,     {16, 24}},
             {5.8F,  3,      6,      8,     10,   4,     {24, 34}}}},
  .top_multiplier = 8, .feats_per_step = 8, .multiplier_hold = seconds(3)};

constexpr ModeTuning dodge{
  .lives = 3, .hull = 1, .clearance = 0,
  .rocks = {{{2.0F,  0,      0,      1,     30,   0,     {1, 1}},
             {3.6F,  0,      0,      1,     30,   0,     {1, 1}},
             {6.2F,  0,      0,      1,     30,   0,     {1, 1}}}},
  .top_multiplier = 5, .feats_per_step = 2, .multiplier_hold = seconds(4)};

constexpr ModeTuning storm{
  .lives = 3, .hull = 100, .clearance = 8,
  .gun = {.automatic = true, .cooldown = 12, .lifetime = 44, .in_flight = 6, .speed = 110,
          .damage = {8, 12}, .heat = 9},
  .rocks = {{{1.6F,  4,      14,     5,     10,   2,     {10, 16}},
             {2.4F,  3,      11,     6,     10,   2,     {14, 22}},
             {3.4F,  2,      8,      8,     10,   3,     {20, 30}}}},
  .top_multiplier = 30, .feats_per_step = 10, .multiplier_hold = seconds(0.35)};

constexpr Offer offers[] = {
  //                          price level stacks amount
  {&upgrades::spread,         28,   1,    2,     1},
  {&upgrades::rapid_fire,     18,   1,    3,     2},
  {&upgrades::pierce,         22,   1,    2,     1},
  {&upgrades::chain_reaction, 14,   1,    3,     2},
  {&upgrades::magnet,         10,   1,    1,     42},
  {&upgrades::plating,        16,   1,    3,     35},
  {&upgrades::tail_gun,       12,   1,    1,     1},
  {&upgrades::repair,         8,    1,    0,     0},
  {&upgrades::shrapnel,       20,   2,    2,     2},
  {&upgrades::heavy_lasers,   26,   2,    3,     4},
  {&upgrades::capacitor,      14,   2,    2,     0.6F},
  {&upgrades::afterburner,    16,   2,    1,     1.25F},
  {&upgrades::tether,         10,   2,    1,     0},
  {&upgrades::cloak,          10,   2,    1,     0},
  {&upgrades::shield,         6,    1,    1,     0},
  {&upgrades::ricochet,       38,   3,    2,     1},
  {&upgrades::drone,          42,   3,    2,     50},
  {&upgrades::reactive_hull,  22,   3,    1,     20},
  {&upgrades::homing,         52,   5,    1,     2.6F},
  {&upgrades::seeker_shards,  46,   5,    1,     3.5F},
  {&upgrades::nanites,        40,   5,    1,     60},
  {&upgrades::extra_ship,     70,   5,    0,     0}};

constexpr Prize prizes[] = {
  Prize::RapidFire, Prize::RapidFire, Prize::RapidFire, Prize::Overdrive, Prize::Overdrive,
  Prize::Overdrive, Prize::Nova,      Prize::Nova,      Prize::Nova,      Prize::Repair,
  Prize::Repair,    Prize::RapidFire, Prize::Overdrive, Prize::Nova,      Prize::ExtraShip};

constexpr Spawner S = spawn_saucer, H = spawn_hunter, L = spawn_mine_layer, K = spawn_stalker;

constexpr WavePlan waves[] = {
  // {name, clusters, rocks in each, crowd, speed, {stone, ice, iron, volatile, ore}, pressure, enemies at once,
  //  enemies, wells, boss}
  {"First light",    5,  6, 12, 4,  {8, 0, 0, 0, 1},  1,    1, {}},
  {"Short fuses",    9,  7, 18, 6,  {8, 0, 0, 2, 1},  1,    1, {S, S}},
  {"Iron road",      12, 7, 22, 8,  {7, 0, 2, 2, 1},  1,    2, {S, S, H}},
  {"THE WARDEN",     0,  5, 8,  7,  {7, 0, 0, 3, 1},  1,    0, {}, 0, spawn_warden},
  {"Glass rain",     22, 8, 30, 12, {6, 12, 2, 0, 1}, 1.3F, 3, {H, S, H, S, H, H, S, H}},
  {"Minefield",      22, 8, 32, 13, {8, 6, 4, 2, 1},  1.5F, 4, {L, L, H, L, S, L, H, L, S, L}},
  {"Undertow",       24, 8, 36, 14, {8, 6, 6, 2, 1},  1.7F, 4, {H, L, H, S, H, L, H, S, H, H}, 1},
  {"THE FOUNDRY",    0,  6, 10, 10, {3, 4, 1, 2, 1},  1.5F, 1, {S, L, S}, 0, spawn_foundry},
  {"Something here", 28, 9, 42, 16, {9, 3, 9, 4, 1},  2,    4, {K, K, H, K, L, K, H, K, S, K, H, K}},
  {"Twin wells",     28, 9, 44, 17, {9, 4, 9, 4, 1},  2.3F, 5, {H, K, L, H, K, H, S, L, K, H, K, H}, 2},
  {"The gauntlet",   32, 9, 48, 19, {7, 4, 11, 4, 1}, 2.7F, 6, {H, H, K, L, K, H, S, H, K, L, H, K}, 1},
  {"THE MAW",        0,  7, 14, 13, {3, 3, 2, 3, 1},  2,    1, {H, K, H, K}, 0, spawn_maw}};

// {radius, health, speed, {score, experience, crystals}, weapon}
// A weapon is {period, warning, aim, error, volleys, shots, arc, speed, range, damage}.
// A mine lasts for its period, and its range is both that of its trigger and that of its blast.
constexpr EnemyTunings enemies{
  .ram = {18, 26},
  .large_saucer = {3.4F, 1,    17, {200},            {55, 14, Aim::Anywhere, 0, 1, 1, 0, 46, 70, {1, 1}}},
  .small_saucer = {1.9F, 1,    23, {1000},           {65, 14, Aim::Direct, 0.22F, 1, 1, 0, 50, 75, {1, 1}}},
  .saucer       = {3.4F, 30,   15, {200, 10, 1},     {150, 40, Aim::Direct, 0.1F, 1, 3, 0.55F, 34, 80, {12, 18}}},
  .hunter       = {2.3F, 40,   27, {400, 16, 1},     {130, 42, Aim::Lead, 0.02F, 2, 1, 0, 64, 90, {14, 20}}},
  .mine_layer   = {3.3F, 80,   13, {400, 16, 2},     {140, 36, Aim::Ahead, 0, 1, 0}},
  .mine         = {1.3F, 1,    2,  {50, 1},          {.period = 1500, .warning = 48, .range = 14, .damage = {28, 40}}},
  .stalker      = {2.4F, 50,   24, {600, 22, 2},     {190, 50, Aim::Direct, 0.02F, 1, 5, 0.7F, 52, 70, {16, 22}}},
  .warden = {
    .core       = {7,    380,  7,  {5000, 80, 10},   {200, 55, Aim::Ahead, 0, 2, 12, tau, 27, 80, {14, 20}}},
    .gun        = {2.4F, 60,   0,  {400, 8, 1},      {210, 45, Aim::Direct, 0.05F, 2, 1, 0, 42, 90, {12, 18}}},
    .armour     = {3.4F, 50,   0,  {200, 4, 1}}},
  .foundry = {
    .core       = {8,    1500, 9,  {10000, 140, 14}, {170, 55, Aim::Direct, 0.05F, 1, 0, 0.8F, 30, 90}},
    .gun        = {2.4F, 220,  0,  {600, 10, 1},     {200, 45, Aim::Lead, 0.04F, 1, 3, 0.4F, 44, 90, {14, 20}}},
    .armour     = {3,    200,  0,  {300, 6, 1}}},
  .maw = {
    .core       = {8,    3000, 8,  {20000, 200},     {190, 55, Aim::Ahead, 0, 5, 9, tau, 30, 85, {16, 24}}},
    .gun        = {2.8F, 420,  0,  {900, 12},        {190, 48, Aim::Lead, 0.02F, 4, 1, 0, 66, 95, {16, 24}}},
    .armour     = {3.4F, 340,  0,  {400, 6}}},
  .maw_well = {.pull = 30, .reach = 62}};

constexpr std::array<MaterialTuning, material_count> materials{{
  // density, toughness, splits, shards, their speed, their arc, blast, crystals
  {1,    1, true,  1,    1,    1.3F, 0,    0},    // Stone
  {0.6F, 1, false, 2.4F, 1.4F, 3.6F, 0,    0},    // Ice
  {2.2F, 4, false, 1,    0.9F, 0.8F, 0,    0},    // Iron
  {0.9F, 1, false, 0,    1,    0,    4.6F, 0},    // Volatile
  {1.3F, 1, false, 0.7F, 1,    1.3F, 0,    1}}};  // Ore
// clang-format on

}  // namespace v1

constexpr Tuning rules_v1{.version = 1,
                          .flight = {.radius = 1.8F,
                                     .mass = 9,
                                     .turn_rate = 4.7F,
                                     .turn_ramp = 0.2F,
                                     .thrust = 68,
                                     .drag = 0.55F,
                                     .top_speed = 52,
                                     .ram = {14, 22},
                                     .respawn_wait = seconds(1.5),
                                     .home_patience = seconds(2),
                                     .safe_when_new = seconds(2.5),
                                     .safe_after_hit = seconds(0.6)},
                          .surface = {.restitution = 0.95F, .grip = 0.25F},
                          .modes = {v1::classic, v1::voyage, v1::dodge, v1::storm},
                          .materials = v1::materials,
                          .cascades = {.shard_speed = 54,
                                       .shard_radius = 0.7F,
                                       .shard_lifetime = 30,
                                       .shard_damage = {8, 12},
                                       .blast_damage = {26, 40},
                                       .push = 150,
                                       .fuse = 3,
                                       .fragment_grace = 20,
                                       .quiet = 48},
                          .abilities = {.recharge = 0.11F,
                                        .recovered = 0.3F,
                                        .shield_drain = 0.45F,
                                        .shield_hit = 0.12F,
                                        .cloak_drain = 0.2F,
                                        .tether_drain = 0.1F,
                                        .tether_reach = 30,
                                        .tether_length = 8,
                                        .tether_throw = 70,
                                        .tether_damage = {50, 80},
                                        .tether_health = 60,
                                        .tether_flight = 70,
                                        .hyperspace_risk = 0.15F,
                                        .hyperspace_ticks = 36,
                                        .auto_shield_ticks = seconds(1),
                                        .auto_shield_wait = seconds(8),
                                        .auto_fire_period = 14},
                          .loot = {.crystal_lifetime = seconds(12),
                                   .pickup_lifetime = seconds(11),
                                   .pickup_gap = seconds(14),
                                   .boost_ticks = seconds(8),
                                   .reach = 13,
                                   .cascade_per_crystal = 15,
                                   .cascade_for_pickup = 8,
                                   .pickup_chance = 0.22F,
                                   .prizes = v1::prizes,
                                   .repair = 40,
                                   .nova_radius = 42,
                                   .nova_damage = {40, 60},
                                   .first_level = 160,
                                   .level_step = 170},
                          .offers = v1::offers,
                          .enemies = v1::enemies,
                          .classic = {.first_rocks = 4,
                                      .more_rocks = 2,
                                      .most_rocks = 11,
                                      .extra_ship_every = 10000,
                                      .saucer_wait = seconds(16),
                                      .shortest_saucer_wait = seconds(6),
                                      .all_small_score = 40000,
                                      .slowest_beat = 60,
                                      .fastest_beat = 15,
                                      .quickening = seconds(45)},
                          .voyage = {.waves = v1::waves,
                                     .cluster_gap = seconds(1.5),
                                     .boss_cluster_gap = seconds(6),
                                     .overtime = seconds(24),
                                     .stragglers = 2,
                                     .overtime_enemy = spawn_saucer,
                                     .rock_top_speed = 30,
                                     .well = {.pull = 34, .reach = 36},
                                     .bend_speed = 45,
                                     .guidance_reach = 34,
                                     .wave_crystals = 8,
                                     .wave_score = 500,
                                     .wave_repair = 20,
                                     .shop_ticks = seconds(60),
                                     .ship_bonus = 10000,
                                     .loop_pressure = 0.5F,
                                     .player_pressure = 0.25F},
                          .dodge = {.first_speed = 36,
                                    .top_speed = 135,
                                    .first_density = 0.24F,
                                    .top_density = 0.95F,
                                    .widest_lane = 8,
                                    .narrowest_lane = 2.8F,
                                    .lane_slope = 0.34F,
                                    .half_way = 6000,
                                    .steer_speed = 54,
                                    .steer_grip = 420,
                                    .boost = 1.35F,
                                    .dash_boost = 1.8F,
                                    .near_miss = 3,
                                    .near_miss_charge = 0.125F,
                                    .near_miss_score = 50,
                                    .dash_ticks = 60,
                                    .stage_length = 1000,
                                    .mix = {5, 2, 0, 0, 0}},
                          .storm = {.ticks = seconds(180),
                                    .area_per_rock = 120,
                                    .viewport = {208, 117},
                                    .mix = {24, 4, 4, 2, 0},
                                    .refill_attempts = 3,
                                    .refill_distance = 36,
                                    .refill_room = 6,
                                    .refill_backlog = 150,
                                    .ship_bonus = 5000}};

}  // namespace shardwake::game
