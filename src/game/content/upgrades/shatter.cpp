// Shatter: more shards, which burst again, bounce or seek.
#include "game/content/content.hpp"
#include "game/mechanics/cascades.hpp"
#include "game/mechanics/hits.hpp"

namespace shardwake::game {
namespace {

constexpr Id shatter_id = "shatter";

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
      fan_shards(commands, *tuning, *field, dead, heading + pi, tuning->shatter.backlash_arc,
                 tuning->shatter.backlash_shards);
    if (dead.chain % tuning->shatter.links_to_a_ring != 0 || !tuning->has("hailstorm")) continue;
    fan_shards(commands, *tuning, *field, dead, heading, tau, tuning->shatter.ring_shards);
    if (const auto hull = hulls.get(entry(fleet->seats, dead.credit.player).ship))
      std::get<0>(*hull).heal(ring_mends);
  }
}

/// A splinter is too short-lived to be taken for a shard that may burst.
void burst_in_the_air(Query<const Projectile&, const Pose&, const Lifetime&, With<Shard>> flying,
                      Query<With<Shard>> shards, Res<Tuning> tuning, Commands& commands) {
  if (!tuning->has("airburst") || !has_room(shards, *tuning)) return;
  CascadeTuning brief = tuning->cascades;
  brief.shard_lifetime = tuning->shatter.splinter_ticks;
  for (const auto [shard, pose, lifetime] : flying) {
    if (lifetime.ticks > 1 || lifetime.total <= tuning->shatter.splinter_ticks || !shard.credit.hot ||
        shard.last_hit)
      continue;
    for (int side = 0; side < tuning->shatter.splinters; ++side)
      spawn_shard(commands, brief,
                  {pose.position, wrap_angle(pose.heading + (side == 0 ? tuning->shatter.splinter_angle
                                                                       : -tuning->shatter.splinter_angle))},
                  brief.shard_speed, shard.credit);
  }
}

void throw_up_flak(Query<const Pose&, With<Shard>> shards, EnemyShots shots, Res<Tuning> tuning,
                   Res<Field> field, Commands& commands) {
  if (shots.empty() || !tuning->has("flak")) return;
  for (const auto [shard] : shards)
    clear_shots(shots, shard.position, tuning->shatter.flak_reach, *field, commands);
}

}  // namespace

void shatter_plugin(App& app) {
  app.add_systems<throw_up_flak>(Stage::Reactions).run_if<owning<shatter_id>>();
  app.add_systems<throw_more_shards, burst_in_the_air>(Stage::Consequences).run_if<owning<shatter_id>>();
}

}  // namespace shardwake::game
