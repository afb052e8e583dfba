// Today's numbers, whole. docs/balance.md shows what they come to when the bots play.
#include "engine/core/late_data.hpp"
#include "game/rules/today.hpp"

namespace shardwake::game::today {
namespace {

// clang-format off
constexpr int boss_arrival = seconds(2.5);
constexpr DamageResistance plated{.lasers = 0, .others = 0.35F}, shelled{.lasers = 0.2F, .others = 0.35F}, exposed{.lasers = 0.6F, .others = 0.6F},
                           light{.lasers = 0.6F};

constexpr Species classic_species[] = {
  {.id = "saucer", .behaviour = &passing_saucer, .radius = 3.4F, .speed = 17, .spin = 2.5F, .bounty = {.score = 200},
   .weapon = {.period = 55, .warning = 14, .aim = Aim::Anywhere, .speed = 46, .range = 70}},
  {.id = "small_saucer", .behaviour = &passing_saucer, .radius = 1.9F, .speed = 23, .spin = 2.5F, .bounty = {.score = 1000},
   .weapon = {.period = 65, .warning = 14, .error = 0.22F, .speed = 50, .range = 75}}};

constexpr Species species[] = {
  {.id = "saucer", .behaviour = &saucer, .radius = 3.4F, .health = 30, .speed = 12, .spin = 2.5F, .resistance = light, .bounty = {.score = 200, .crystals = 1},
   .weapon = {.period = 150, .warning = 40, .error = 0.1F, .shots = 3, .arc = 0.55F, .speed = 34, .range = 80, .damage = {12, 18}}},
  {.id = "hunter", .behaviour = &hunter, .radius = 2.3F, .health = 36, .speed = 21, .standoff = 0.5F, .resistance = light, .bounty = {.score = 400},
   .weapon = {.period = 170, .warning = 54, .aim = Aim::Lead, .error = 0.02F, .volleys = 2, .speed = 44, .range = 90, .damage = {14, 20}}},
  {.id = "mine_layer", .behaviour = &mine_layer, .radius = 3.3F, .health = 60, .speed = 13, .curve = 0.22F, .resistance = light, .bounty = {.score = 400, .crystals = 1},
   .weapon = {.period = 140, .warning = 36, .aim = Aim::Ahead, .shots = 0}},
  {.id = "mine", .radius = 1.3F, .mass = 4, .speed = 2, .spin = 1, .arrival = 15, .bounty = {.score = 50},
   .weapon = {.period = 1500, .warning = 48, .range = 14, .damage = {28, 40}}},
  {.id = "stalker", .behaviour = &stalker, .radius = 2.4F, .health = 40, .speed = 20, .standoff = 0.45F, .resistance = light, .bounty = {.score = 600, .crystals = 1},
   .weapon = {.period = 190, .warning = 50, .error = 0.02F, .shots = 5, .arc = 0.7F, .speed = 42, .range = 70, .damage = {16, 22}}},
  {.id = "herder", .behaviour = &herder, .radius = 3, .health = 45, .speed = 12, .standoff = 0.55F, .resistance = light, .bounty = {.score = 500, .crystals = 1},
   .weapon = {.period = 330, .warning = 60, .shots = 0, .speed = 30, .range = 90}},
  {.id = "slinger", .behaviour = &slinger, .radius = 2.7F, .health = 40, .speed = 17, .standoff = 0.5F, .resistance = light, .bounty = {.score = 500},
   .weapon = {.period = 220, .warning = 55, .aim = Aim::Lead, .shots = 0, .speed = 62, .range = 85}},
  {.id = "borer", .behaviour = &borer, .radius = 2.2F, .health = 30, .speed = 30, .standoff = 0.3F, .bounty = {.score = 500},
   .weapon = {.period = 160, .warning = 48, .error = 0.03F, .volleys = 3, .speed = 48, .range = 85, .damage = {10, 14}}},
  {.id = "champion", .behaviour = &hunter, .radius = 4.2F, .health = 170, .speed = 20, .standoff = 0.45F, .resistance = exposed,
   .bounty = {.score = 4000, .crystals = 14},
   .weapon = {.period = 150, .warning = 50, .aim = Aim::Lead, .volleys = 3, .shots = 3, .arc = 0.4F, .speed = 42, .range = 90, .damage = {14, 20}}},

  {.id = "warden", .behaviour = &warden, .radius = 7, .health = 340, .speed = 6, .spin = 0.4F, .arrival = boss_arrival, .resistance = shelled,
   .bounty = {.score = 8000, .crystals = 10},
   .weapon = {.period = 210, .warning = 55, .aim = Aim::Ahead, .volleys = 2, .shots = 12, .arc = tau, .speed = 27, .range = 80, .damage = {14, 20}}},
  {.id = "warden_turret", .radius = 2.4F, .health = 50, .arrival = boss_arrival, .resistance = exposed, .bounty = {.score = 400},
   .weapon = {.period = 190, .warning = 45, .error = 0.05F, .volleys = 2, .speed = 42, .range = 90, .damage = {12, 18}}},
  {.id = "warden_plate", .radius = 3.4F, .health = 60, .arrival = boss_arrival, .resistance = plated, .bounty = {.score = 300}},

  {.id = "kraken", .behaviour = &kraken, .radius = 6.5F, .health = 410, .speed = 5, .spin = -0.3F, .arrival = boss_arrival, .resistance = shelled,
   .bounty = {.score = 8000, .crystals = 10},
   .weapon = {.period = 250, .warning = 55, .error = 0.05F, .volleys = 2, .shots = 4, .arc = 1.2F, .speed = 30, .range = 85, .damage = {14, 20}}},
  {.id = "kraken_eye", .radius = 2.8F, .health = 70, .arrival = boss_arrival, .resistance = shelled, .bounty = {.score = 400},
   .weapon = {.period = 260, .warning = 45, .error = 0.05F, .speed = 42, .range = 90, .damage = {12, 18}}},

  {.id = "foundry", .behaviour = &foundry, .radius = 8, .health = 800, .speed = 7, .spin = -0.25F, .arrival = boss_arrival, .resistance = shelled,
   .bounty = {.score = 16000, .crystals = 12},
   .weapon = {.period = 150, .warning = 45, .shots = 0, .arc = 0.7F, .speed = 11, .range = 120}},
  {.id = "foundry_turret", .radius = 2.4F, .health = 110, .arrival = boss_arrival, .resistance = exposed, .bounty = {.score = 600},
   .weapon = {.period = 150, .warning = 54, .aim = Aim::Lead, .error = 0.04F, .shots = 3, .arc = 0.4F, .speed = 36, .range = 90, .damage = {14, 20}}},
  {.id = "foundry_arm", .radius = 3, .health = 120, .arrival = boss_arrival, .resistance = plated, .bounty = {.score = 400}},

  {.id = "leviathan", .behaviour = &leviathan, .radius = 5.2F, .health = 600, .speed = 12, .arrival = boss_arrival, .resistance = shelled,
   .bounty = {.score = 16000, .crystals = 12},
   .weapon = {.period = 220, .warning = 50, .error = 0.04F, .volleys = 2, .shots = 3, .arc = 0.8F, .speed = 38, .range = 85, .damage = {14, 20}}},
  {.id = "leviathan_coil", .radius = 3.2F, .health = 130, .arrival = boss_arrival, .resistance = plated, .bounty = {.score = 400}},
  {.id = "leviathan_fin", .radius = 3.2F, .health = 120, .arrival = boss_arrival, .resistance = shelled, .bounty = {.score = 600},
   .weapon = {.period = 280, .warning = 45, .aim = Aim::Lead, .error = 0.04F, .speed = 46, .range = 90, .damage = {14, 20}}},

  {.id = "maw", .behaviour = &maw, .radius = 8, .health = 1600, .speed = 6, .spin = 0.6F, .arrival = boss_arrival, .resistance = {.lasers = 0.12F, .others = 0.2F},
   .bounty = {.score = 30000},
   .weapon = {.period = 270, .warning = 55, .aim = Aim::Ahead, .volleys = 2, .shots = 9, .arc = tau, .speed = 30, .range = 85, .damage = {14, 20}}},
  {.id = "maw_spire", .radius = 2.8F, .health = 120, .arrival = boss_arrival, .resistance = {.lasers = 0.45F, .others = 0.2F}, .bounty = {.score = 900},
   .weapon = {.period = 300, .warning = 48, .aim = Aim::Lead, .error = 0.02F, .volleys = 2, .speed = 48, .range = 95, .damage = {14, 20}}},
  {.id = "maw_plate", .radius = 3.4F, .health = 150, .arrival = boss_arrival, .resistance = {.lasers = 0, .others = 0.2F}, .bounty = {.score = 500}},

  {.id = "orrery", .behaviour = &orrery, .radius = 6.5F, .health = 2300, .speed = 5, .spin = 0.5F, .arrival = boss_arrival, .resistance = shelled,
   .bounty = {.score = 30000},
   .weapon = {.period = 190, .warning = 55, .aim = Aim::Ahead, .volleys = 3, .shots = 16, .arc = tau, .speed = 30, .range = 85, .damage = {14, 20}}},
  {.id = "orrery_moon", .radius = 3.6F, .health = 480, .arrival = boss_arrival, .resistance = shelled, .bounty = {.score = 900},
   .weapon = {.period = 130, .warning = 48, .aim = Aim::Lead, .error = 0.03F, .shots = 3, .arc = 0.35F, .speed = 42, .range = 95, .damage = {14, 20}}}};

constexpr Prize prizes[] = {
  Prize::RapidFire, Prize::RapidFire, Prize::RapidFire, Prize::Overdrive, Prize::Overdrive,
  Prize::Overdrive, Prize::Nova,      Prize::Nova,      Prize::Nova,      Prize::Repair,
  Prize::Repair,    Prize::RapidFire, Prize::Overdrive, Prize::Nova,      Prize::ExtraShip};

/// What the modes have in common.
constexpr Tuning common{
  .fleet = {.lives = 3, .hull = 100, .respawn_wait = seconds(1.5), .safe_when_new = seconds(2.5),
            .safe_after_hit = seconds(0.6), .spacing = 8, .look_ahead = 20, .home_patience = seconds(2),
            .search_area = 0.7F, .impatience = seconds(3), .wreck_blast = 0.7F, .wreck_fuse = 12, .linger = seconds(4)},
  .flight = {.radius = 1.8F, .mass = 9, .turn_rate = 4.7F, .turn_ramp = 0.2F, .thrust = 68, .drag = 0.55F,
             .top_speed = 52, .ram = {14, 22}},
  .rocks = {.materials = {{{.splits = true, .shard_arc = 1.3F},                                             // Stone
                           {.density = 0.6F, .shards = 2.4F, .shard_speed = 1.4F, .shard_arc = 3.6F},       // Ice
                           {.density = 2.2F, .toughness = 4, .shard_speed = 0.9F, .shard_arc = 0.8F},       // Iron
                           {.density = 0.9F, .shards = 0, .blast = 4.6F},                                   // Volatile
                           {.density = 1.3F, .shards = 0.7F, .shard_arc = 1.3F, .crystals = 1},            // Ore
                           {.toughness = 3, .shard_arc = 1.3F, .blast = 4.3F, .key_heat = 7}}},      // Keystone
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

/// And what those with a lance have.
constexpr Tuning with_lance = [] {
  Tuning table = common;
  table.flight.turn_rate = 4.55F;
  table.flight.turn_ramp = 0.27F;
  table.flight.key_rate = 1.52F;
  table.settling = {.cone = 0.23F, .keystone_pull = 0.18F, .rate = 0.04F, .seeking = 12, .hold = 0.07F, .ticks = 36};
  table.abilities.auto_fire_reach = 14;
  table.gun = {.automatic = true, .cooldown = 13, .lifetime = 44, .in_flight = 6, .speed = 105, .damage = {8, 12}, .heat = 1};
  table.lance = {.charge_ticks = seconds(0.7), .recoil_ticks = 16, .lifetime = 24, .auto_rate = 0.45F, .speed = 240,
                 .radius = 0.9F, .kick = 7, .damage = 44, .heat = 6, .recharge_at = 8};
  table.cascades.shard_speed = 72;
  table.cascades.shard_radius = 1;
  table.cascades.shard_lifetime = 22;
  table.cascades.shard_damage = {8, 8};
  table.cascades.blast_damage = {34, 34};
  table.cascades.hot_damage = 14;
  table.cascades.depth_damage = 3;
  table.cascades.most_shards = 110;
  table.cascades.quiet = 40;
  table.score = {.top_multiplier = 8, .feats_per_step = 8, .hold = seconds(4), .cool_rock = 10, .link = 15, .fizzle_below = 3};
  table.squalls = {.warning = seconds(1.5), .radius = 12, .damage = {30, 40}};
  table.abilities.needs_release = true;
  table.abilities.cloak_drain = 0.34F;
  table.abilities.deflection_charge = 0.5F;
  table.abilities.dash_ticks = 16;
  table.abilities.dash_speed = 105;
  table.abilities.dash_recharge = 0.22F;
  table.airframes = {{{}, {.hull = 1.3F, .power = 0.9F}, {.hull = 0.6F, .charging = 2}, {.hull = 0.85F, .power = 1.15F}}};
  return table;
}();

}  // namespace

constexpr Tuning classic = [] {
  Tuning table = common;
  table.fleet.hull = 1;
  table.fleet.clearance = 14;
  table.fleet.linger = 0;  // Classic is the same game in every version, and has one table.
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

constexpr Tuning voyage = [] {
  Tuning table = with_lance;
  table.fleet.clearance = 12;
  table.rocks.sizes = {{{.radius = 2.5F, .slowest = 5, .fastest = 11, .health = 5, .score = 30, .shards = 3, .ram = {8, 12}},
                        {.radius = 3.4F, .slowest = 4, .fastest = 9,  .health = 7, .score = 20, .shards = 3, .ram = {12, 18}},
                        {.radius = 5.8F, .slowest = 3, .fastest = 6,  .health = 8, .score = 10, .shards = 4, .ram = {18, 26}}}};
  table.rocks.split = true;
  table.rocks.stop_enemy_shots = false;
  table.rocks.materials[static_cast<size_t>(Material::Keystone)].blast = 5.3F;
  table.rocks.materials[static_cast<size_t>(Material::Stone)].shard_arc = 0.95F;
  table.formations = {.spacing = 7.8F, .ring_radius = 13.5F, .spin = 0.16F, .stiffness = 2.5F, .grip = 0.12F, .parting = 1.5F,
                      .breaking = 40, .rubble = seconds(1.2), .shelter = 5, .shelter_grip = 0.1F,
                      .score = 400, .damage = 15, .crystals = 2, .repair = 2, .reach = 44};
  table.lance.charge_ticks = seconds(1.1);
  table.lance.heat = 4;
  table.lance.recharge_at = 14;
  table.lance.against_enemies = 0.25F;
  table.cascades.shard_lifetime = 16;
  table.cascades.shard_damage = {12, 12};
  table.cascades.hot_damage = 4;
  table.cascades.keystones_chain = true;
  table.cascades.depth_damage = 5;
  table.score = {.top_multiplier = 8, .feats_per_step = 1, .hold = seconds(7), .cool_rock = 10, .link = 8, .fizzle_below = 3,
                 .feat_at = 14};
  table.squalls.swelling = seconds(60);
  table.enemies.boss_scale = 1.4F;
  table.enemies.species = species;
  table.enemies.patrol = {38, 8};
  table.enemies.phase_seal = seconds(1.5);
  table.enemies.haste = 1.15F;
  table.enemies.phase_haste = 1.2F;
  table.enemies.hold_stiffness = 7;
  table.enemies.hold_speed = 42;
  table.loot.first_level = table.loot.level_step = 0;
  table.loot.cascade_per_crystal = 60;
  table.loot.pickup_gap = seconds(22);
  table.voyage = {.waves = 12, .cluster_gap = seconds(1.3), .boss_cluster_gap = seconds(7), .overtime = seconds(24),
                  .stragglers = 3, .cluster_spacing = 9.6F, .cluster_scatter = 0.12F, .spawn_distance = 44,
                  .spawn_area = {0.75F, 0.45F}, .well = {.pull = 34, .reach = 36}, .boss_pause = seconds(4.5), .wave_crystals = 3,
                  .wave_score = 500, .wave_repair = 15, .ship_bonus = 10000, .cleared_pause = seconds(2.2), .crumble_gap = 4,
                  .shop_ticks = seconds(60), .ending_pause = seconds(9), .shop_arrival = 50, .shop_braking = 0.965F,
                  .player_pressure = 0.25F, .endless_growth = 1.22F};
  table.campaign = &campaign;
  table.shatter = {.backlash_shards = 2, .splinters = 2, .splinter_ticks = 10, .ring_shards = 8, .links_to_a_ring = 6,
                   .backlash_arc = 1.8F, .splinter_angle = 0.9F, .flak_reach = 5};
  table.frost = {.frozen_ticks = seconds(3.5), .most_ice_plates = 1, .links_to_a_plate = 17, .links_to_a_whiteout = 9,
                 .brittleness = 3, .hoarfrost_reach = 13, .aura_reach = 17, .aura_speed = 17, .aura_braking = 0.92F,
                 .front_reach = 26, .snap_reach = 34};
  table.ember = {.rock_fuse = 26, .burning_ticks = seconds(3), .burn_gap = 20, .burn_damage = 13, .aftershock_fuse = 24,
                 .wake_gap = 5, .links_to_an_aftershock = 4, .rock_blast = 9, .warhead_blast = 14,
                 .aftershock_blast = 13, .reactive_blast = 24, .pyre_blast = 16, .wildfire_reach = 1.6F};
  table.iron = {.cannonball_damage = 170, .cannonball_ticks = 45, .cannonball_pierce = 5, .flail_damage = 60,
                .flail_rest = 6, .singularity_ticks = seconds(2.5), .line_reach = 70, .line_width = 24,
                .line_pull = 1.6F, .line_grip = 0.05F, .cannonball_speed = 85, .cannonball_radius = 3.6F,
                .cannonball_turn = 1.5F, .prow_cone = 0.35F, .repulsor_reach = 24, .repulsor_speed = 26,
                .singularity = {.pull = 70, .reach = 38}};
  table.swarm = {.drone_wait = 1, .guardian_wait = 6, .sower_wait = 10, .hive_wait = 5, .mending_gap = seconds(0.9),
                 .drone_reach = 48, .rock_reach = 14, .guardian_reach = 11, .sowing_distance = 24,
                 .sowing_spacing = 6.5F, .wingman_focus = 45};
  table.shop = {.reroll = 2, .reroll_step = 1, .repair = 8, .leaning = 0.6F, .danger_pressure = {0.9F, 1, 1.15F},
                .danger_crystals = {2, 5, 9}, .least_price = 14, .grip = 0.08F, .waits = true};
  return table;
}();

constexpr Tuning dodge = [] {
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

constexpr Tuning storm = [] {
  Tuning table = with_lance;
  table.fleet.clearance = 8;
  table.lance.auto_rate = 0.33F;  // Among so many rocks, a blind lance always hits something.
  table.gun.cooldown = 12;
  table.gun.speed = 110;
  table.lance.heat = 2;
  table.rocks.materials[static_cast<size_t>(Material::Keystone)].key_heat = 6;
  table.rocks.materials[static_cast<size_t>(Material::Keystone)].toughness = 1;
  table.lance.lifetime = 14;
  table.lance.recharge_at = 20;
  table.cascades.shard_lifetime = 13;
  table.cascades.shard_radius = 0.8F;
  table.cascades.most_shards = 200;
  table.rocks.sizes = {{{.radius = 1.6F, .slowest = 1.5F, .fastest = 6, .health = 5, .shards = 2, .ram = {10, 16}},
                        {.radius = 2.4F, .slowest = 1,    .fastest = 5, .health = 6, .shards = 2, .ram = {14, 22}},
                        {.radius = 3.4F, .slowest = 1,    .fastest = 4, .health = 8, .shards = 3, .ram = {20, 30}}}};
  table.score = {.top_multiplier = 20, .feats_per_step = 0, .hold = seconds(20), .cool_rock = 2, .link = 3, .feat_at = 15,
                 .crashes_reset = true, .rescues_reset = true};
  table.squalls.first_gap = seconds(9);
  table.squalls.last_gap = seconds(2.2);
  table.storm = {.ticks = seconds(180), .area_per_rock = 120, .eye = 26, .viewport = {176, 99}, .camera_lead = 0.5F,
                 .camera_grip = 0.06F, .mix = {.stone = 24, .ice = 3, .iron = 5, .keystones = 2}, .refill_attempts = 3,
                 .refill_arrival = 30, .refill_area = 1.8F, .refill_distance = 36, .refill_room = 6, .refill_backlog = 150,
                 .ship_bonus = 1500, .ship_percent = 8, .widest_view = 1.9F, .zoom_out = 0.09F, .zoom_in = 0.012F};
  table.squalls.ramp = table.storm.ticks;
  return table;
}();

constexpr Tuning duel = [] {
  Tuning table = with_lance;
  table.fleet.hull = 1;
  table.fleet.clearance = 12;
  table.rocks.sizes = {{{.radius = 2.1F, .slowest = 5, .fastest = 11, .health = 5, .score = 30, .shards = 3, .ram = {10, 16}},
                        {.radius = 3.5F, .slowest = 4, .fastest = 9,  .health = 7, .score = 20, .shards = 3, .ram = {16, 24}},
                        {.radius = 5.8F, .slowest = 3, .fastest = 6,  .health = 8, .score = 10, .shards = 4, .ram = {24, 34}}}};
  table.rocks.split = true;
  table.voyage = {.cluster_spacing = 9.6F, .cluster_scatter = 0.12F, .spawn_distance = 44, .spawn_area = {0.7F, 0.5F}};  // Of its clusters.
  table.fleet.safe_when_new = seconds(5.5);
  table.rocks.materials[static_cast<size_t>(Material::Ice)].shards = 2;
  table.wave.mix = {.stone = 5, .ice = 2};
  table.duel = {.rounds_to_win = 5, .round_pause = seconds(2.2), .patience = seconds(25), .start_radius = 34, .laser_shove = 13, .lance_shove = 42,
                .rocks = 20, .cluster_rocks = 5, .cluster_gap = seconds(1.5), .calm = seconds(18), .closing = seconds(22),
                .widest_ring = 93, .countdown = seconds(3)};
  return table;
}();

/// Slower and shorter than a Voyage's cascades, so that they can be read, and with no end to their heat.
SHARDWAKE_LATE_DATA constexpr Tuning trick_shots = [] {
  Tuning table = voyage;
  table.fleet = {.lives = 1, .hull = 1};
  table.rocks.sizes = {{{.radius = 2.2F, .health = 1, .shards = 3}, {.radius = 3, .health = 1, .shards = 3}, {.radius = 4.4F, .health = 1, .shards = 5}}};
  table.rocks.materials = {{{.shard_arc = 0.95F},                                       // Stone
                            {.shards = 3, .shard_speed = 1.6F, .shard_arc = 3.6F},      // Ice
                            {.shard_arc = 0.95F},                                       // Iron
                            {.shards = 0, .blast = 4.2F},                               // Volatile
                            {.shard_arc = 0.95F},                                       // Ore, which is marked
                            {.shards = 4, .shard_arc = tau}}};                          // Keystone, the core
  table.rocks.rim_speed = 0.8F;
  table.lance = {.charge_ticks = 1, .lifetime = 84, .speed = 150, .radius = 0.6F, .damage = 1, .heat = 200,
                 .recharge_at = UINT32_MAX, .sight_links = 3};
  table.cascades = {.shard_speed = 54, .shard_radius = 0.8F, .shard_lifetime = 10, .fuse = 6, .quiet = 40, .hot_damage = 1,
                    .most_shards = 400};
  table.score = {.link = 10};
  table.voyage.well = {.pull = 75, .reach = 26};
  table.guidance.reach = 18;
  table.frost.hoarfrost_reach = 8;
  table.ember.warhead_blast = 12;
  table.ember.aftershock_blast = 10;
  return table;
}();
// clang-format on

}  // namespace shardwake::game::today
