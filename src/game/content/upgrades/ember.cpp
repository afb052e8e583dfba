// Ember: fuses, burning rocks and delayed blasts.
#include "game/content/content.hpp"
#include "game/mechanics/cascades.hpp"
#include "game/mechanics/grid.hpp"
#include "game/mechanics/hits.hpp"
#include "game/mechanics/lance.hpp"

namespace shardwake::game {
namespace {

constexpr Id ember_id = "ember";

void set_blast(Commands& commands, const Tuning& tuning, Id by, Vec2 position, float radius, Credit credit,
               int fuse = 1) {
  commands.spawn(charge({position, radius * tuning.cascades.blast_scale, Side::Players,
                         tuning.cascades.blast_damage, credit, by},
                        fuse));
}

void kindle(EventReader<Damaged> blows, Query<With<Burning>> burning, Res<Tuning> tuning,
            Commands& commands) {
  for (const Damaged& blow : blows) {
    if (blow.player != no_player && blow.points > 0 && tuning->has("reactive_hull"))
      set_blast(commands, *tuning, "reactive_hull", blow.position, tuning->ember.reactive_blast,
                hot_credit(*tuning, blow.player));
    const bool lights =
        (blow.by == "laser" && tuning->has("incendiary")) || (blow.by == "shard" && tuning->has("thermite"));
    if (lights && blow.side != Side::Players && !burning.contains(blow.entity))
      commands.insert(blow.entity, Burning{blow.side == Side::Rocks ? tuning->ember.rock_fuse
                                                                    : tuning->ember.burning_ticks,
                                           blow.credit});
  }
}

void burn(Query<Entity, Burning&, const Pose&, const Health&, const Rock*, With<Solid>> things,
          Res<Tuning> tuning, EventWriter<Hit> hits, Commands& commands) {
  for (auto [thing, fire, pose, health, rock] : things) {
    if (--fire.ticks <= 0) commands.remove<Burning>(thing);
    if (rock ? fire.ticks == 0 : fire.ticks % tuning->ember.burn_gap == 0)
      hits.send({thing,
                 {},
                 {rock ? health.points : tuning->ember.burn_damage},
                 fire.credit,
                 pose.position,
                 direction(pose.heading),
                 "fire"});
  }
}

void arm_warheads(EventReader<Hit> hits, Res<Tuning> tuning, Commands& commands) {
  for (const Hit& hit : hits)
    if (hit.by == "lance" && tuning->has("warhead"))
      set_blast(commands, *tuning, "warhead", hit.position, tuning->ember.warhead_blast, hit.credit);
}

void leave_blasts(EventReader<Destroyed> deaths, Res<Tuning> tuning, Commands& commands) {
  for (const Destroyed& dead : deaths) {
    const Credit credit = dead.credit.cooled();
    if (dead.side == Side::Enemies && tuning->has("pyre")) {
      set_blast(commands, *tuning, "pyre", dead.position, tuning->ember.pyre_blast, credit);
    } else if (dead.side != Side::Rocks || dead.credit.heat == 0) {
      continue;
    } else if (dead.by == "fire" || (dead.by == "laser" && tuning->has("incendiary"))) {
      set_blast(commands, *tuning, "fire", dead.position, tuning->ember.rock_blast, credit,
                dead.by == "fire" ? 1 : tuning->ember.rock_fuse);
    } else if (credit.hot && dead.chain % tuning->ember.links_to_an_aftershock == 0 &&
               tuning->has("aftershock")) {
      set_blast(commands, *tuning, "aftershock", dead.position, tuning->ember.aftershock_blast, credit,
                tuning->ember.aftershock_fuse);
    }
  }
}

void fan_flames(EventReader<Blast> blasts, Query<With<Rock>, Without<Burning>> rocks, EnemyShots shots,
                Res<Grid> grid, Res<Tuning> tuning, Res<Field> field, Commands& commands) {
  for (const Blast& blast : blasts) {
    if (blast.side != Side::Players) continue;
    if (tuning->has("pyre")) clear_shots(shots, blast.position, blast.radius, *field, commands);
    if (blast.credit.heat == 0 || !tuning->has("wildfire")) continue;
    grid->near(blast.position, blast.radius * tuning->ember.wildfire_reach, [&](const Grid::Circle& circle) {
      if (rocks.contains(circle.entity))
        commands.insert(circle.entity, Burning{tuning->ember.rock_fuse, blast.credit.cooled()});
    });
  }
}

void shed_wakes(Query<const Ship&, const Pose&> ships, Res<Run> run, Res<Tuning> tuning, Commands& commands) {
  if (run->tick % tuning->ember.wake_gap != 0 || !tuning->has("afterburner")) return;
  for (const auto [ship, pose] : ships)
    if (ship.thrusting)
      spawn_shard(commands, tuning->cascades, {pose.position, wrap_angle(pose.heading + pi)},
                  tuning->cascades.shard_speed, hot_credit(*tuning, ship.player));
}

/// Once in each wave.
void rise_from_ashes(EventReader<Hit> hits, Query<Health&, Ship&, const Shield&> ships, Local<int> next_wave,
                     Res<Run> run, Res<Tuning> tuning, EventWriter<Notice> notices, Commands& commands) {
  for (const Hit& hit : hits) {
    const auto row = ships.get(hit.target);
    if (!row || run->wave < *next_wave || !tuning->has("phoenix")) continue;
    auto [hull, ship, shield] = *row;
    if (shield.up || ship.safe_ticks > 0 ||
        static_cast<float>(hit.damage.most) * tuning->fleet.harm + 1 < static_cast<float>(hull.points))
      continue;
    *next_wave = run->wave + 1;
    hull.heal(hull.max / 2);
    ship.safe_ticks = tuning->fleet.safe_when_new;
    set_blast(commands, *tuning, "phoenix", hit.position, tuning->loot.nova_radius,
              hot_credit(*tuning, ship.player));
    notices.send({Notice::Kind::Saved, hit.position, 0, "phoenix", ship.player});
  }
}

}  // namespace

void ember_plugin(App& app) {
  app.add_systems<shed_wakes>(Stage::Behaviour).run_if<owning<ember_id>>();
  app.add_systems<burn>(Stage::Reactions).run_if<owning<ember_id>>();
  app.add_systems<rise_from_ashes>(Stage::Guard).run_if<owning<ember_id>>();
  app.add_systems<kindle, arm_warheads, leave_blasts, fan_flames>(Stage::Consequences)
      .run_if<owning<ember_id>>();
}

}  // namespace shardwake::game
