// Today's upgrades, waves and difficulties.
#include "game/rules/today.hpp"

namespace shardwake::game::today {

// clang-format off
constexpr Upgrade shatter_upgrades[] = {
  {.id = "shrapnel", .price = 20, .partner = "seeker_shards", .tune = [](Tuning& to) { to.gun.extra_shards += 2; }},
  {.id = "chain_reaction", .price = 16, .partner = "backlash", .tune = [](Tuning& to) { to.lance.heat += 3; ++to.gun.heat; }},
  {.id = "seeker_shards", .price = 24, .partner = "razor", .tune = [](Tuning& to) { to.gun.seeking += 1.8F; }},
  {.id = "rebound", .price = 22, .partner = "shrapnel", .tune = [](Tuning& to) { ++to.cascades.ricochets; }},
  {.id = "airburst", .price = 20, .partner = "flak"},
  {.id = "backlash", .price = 18, .partner = "chain_reaction"},
  {.id = "prism", .price = 20, .partner = "pierce",
   .tune = [](Tuning& to) { to.lance.prongs += 2; to.lance.prong_angle = 0.2F; to.lance.charge_ticks += 12; }},
  {.id = "pierce", .price = 18, .partner = "prism", .tune = [](Tuning& to) { ++to.gun.pierce; to.lance.pierce += 2; }},
  {.id = "razor", .price = 18, .partner = "rebound",
   .tune = [](Tuning& to) { to.cascades.hot_damage += 12; to.fleet.hull -= 15; }},
  {.id = "flak", .price = 20, .partner = "shrapnel"}};
constexpr Family shatter{.id = "shatter", .upgrades = shatter_upgrades,
  .bonus_of_three = {"long_reach", [](Tuning& to) { to.cascades.shard_lifetime += 6; to.cascades.shard_radius += 0.4F; }},
  .bonus_of_five = {"hailstorm", [](Tuning& to) { to.cascades.hot_damage += 12; }}, .plugin = shatter_plugin};

constexpr Upgrade frost_upgrades[] = {
  {.id = "cold_snap", .price = 18, .partner = "brittle"},
  {.id = "frost_lasers", .price = 16, .partner = "brittle", .tune = [](Tuning& to) { to.gun.cooldown += 2; }},
  {.id = "brittle", .price = 22, .partner = "cold_snap"},
  {.id = "hoarfrost", .price = 18, .partner = "icicles"},
  {.id = "glacier", .price = 16, .partner = "icicles", .tune = [](Tuning& to) { to.wave.mix.ice += to.wave.mix.stone / 2 + 2; }},
  {.id = "icicles", .price = 20, .partner = "glacier",
   .tune = [](Tuning& to) { MaterialTuning& ice = to.rocks.materials[1]; ice.shards += 0.8F; ice.shard_speed += 0.5F; ice.shard_arc = tau; }},
  {.id = "cold_aura", .price = 22, .partner = "capacitor"},
  {.id = "ice_armour", .price = 24, .partner = "hoarfrost"},
  {.id = "cold_front", .price = 20, .partner = "brittle", .tune = [](Tuning& to) { to.lance.charge_ticks += 6; }},
  {.id = "capacitor", .price = 16, .partner = "cold_aura",
   .tune = [](Tuning& to) { to.fleet.capacity += 0.8F; to.abilities.recharge *= 1.5F; }}};
constexpr Family frost{.id = "frost", .upgrades = frost_upgrades,
  .bonus_of_three = {"permafrost"},
  .bonus_of_five = {"whiteout"}, .plugin = frost_plugin};

constexpr Upgrade ember_upgrades[] = {
  {.id = "incendiary", .price = 18, .partner = "heavy_lasers"},
  {.id = "warhead", .price = 20, .partner = "high_yield"},
  {.id = "powder_keg", .price = 16, .partner = "wildfire", .tune = [](Tuning& to) { to.wave.mix.volatiles += to.wave.mix.stone / 4 + 1; to.cascades.blast_damage = {to.cascades.blast_damage.least * 3 / 2}; }},
  {.id = "aftershock", .price = 22, .partner = "high_yield"},
  {.id = "wildfire", .price = 20, .partner = "powder_keg"},
  {.id = "thermite", .price = 22, .partner = "aftershock"},
  {.id = "high_yield", .price = 18, .partner = "warhead",
   .tune = [](Tuning& to) { to.cascades.blast_scale *= 1.4F; to.lance.kick *= 2.5F; }},
  {.id = "afterburner", .price = 16, .partner = "reactive_hull", .tune = [](Tuning& to) { to.fleet.power *= 1.2F; }},
  {.id = "reactive_hull", .price = 18, .partner = "high_yield", .tune = [](Tuning& to) { to.fleet.harm *= 0.85F; }},
  {.id = "heavy_lasers", .price = 20, .partner = "incendiary", .tune = [](Tuning& to) { to.gun.damage = {to.gun.damage.least * 2, to.gun.damage.most * 2}; }}};
constexpr Family ember{.id = "ember", .upgrades = ember_upgrades,
  .bonus_of_three = {"pyre"},
  .bonus_of_five = {"phoenix", [](Tuning& to) { to.cascades.blast_damage = {to.cascades.blast_damage.least * 3 / 2}; to.cascades.hot_damage += 7; }}, .plugin = ember_plugin};

constexpr Upgrade iron_upgrades[] = {
  {.id = "magnet", .price = 14, .partner = "lodestone", .tune = [](Tuning& to) { to.loot.reach = 48; }},
  {.id = "plating", .price = 20, .partner = "ram_prow", .tune = [](Tuning& to) { to.fleet.hull += 50; }},
  {.id = "lodestone", .price = 18, .partner = "mass_driver"},
  {.id = "mass_driver", .price = 22, .partner = "lodestone"},
  {.id = "ram_prow", .price = 18, .partner = "ballast"},
  {.id = "repulsor", .price = 20, .partner = "singularity"},
  {.id = "flail", .price = 22, .partner = "ram_prow", .tune = [](Tuning& to) { to.satellites.add("flail"); }},
  {.id = "slag", .price = 16, .partner = "mass_driver",
   .tune = [](Tuning& to) { to.rocks.materials[2] = {.density = 2.2F, .shards = 2, .shard_speed = 1.5F, .shard_arc = 0.9F}; to.wave.mix.iron += 3; }},
  {.id = "singularity", .price = 18, .partner = "repulsor"},
  {.id = "ballast", .price = 20, .partner = "plating", .tune = [](Tuning& to) { to.fleet.harm *= 0.66F; to.fleet.power *= 0.85F; }}};
constexpr Family iron{.id = "iron", .upgrades = iron_upgrades,
  .bonus_of_three = {"tempered", [](Tuning& to) { ++to.cascades.pierce; to.cascades.hot_damage += 18; }},
  .bonus_of_five = {"juggernaut", [](Tuning& to) { to.satellites.add("flail"); to.satellites.add("flail"); }}, .plugin = iron_plugin};

constexpr Upgrade swarm_upgrades[] = {
  {.id = "drone", .price = 22, .partner = "ricochet", .tune = [](Tuning& to) { to.satellites.add("drone"); }},
  {.id = "wingman", .price = 22, .partner = "sower", .tune = [](Tuning& to) { to.satellites.add("wingman"); }},
  {.id = "guardian", .price = 22, .partner = "quick_loader", .tune = [](Tuning& to) { to.satellites.add("guardian"); }},
  {.id = "sower", .price = 16, .partner = "wingman", .tune = [](Tuning& to) { to.satellites.add("sower"); }},
  {.id = "spread", .price = 18, .partner = "homing", .tune = [](Tuning& to) { to.gun.barrels += 2; to.gun.lifetime -= 8; }},
  {.id = "quick_loader", .price = 20, .partner = "drone", .tune = [](Tuning& to) { to.gun.cooldown -= 4; to.gun.in_flight += 3; to.lance.charge_ticks -= 12; }},
  {.id = "tail_gun", .price = 16, .partner = "homing", .tune = [](Tuning& to) { to.gun.tail = true; }},
  {.id = "ricochet", .price = 18, .partner = "drone", .tune = [](Tuning& to) { ++to.gun.ricochets; }},
  {.id = "homing", .price = 18, .partner = "spread", .tune = [](Tuning& to) { to.gun.homing += 3; }},
  {.id = "nanites", .price = 22, .partner = "guardian"}};
constexpr Family swarm{.id = "swarm", .upgrades = swarm_upgrades,
  .bonus_of_three = {"squadron", [](Tuning& to) { to.satellites.add("drone"); }},
  .bonus_of_five = {"hive", [](Tuning& to) { to.satellites.add("queen"); to.lance.damage *= 2; to.lance.against_enemies *= 2; to.satellites.add("guardian"); }}, .plugin = swarm_plugin};

constexpr Id first_roster[] = {"saucer", "saucer", "hunter", "borer", "herder"};
constexpr Id second_roster[] = {"saucer", "hunter", "hunter", "mine_layer", "slinger", "herder", "borer"};
constexpr Id third_roster[] = {"hunter", "hunter", "stalker", "stalker", "mine_layer", "slinger", "herder", "borer"};

constexpr Campaign campaign{
  .families = {&shatter, &frost, &ember, &iron, &swarm},
  .modifiers = {&ice_field, &crosswind, &darkness, &maelstrom, &convoy, &elite, &powder, &iron_belt, &meteors, &minefield, &squall_line},
  .bosses = {{{"warden", "kraken"}, {"foundry", "leviathan"}, {"maw", "orrery"}}},
  .rosters = {first_roster, second_roster, third_roster},
  .waves = {{
    {.clusters = 5,  .cluster_rocks = 10, .crowd = 12, .speed = 2, .pressure = 1,    .enemies = 1,  .most_enemies = 1, .par = seconds(150), .mix = {.stone = 16, .ore = 1}},
    {.clusters = 9,  .cluster_rocks = 10, .crowd = 18, .speed = 3, .pressure = 1.1F, .enemies = 4,  .most_enemies = 2, .par = seconds(130), .mix = {.stone = 20, .ice = 3, .volatiles = 1, .ore = 1}},
    {.clusters = 11, .cluster_rocks = 11, .crowd = 20, .speed = 4, .pressure = 1.4F, .enemies = 7,  .most_enemies = 3, .par = seconds(130), .mix = {.stone = 20, .ice = 3, .iron = 5, .volatiles = 1, .ore = 1}},
    {                .cluster_rocks = 8,  .crowd = 4,  .speed = 3, .pressure = 0.8F, .enemies = 2,  .most_enemies = 1, .par = seconds(140), .mix = {.stone = 6, .ice = 2, .volatiles = 1}},
    {.clusters = 14, .cluster_rocks = 13, .crowd = 26, .speed = 5, .pressure = 3.2F, .toughness = 1.1F,   .enemies = 11, .most_enemies = 4, .par = seconds(120), .mix = {.stone = 24, .ice = 6, .iron = 8, .volatiles = 1, .ore = 1}},
    {.clusters = 15, .cluster_rocks = 13, .crowd = 28, .speed = 6, .pressure = 3.9F, .toughness = 1.3F,   .enemies = 13, .most_enemies = 4, .par = seconds(120), .mix = {.stone = 24, .ice = 6, .iron = 9, .volatiles = 1, .ore = 1}},
    {.clusters = 16, .cluster_rocks = 13, .crowd = 28, .speed = 6, .pressure = 4.5F, .toughness = 1.45F,  .enemies = 15, .most_enemies = 5, .par = seconds(120), .mix = {.stone = 24, .ice = 6, .iron = 10, .volatiles = 1, .ore = 1}},
    {                .cluster_rocks = 8,  .crowd = 6,  .speed = 4, .pressure = 1.6F, .enemies = 4,  .most_enemies = 1, .par = seconds(160), .mix = {.stone = 6, .ice = 3, .volatiles = 1}},
    {.clusters = 18, .cluster_rocks = 15, .crowd = 34, .speed = 7, .pressure = 4.7F, .toughness = 1.5F,   .enemies = 18, .most_enemies = 5, .par = seconds(120), .mix = {.stone = 28, .ice = 6, .iron = 14, .volatiles = 1, .ore = 1}},
    {.clusters = 19, .cluster_rocks = 15, .crowd = 34, .speed = 8, .pressure = 5.2F, .toughness = 1.6F,   .enemies = 19, .most_enemies = 6, .par = seconds(120), .mix = {.stone = 28, .ice = 6, .iron = 15, .volatiles = 1, .ore = 1}},
    {.clusters = 20, .cluster_rocks = 15, .crowd = 36, .speed = 8, .pressure = 5.8F, .toughness = 1.7F,   .enemies = 20, .most_enemies = 6, .par = seconds(120), .mix = {.stone = 28, .ice = 6, .iron = 16, .volatiles = 1, .ore = 1}},
    {                .cluster_rocks = 8,  .crowd = 6,  .speed = 5, .pressure = 1.9F, .enemies = 5,  .most_enemies = 1, .par = seconds(160), .mix = {.stone = 6, .ice = 3, .volatiles = 1}}}},
  .gentle = {"gentle", [](Tuning& to) {
    // A newcomer holds fire and flies into rocks. Help with those, unlike more ships, leaves no cliff above.
    to.gun.damage = {36, 54};
    to.gun.barrels = 3;
    to.gun.homing = 3;
    to.abilities.laser_flak = 4.4F;
    for (auto& size : to.rocks.sizes) size.ram = {size.ram.least / 3, size.ram.most / 3};
    to.enemies.ram = {6, 8};
    to.voyage.wave_crystals = 4;
    to.formations.crystals = 1;
    to.voyage.wave_repair = 17;
    to.wave.speed *= 0.7F;
    to.wave.par *= 2;
  }},
  .hardships = {{
    {"sharpshooters", [](Tuning& to) { to.enemies.haste *= 1.35F; to.enemies.shot_speed *= 1.3F; }},
    {"scarcity", [](Tuning& to) { to.shop.prices *= 1.25F; }},
    {"no_dock", [](Tuning& to) { to.voyage.wave_repair = 0; to.loot.repair = 15; to.formations.repair = 0; }},
    {"rough_seas", [](Tuning& to) {
      to.wave.speed *= 1.5F;
      to.fleet.hull -= 15;
      for (auto& size : to.rocks.sizes) size.ram = {size.ram.least * 3, size.ram.most * 3};
    }},
    {"short_fleet", [](Tuning& to) { to.fleet.lives = 2; to.fleet.hull -= 20; }}}},
  .twists = {{
    {"glass", [](Tuning& to) { to.fleet.harm *= 1.5F; to.cascades.hot_damage *= 2; to.lance.damage *= 2; }},
    {"ice_age", [](Tuning& to) { to.wave.mix.ice += to.wave.mix.stone; }},
    {"fireworks", [](Tuning& to) { to.wave.mix.volatiles += to.wave.mix.stone / 2; }},
    {"trident", [](Tuning& to) { to.lance.prongs += 2; to.lance.prong_angle = 0.3F; to.lance.charge_ticks += 20; }},
    {"recoil", [](Tuning& to) { to.lance.kick *= 4; to.lance.charge_ticks -= 14; }},
    {"market_day", [](Tuning& to) { to.shop.prices *= 0.65F; to.wave.pressure *= 1.25F; }},
    {"rush_hour", [](Tuning& to) { to.wave.crowd += to.wave.crowd / 2; to.voyage.cluster_gap /= 2; }}}},
  .ship_keys = {Id{}, "gatecrasher", "avalanche", "deep_space"}};
// clang-format on

}  // namespace shardwake::game::today
