// Shatter: more shards, which burst again, bounce or seek.
#include "game/content/content.hpp"
#include "game/mechanics/cascades.hpp"
#include "game/mechanics/hits.hpp"

namespace shardwake::game {
namespace {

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
// clang-format on

constexpr int backlash_shards = 2, splinters = 2, splinter_ticks = 10, ring_shards = 8;
constexpr uint32_t links_to_a_ring = 6;
constexpr float backlash_arc = 1.8F, splinter_angle = 0.9F, flak_reach = 5;

bool has_room(Query<With<Shard>> shards, const Tuning& tuning) {
  return static_cast<int>(shards.size()) < tuning.cascades.most_shards;
}

void throw_more_shards(EventReader<Destroyed> deaths, Query<With<Shard>> shards,
                       Query<Health&, With<Ship>> hulls, Res<Fleet> fleet, Res<Tuning> tuning,
                       Res<Field> field, Commands& commands) {
  constexpr int ring_mends = 2;
  for (const Destroyed& dead : deaths) {
    if (!dead.credit.hot || dead.credit.heat == 0 || !has_room(shards, *tuning)) continue;
    const float heading = angle_of(dead.direction);
    if (tuning->has("backlash"))
      fan_shards(commands, *tuning, *field, dead, heading + pi, backlash_arc, backlash_shards);
    if (dead.chain % links_to_a_ring != 0 || !tuning->has("hailstorm")) continue;
    fan_shards(commands, *tuning, *field, dead, heading, tau, ring_shards);
    if (const auto hull = hulls.get(entry(fleet->seats, dead.credit.player).ship))
      std::get<0>(*hull).heal(ring_mends);
  }
}

/// A splinter is too short-lived to be taken for a shard that may burst.
void burst_in_the_air(Query<const Projectile&, const Pose&, const Lifetime&, With<Shard>> flying,
                      Query<With<Shard>> shards, Res<Tuning> tuning, Commands& commands) {
  if (!tuning->has("airburst") || !has_room(shards, *tuning)) return;
  CascadeTuning brief = tuning->cascades;
  brief.shard_lifetime = splinter_ticks;
  for (const auto [shard, pose, lifetime] : flying) {
    if (lifetime.ticks > 1 || lifetime.total <= splinter_ticks || !shard.credit.hot || shard.last_hit)
      continue;
    for (int side = 0; side < splinters; ++side)
      spawn_shard(commands, brief,
                  {pose.position, wrap_angle(pose.heading + (side == 0 ? splinter_angle : -splinter_angle))},
                  brief.shard_speed, shard.credit);
  }
}

void throw_up_flak(Query<const Pose&, With<Shard>> shards, EnemyShots shots, Res<Tuning> tuning,
                   Res<Field> field, Commands& commands) {
  if (shots.empty() || !tuning->has("flak")) return;
  for (const auto [shard] : shards) clear_shots(shots, shard.position, flak_reach, *field, commands);
}

}  // namespace

constexpr Family shatter{
    .id = "shatter",
    .upgrades = shatter_upgrades,
    .bonus_of_three = {"long_reach",
                       [](Tuning& to) {
                         to.cascades.shard_lifetime += 6;
                         to.cascades.shard_radius += 0.4F;
                       }},
    .bonus_of_five = {"hailstorm", [](Tuning& to) { to.cascades.hot_damage += 12; }},
    .plugin = [](App& app) {
      app.add_systems<throw_up_flak>(Stage::Reactions).run_if<owning<shatter>>();
      app.add_systems<throw_more_shards, burst_in_the_air>(Stage::Consequences).run_if<owning<shatter>>();
    }};

}  // namespace shardwake::game
