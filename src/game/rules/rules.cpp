// What each mode is made of: the table of contents of today's game.
#include "game/modes/modes.hpp"
#include "game/modes/trick/trick.hpp"
#include "game/rules/today.hpp"

namespace shardwake::game::today {
namespace {

void field_plugin(App& app) {
  for (const Plugin plugin : {run_plugin, motion_plugin, fleet_plugin, collision_plugin, hits_plugin,
                              assists_plugin, damage_plugin, rocks_plugin})
    app.add_plugin(plugin);
}

void gunnery_plugin(App& app) {
  for (const Plugin plugin : {flight_plugin, guns_plugin, lance_plugin, settling_plugin, bounce_plugin,
                              bursts_plugin, cascades_plugin})
    app.add_plugin(plugin);
}

// clang-format off
constexpr Plugin classic_list[] = {
  field_plugin, bounties_plugin, score_plugin, flight_plugin, guns_plugin, hyperspace_plugin, enemies_plugin,
  classic_plugin, achievements_plugin};

constexpr Plugin voyage_list[] = {
  build_plugin, field_plugin, links_plugin, score_plugin, guidance_plugin, gunnery_plugin, airframes_plugin,
  gravity_plugin, enemies_plugin, phases_plugin, squalls_plugin, pickups_plugin, purse_plugin, families_plugin,
  shop_plugin, route_plugin, waves_plugin, formations_plugin, wave_formations_plugin, wave_enemies_plugin,
  voyage_plugin, achievements_plugin};

constexpr Plugin dodge_list[] = {
  field_plugin, bounties_plugin, score_plugin, dash_plugin, belt_plugin, stages_plugin, dodge_plugin,
  wreck_blast_plugin, achievements_plugin};

constexpr Plugin storm_list[] = {
  field_plugin, links_plugin, score_plugin, gunnery_plugin, shield_plugin, squalls_plugin, pickups_plugin,
  wreck_blast_plugin, storm_plugin, pull_back_plugin, achievements_plugin};

constexpr Plugin duel_list[] = {field_plugin, score_plugin, gunnery_plugin, airframes_plugin, duel_plugin};
constexpr Plugin trick_list[] = {
  trick::equip_plugin, run_plugin, motion_plugin, fleet_plugin, collision_plugin, hits_plugin, damage_plugin,
  links_plugin, score_plugin, guidance_plugin, lance_plugin, bursts_plugin, cascades_plugin, gravity_plugin,
  shatter_plugin, frost_plugin, ember_plugin, iron_plugin,
  trick::pieces_plugin, trick::aiming_plugin, trick::iron_plugin, trick::goal_plugin};
// clang-format on

constexpr Features voyage_features{.lance = true,
                                   .keystones = true,
                                   .ships = true,
                                   .difficulty = true,
                                   .families = true,
                                   .gates = true,
                                   .boss_phases = true};

}  // namespace

constexpr Rules rules{
    .version = 3,
    .modes = {{{&classic, classic_list, {.plain_hud = true}},
               {&voyage, voyage_list, voyage_features},
               {&dodge, dodge_list, {.stages = true}},
               {&storm, storm_list, {.lance = true, .keystones = true}},
               {&duel, duel_list, {.lance = true, .ships = true}},
               {&trick_shots, trick_list, {.lance = true, .families = true, .level = true}}}},
    .upgrade = [](size_t slot) { return campaign.name_of_slot(slot); },
    .catalogue = [] { return campaign.catalogue(achievement_ids()); },
    .twist = [](uint32_t date) { return campaign.twist_of(date).id; },
    .online = true};

}  // namespace shardwake::game::today
