// Version 2's tables, as changes to version 1's. docs/balance.md shows what they come to when the bots play.
#include "game/rules/v1/numbers.hpp"
#include "game/rules/v2/v2.hpp"

namespace shardwake::game::v2 {
namespace {

// clang-format off
constexpr int boss_arrival = seconds(2.5);
constexpr Hide plated{.lasers = 0, .others = 0.35F}, shelled{.lasers = 0.2F, .others = 0.35F}, exposed{.lasers = 0.6F, .others = 0.6F};

constexpr Species species[] = {
  {.id = "saucer", .behaviour = &saucer, .radius = 3.4F, .health = 30, .speed = 15, .spin = 2.5F, .bounty = {.score = 200, .crystals = 1},
   .weapon = {.period = 150, .warning = 40, .error = 0.1F, .shots = 3, .arc = 0.55F, .speed = 34, .range = 80, .damage = {12, 18}}},
  {.id = "hunter", .behaviour = &hunter, .radius = 2.3F, .health = 36, .speed = 27, .standoff = 0.42F, .bounty = {.score = 400},
   .weapon = {.period = 130, .warning = 42, .aim = Aim::Lead, .error = 0.02F, .volleys = 2, .speed = 64, .range = 90, .damage = {14, 20}}},
  {.id = "mine_layer", .behaviour = &mine_layer, .radius = 3.3F, .health = 60, .speed = 13, .curve = 0.22F, .bounty = {.score = 400, .crystals = 1},
   .weapon = {.period = 140, .warning = 36, .aim = Aim::Ahead, .shots = 0}},
  {.id = "mine", .radius = 1.3F, .mass = 4, .speed = 2, .spin = 1, .arrival = 15, .bounty = {.score = 50},
   .weapon = {.period = 1500, .warning = 48, .range = 14, .damage = {28, 40}}},
  {.id = "stalker", .behaviour = &stalker, .radius = 2.4F, .health = 40, .speed = 24, .standoff = 0.45F, .bounty = {.score = 600, .crystals = 1},
   .weapon = {.period = 190, .warning = 50, .error = 0.02F, .shots = 5, .arc = 0.7F, .speed = 52, .range = 70, .damage = {16, 22}}},
  {.id = "herder", .behaviour = &herder, .radius = 3, .health = 45, .speed = 12, .standoff = 0.55F, .bounty = {.score = 500, .crystals = 1},
   .weapon = {.period = 330, .warning = 60, .shots = 0, .speed = 30, .range = 90}},
  {.id = "slinger", .behaviour = &slinger, .radius = 2.7F, .health = 40, .speed = 17, .standoff = 0.5F, .bounty = {.score = 500},
   .weapon = {.period = 220, .warning = 55, .aim = Aim::Lead, .shots = 0, .speed = 62, .range = 85}},
  {.id = "borer", .behaviour = &borer, .radius = 2.2F, .health = 30, .speed = 30, .standoff = 0.3F, .bounty = {.score = 500},
   .weapon = {.period = 160, .warning = 48, .error = 0.03F, .volleys = 3, .speed = 48, .range = 85, .damage = {10, 14}}},
  {.id = "champion", .behaviour = &hunter, .radius = 4.2F, .health = 170, .speed = 20, .standoff = 0.45F, .hide = exposed,
   .bounty = {.score = 4000, .crystals = 14},
   .weapon = {.period = 150, .warning = 50, .aim = Aim::Lead, .volleys = 3, .shots = 3, .arc = 0.4F, .speed = 52, .range = 90, .damage = {14, 20}}},

  {.id = "warden", .behaviour = &warden, .radius = 7, .health = 370, .speed = 6, .spin = 0.4F, .arrival = boss_arrival, .hide = shelled,
   .bounty = {.score = 8000, .crystals = 10},
   .weapon = {.period = 210, .warning = 55, .aim = Aim::Ahead, .volleys = 2, .shots = 12, .arc = tau, .speed = 27, .range = 80, .damage = {14, 20}}},
  {.id = "warden_turret", .radius = 2.4F, .health = 50, .arrival = boss_arrival, .hide = exposed, .bounty = {.score = 400},
   .weapon = {.period = 190, .warning = 45, .error = 0.05F, .volleys = 2, .speed = 42, .range = 90, .damage = {12, 18}}},
  {.id = "warden_plate", .radius = 3.4F, .health = 60, .arrival = boss_arrival, .hide = plated, .bounty = {.score = 300}},

  {.id = "kraken", .behaviour = &kraken, .radius = 6.5F, .health = 410, .speed = 5, .spin = -0.3F, .arrival = boss_arrival, .hide = shelled,
   .bounty = {.score = 8000, .crystals = 10},
   .weapon = {.period = 250, .warning = 55, .error = 0.05F, .volleys = 2, .shots = 4, .arc = 1.2F, .speed = 30, .range = 85, .damage = {14, 20}}},
  {.id = "kraken_eye", .radius = 2.8F, .health = 70, .arrival = boss_arrival, .hide = shelled, .bounty = {.score = 400},
   .weapon = {.period = 260, .warning = 45, .error = 0.05F, .speed = 42, .range = 90, .damage = {12, 18}}},

  {.id = "foundry", .behaviour = &foundry, .radius = 8, .health = 800, .speed = 7, .spin = -0.25F, .arrival = boss_arrival, .hide = shelled,
   .bounty = {.score = 16000, .crystals = 12},
   .weapon = {.period = 150, .warning = 45, .shots = 0, .arc = 0.7F, .speed = 11, .range = 120}},
  {.id = "foundry_turret", .radius = 2.4F, .health = 110, .arrival = boss_arrival, .hide = exposed, .bounty = {.score = 600},
   .weapon = {.period = 110, .warning = 45, .aim = Aim::Lead, .error = 0.04F, .shots = 3, .arc = 0.4F, .speed = 44, .range = 90, .damage = {14, 20}}},
  {.id = "foundry_arm", .radius = 3, .health = 120, .arrival = boss_arrival, .hide = plated, .bounty = {.score = 400}},

  {.id = "leviathan", .behaviour = &leviathan, .radius = 5.2F, .health = 600, .speed = 12, .arrival = boss_arrival, .hide = shelled,
   .bounty = {.score = 16000, .crystals = 12},
   .weapon = {.period = 220, .warning = 50, .error = 0.04F, .volleys = 2, .shots = 3, .arc = 0.8F, .speed = 38, .range = 85, .damage = {14, 20}}},
  {.id = "leviathan_coil", .radius = 3.2F, .health = 130, .arrival = boss_arrival, .hide = plated, .bounty = {.score = 400}},
  {.id = "leviathan_fin", .radius = 3.2F, .health = 120, .arrival = boss_arrival, .hide = shelled, .bounty = {.score = 600},
   .weapon = {.period = 280, .warning = 45, .aim = Aim::Lead, .error = 0.04F, .speed = 46, .range = 90, .damage = {14, 20}}},

  {.id = "maw", .behaviour = &maw, .radius = 8, .health = 1700, .speed = 6, .spin = 0.6F, .arrival = boss_arrival, .hide = shelled,
   .bounty = {.score = 30000},
   .weapon = {.period = 270, .warning = 55, .aim = Aim::Ahead, .volleys = 2, .shots = 9, .arc = tau, .speed = 30, .range = 85, .damage = {14, 20}}},
  {.id = "maw_spire", .radius = 2.8F, .health = 150, .arrival = boss_arrival, .hide = exposed, .bounty = {.score = 900},
   .weapon = {.period = 300, .warning = 48, .aim = Aim::Lead, .error = 0.02F, .volleys = 2, .speed = 62, .range = 95, .damage = {14, 20}}},
  {.id = "maw_plate", .radius = 3.4F, .health = 150, .arrival = boss_arrival, .hide = plated, .bounty = {.score = 500}},

  {.id = "orrery", .behaviour = &orrery, .radius = 6.5F, .health = 2300, .speed = 5, .spin = 0.5F, .arrival = boss_arrival, .hide = shelled,
   .bounty = {.score = 30000},
   .weapon = {.period = 190, .warning = 55, .aim = Aim::Ahead, .volleys = 3, .shots = 16, .arc = tau, .speed = 30, .range = 85, .damage = {14, 20}}},
  {.id = "orrery_moon", .radius = 3.6F, .health = 480, .arrival = boss_arrival, .hide = shelled, .bounty = {.score = 900},
   .weapon = {.period = 130, .warning = 48, .aim = Aim::Lead, .error = 0.03F, .shots = 3, .arc = 0.35F, .speed = 50, .range = 95, .damage = {14, 20}}}};

constexpr Id first_roster[] = {"saucer", "saucer", "hunter", "borer", "herder"};
constexpr Id second_roster[] = {"saucer", "hunter", "hunter", "mine_layer", "slinger", "herder", "borer"};
constexpr Id third_roster[] = {"hunter", "hunter", "stalker", "stalker", "mine_layer", "slinger", "herder", "borer"};

/// What the modes with a lance have in common.
constexpr Tuning with_lance(Tuning table) {
  table.flight.turn_ramp = 0.085F;
  table.gun.heat = 1;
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
}

}  // namespace

constexpr Tuning voyage = [] {
  Tuning table = with_lance(v1::voyage);
  table.rocks.sizes[0].ram = {8, 12};
  table.rocks.sizes[1].ram = {12, 18};
  table.rocks.sizes[2].ram = {18, 26};
  table.cascades.shard_damage = {12, 12};
  table.enemies.species = species;
  table.enemies.patrol = {38, 8};
  table.enemies.phase_seal = seconds(1.5);
  table.enemies.phase_haste = 1.2F;
  table.enemies.hold_stiffness = 7;
  table.enemies.hold_speed = 42;
  table.loot.first_level = table.loot.level_step = 0;
  table.loot.cascade_per_crystal = 22;
  table.loot.pickup_gap = seconds(22);
  table.voyage.cluster_gap = seconds(1.3);
  table.voyage.boss_cluster_gap = seconds(7);
  table.voyage.stragglers = 3;
  table.voyage.boss_pause = seconds(4.5);
  table.voyage.ending_pause = seconds(9);
  table.voyage.wave_crystals = 5;
  table.voyage.wave_repair = 20;
  table.shop = {.reroll = 2, .reroll_step = 1, .repair = 8, .leaning = 0.6F, .danger_pressure = {0.9F, 1, 1.15F},
                .danger_crystals = {2, 5, 9}};
  return table;
}();

constexpr std::array<WaveTuning, 12> waves{{
  {.clusters = 7,  .cluster_rocks = 8,  .crowd = 18, .speed = 2,  .pressure = 1,    .enemies = 1,  .most_enemies = 1, .par = seconds(150), .mix = {.stone = 16, .ore = 1}},
  {.clusters = 13, .cluster_rocks = 8,  .crowd = 20, .speed = 5,  .pressure = 1.1F, .enemies = 4,  .most_enemies = 2, .par = seconds(130), .mix = {.stone = 20, .ice = 2, .volatiles = 2, .ore = 1}},
  {.clusters = 17, .cluster_rocks = 8,  .crowd = 22, .speed = 7,  .pressure = 1.4F, .enemies = 8,  .most_enemies = 3, .par = seconds(130), .mix = {.stone = 20, .ice = 2, .iron = 3, .volatiles = 2, .ore = 1}},
  {                .cluster_rocks = 5,  .crowd = 4,  .speed = 5,  .pressure = 0.8F, .enemies = 2,  .most_enemies = 1, .par = seconds(140), .mix = {.stone = 6, .ice = 2, .volatiles = 1}},
  {.clusters = 25, .cluster_rocks = 9,  .crowd = 32, .speed = 10, .pressure = 2.7F, .toughness = 1.7F, .enemies = 14, .most_enemies = 4, .par = seconds(120), .mix = {.stone = 24, .ice = 5, .iron = 5, .volatiles = 2, .ore = 1}},
  {.clusters = 27, .cluster_rocks = 9,  .crowd = 34, .speed = 11, .pressure = 3.3F, .toughness = 2.1F, .enemies = 17, .most_enemies = 5, .par = seconds(120), .mix = {.stone = 24, .ice = 5, .iron = 6, .volatiles = 2, .ore = 1}},
  {.clusters = 28, .cluster_rocks = 9,  .crowd = 36, .speed = 12, .pressure = 3.7F, .toughness = 2.3F, .enemies = 19, .most_enemies = 5, .par = seconds(120), .mix = {.stone = 24, .ice = 5, .iron = 7, .volatiles = 2, .ore = 1}},
  {                .cluster_rocks = 6,  .crowd = 6,  .speed = 7,  .pressure = 2.3F, .toughness = 1.1F, .enemies = 4,  .most_enemies = 1, .par = seconds(130), .mix = {.stone = 6, .ice = 3, .volatiles = 1}},
  {.clusters = 31, .cluster_rocks = 10, .crowd = 42, .speed = 14, .pressure = 3.4F, .toughness = 2.3F, .enemies = 23, .most_enemies = 6, .par = seconds(120), .mix = {.stone = 28, .ice = 5, .iron = 10, .volatiles = 3, .ore = 1}},
  {.clusters = 32, .cluster_rocks = 10, .crowd = 44, .speed = 15, .pressure = 3.8F, .toughness = 2.5F, .enemies = 24, .most_enemies = 7, .par = seconds(120), .mix = {.stone = 28, .ice = 5, .iron = 11, .volatiles = 3, .ore = 1}},
  {.clusters = 33, .cluster_rocks = 10, .crowd = 46, .speed = 16, .pressure = 4.3F, .toughness = 2.9F, .enemies = 25, .most_enemies = 7, .par = seconds(120), .mix = {.stone = 28, .ice = 5, .iron = 12, .volatiles = 3, .ore = 1}},
  {                .cluster_rocks = 6,  .crowd = 6,  .speed = 8,  .pressure = 2.2F, .enemies = 5,  .most_enemies = 1, .par = seconds(130), .mix = {.stone = 6, .ice = 3, .volatiles = 1}}}};

constexpr std::array<std::span<const Id>, 3> rosters{first_roster, second_roster, third_roster};

constexpr Trait gentle{"gentle", [](Tuning& to) {
  to.fleet.lives = 5;
  to.fleet.harm *= 0.3F;
  to.enemies.haste *= 0.6F;
  to.wave.pressure *= 0.7F;
  to.wave.speed *= 0.7F;
  to.wave.par *= 2;
  to.voyage.wave_repair = 100;
}};

constexpr std::array<Trait, top_difficulty - 1> hardships{{
  {"sharpshooters", [](Tuning& to) { to.enemies.haste *= 1.22F; to.enemies.shot_speed *= 1.1F; }},
  {"scarcity", [](Tuning& to) { to.shop.prices *= 1.15F; }},
  {"no_dock", [](Tuning& to) { to.voyage.wave_repair = 0; to.loot.repair = 15; }},
  {"rough_seas", [](Tuning& to) {
    to.wave.speed *= 1.4F;
    for (auto& size : to.rocks.sizes) size.ram = {size.ram.least * 2, size.ram.most * 2};
  }},
  {"short_fleet", [](Tuning& to) { to.fleet.lives = 2; }}}};

constexpr std::array<Trait, 7> twists{{
  {"glass", [](Tuning& to) { to.fleet.harm *= 1.5F; to.cascades.hot_damage *= 2; to.lance.damage *= 2; }},
  {"ice_age", [](Tuning& to) { to.wave.mix.ice += to.wave.mix.stone; }},
  {"fireworks", [](Tuning& to) { to.wave.mix.volatiles += to.wave.mix.stone / 2; }},
  {"trident", [](Tuning& to) { to.lance.prongs += 2; to.lance.prong_angle = 0.3F; to.lance.charge_ticks += 20; }},
  {"recoil", [](Tuning& to) { to.lance.kick *= 4; to.lance.charge_ticks -= 14; }},
  {"market_day", [](Tuning& to) { to.shop.prices *= 0.65F; to.wave.pressure *= 1.25F; }},
  {"rush_hour", [](Tuning& to) { to.wave.crowd += to.wave.crowd / 2; to.voyage.cluster_gap /= 2; }}}};

constexpr Tuning dodge = v1::dodge;

constexpr Tuning storm = [] {
  Tuning table = with_lance(v1::storm);
  table.lance.heat = 7;
  table.lance.lifetime = 14;
  table.lance.recharge_at = 30;
  table.cascades.shard_lifetime = 13;
  table.cascades.shard_radius = 0.8F;
  table.cascades.most_shards = 200;
  table.rocks.sizes = {{{.radius = 1.6F, .slowest = 1.5F, .fastest = 6, .health = 5, .shards = 2, .ram = {10, 16}},
                        {.radius = 2.4F, .slowest = 1,    .fastest = 5, .health = 6, .shards = 2, .ram = {14, 22}},
                        {.radius = 3.4F, .slowest = 1,    .fastest = 4, .health = 8, .shards = 3, .ram = {20, 30}}}};
  table.score = {.top_multiplier = 12, .feats_per_step = 14, .hold = seconds(2.5), .cool_rock = 10, .link = 3, .fizzle_below = 6};
  table.squalls.first_gap = seconds(9);
  table.squalls.last_gap = seconds(2.2);
  table.squalls.ramp = table.storm.ticks;
  table.storm.viewport = {176, 99};
  table.storm.refill_area = 1.8F;
  table.storm.ship_percent = 15;
  table.storm.widest_view = 1.9F;
  table.storm.zoom_out = 0.09F;
  table.storm.zoom_in = 0.012F;
  return table;
}();

constexpr Tuning duel = [] {
  Tuning table = with_lance(v1::voyage);
  table.fleet.hull = 1;
  table.fleet.safe_when_new = seconds(1.2);
  table.rocks.materials[static_cast<size_t>(Material::Ice)].shards = 2;
  table.wave.mix = {.stone = 5, .ice = 2};
  table.duel = {.rounds_to_win = 5, .round_pause = seconds(2.2), .patience = seconds(25), .start_radius = 34, .laser_shove = 13, .lance_shove = 42,
                .rocks = 20, .cluster_rocks = 5, .cluster_gap = seconds(1.5), .calm = seconds(15), .closing = seconds(22),
                .widest_ring = 93};
  return table;
}();
// clang-format on

}  // namespace shardwake::game::v2
