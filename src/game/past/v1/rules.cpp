// What each mode is made of in version 1.
#include "game/modes/modes.hpp"
#include "game/past/v1/numbers.hpp"
#include "game/past/v1/upgrades.hpp"

namespace shardwake::game::v1 {
namespace {

void basics_plugin(App& app) {
  for (const Plugin plugin : {run_plugin, motion_plugin, fleet_plugin, collision_plugin, hits_plugin,
                              assists_plugin, damage_plugin, rocks_plugin, bounties_plugin, score_plugin})
    app.add_plugin(plugin);
}

// clang-format off
constexpr Plugin classic_plugins[] = {
  basics_plugin, flight_plugin, guns_plugin, hyperspace_plugin, enemies_plugin, classic_plugin};

constexpr Plugin voyage_plugins[] = {
  basics_plugin, flight_plugin, guns_plugin, guidance_plugin, shield_plugin, cloak_plugin, tether_plugin,
  bounce_plugin, bursts_plugin, cascades_plugin, gravity_plugin, enemies_plugin, pickups_plugin, purse_plugin,
  shop_plugin, upgrades_plugin, gadgets_plugin, drone_plugin, waves_plugin, voyage_plugin};

constexpr Plugin dodge_plugins[] = {basics_plugin, dash_plugin, belt_plugin, plain_belt_plugin, dodge_plugin, wreck_blast_plugin};

constexpr Plugin storm_plugins[] = {
  basics_plugin, flight_plugin, guns_plugin, shield_plugin, bounce_plugin, bursts_plugin, cascades_plugin,
  pickups_plugin, wreck_blast_plugin, storm_plugin};
// clang-format on

constexpr Features plain{.plain_hud = true, .plain_effects = true};

}  // namespace

constexpr Rules rules{
    .version = 1,
    .modes = {{{&classic, classic_plugins, plain},
               {&voyage, voyage_plugins, plain},
               {&dodge, dodge_plugins, plain},
               {&storm, storm_plugins, plain}}},
    .upgrade =
        [](size_t slot) { return slot < offers.size() ? UpgradeName{offers[slot].id} : UpgradeName{}; },
    .catalogue = [] { return Catalogue{.bosses = {"warden", "foundry", "maw"}}; }};

}  // namespace shardwake::game::v1
