// Every id of every version. The list is only read by the compiler, so that a misspelt id is an error.
#pragma once

#include <string_view>

namespace shardwake::game {

// clang-format off
inline constexpr std::string_view known_ids[] = {
  // The players, and what they fire.
  "ship", "kestrel", "heron", "wraith", "swift", "freighter", "laser", "heavy_laser", "lance", "cannonball",
  "hyperspace", "dash", "shield", "cloak", "tether",
  // Enemies.
  "saucer", "small_saucer", "hunter", "mine_layer", "mine", "stalker", "herder", "slinger", "borer",
  "champion", "squall", "well",
  // Bosses and their parts.
  "warden", "warden_plate", "warden_turret", "foundry", "foundry_arm", "foundry_turret", "maw", "maw_plate",
  "maw_spire", "swallow", "kraken", "kraken_eye", "kraken_fling", "leviathan", "leviathan_coil",
  "leviathan_fin", "orrery", "orrery_moon",
  // Loot.
  "crystal", "rapid_fire", "overdrive", "nova", "repair", "extra_ship", "reroll",
  // The families, each with its two bonuses and its upgrades.
  "shatter", "long_reach", "hailstorm", "shrapnel", "chain_reaction", "seeker_shards", "rebound", "airburst",
  "backlash", "prism", "pierce", "razor", "flak",
  "frost", "permafrost", "whiteout", "cold_snap", "frost_lasers", "brittle", "hoarfrost", "glacier",
  "icicles", "cold_aura", "ice_armour", "cold_front", "capacitor",
  "ember", "pyre", "phoenix", "incendiary", "warhead", "fire", "powder_keg", "aftershock", "wildfire",
  "thermite", "high_yield", "afterburner", "reactive_hull", "heavy_lasers",
  "iron", "tempered", "juggernaut", "magnet", "plating", "lodestone", "mass_driver", "ram_prow", "repulsor",
  "flail", "slag", "singularity", "ballast",
  "swarm", "squadron", "hive", "drone", "wingman", "guardian", "sower", "queen", "spread", "quick_loader",
  "tail_gun", "ricochet", "homing", "nanites",
  // Waves.
  "first_light", "short_fuses", "iron_road", "glass_rain", "undertow", "something_here", "twin_wells",
  "gauntlet", "ice_field", "crosswind", "darkness", "maelstrom", "convoy", "elite", "powder", "iron_belt",
  "meteors", "minefield", "squall_line",
  // Difficulties, Daily's twists and Dodge's stages.
  "gentle", "sharpshooters", "scarcity", "no_dock", "rough_seas", "short_fleet", "glass", "ice_age",
  "fireworks", "trident", "recoil", "market_day", "rush_hour", "open_belt", "streams", "iron_gates", "wells",
  "canyon",
  // Achievements.
  "strike", "avalanche", "landslide", "tempest", "flow", "redline", "three_birds", "gatecrasher",
  "deep_space", "homecoming", "untouched", "flawless", "purist", "one_ship", "glassblower", "winter",
  "arsonist", "blacksmith", "beekeeper", "generalist", "daredevil", "escort", "headhunter", "hoarder",
  "hardened", "legend", "wingmates", "weathered", "long_haul", "old_school",
  // What else can strike a blow.
  "gate", "ice", "keystone", "ore", "perfect", "pickup", "pod", "ring", "shard", "stone", "volatile", "wreck",
};
// clang-format on

consteval bool is_known_id(std::string_view name) {
  for (const std::string_view known : known_ids)
    if (known == name) return true;
  return false;
}

}  // namespace shardwake::game
