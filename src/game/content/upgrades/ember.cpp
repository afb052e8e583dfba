// Ember: fuses, burning rocks and delayed blasts.
#include "game/content/content.hpp"
#include "game/mechanics/cascades.hpp"
#include "game/mechanics/grid.hpp"
#include "game/mechanics/hits.hpp"
#include "game/mechanics/lance.hpp"

namespace shardwake::game {
namespace {

// clang-format off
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
  {.id = "reactive_hull", .price = 18, .partner = "high_yield"},
  {.id = "heavy_lasers", .price = 20, .partner = "incendiary", .tune = [](Tuning& to) { to.gun.damage = {to.gun.damage.least * 2, to.gun.damage.most * 2}; }}};
// clang-format on

constexpr int rock_fuse = 26, burning_ticks = seconds(3), burn_gap = 20, burn_damage = 9,
              aftershock_fuse = 24, wake_gap = 5;
constexpr uint32_t links_to_an_aftershock = 4;
constexpr float rock_blast = 9, warhead_blast = 14, aftershock_blast = 13, reactive_blast = 24,
                pyre_blast = 16, wildfire_reach = 1.6F;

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
      set_blast(commands, *tuning, "reactive_hull", blow.position, reactive_blast,
                hot_credit(*tuning, blow.player));
    const bool lights =
        (blow.by == "laser" && tuning->has("incendiary")) || (blow.by == "shard" && tuning->has("thermite"));
    if (lights && blow.side != Side::Players && !burning.contains(blow.entity))
      commands.insert(blow.entity,
                      Burning{blow.side == Side::Rocks ? rock_fuse : burning_ticks, blow.credit});
  }
}

void burn(Query<Entity, Burning&, const Pose&, const Health&, const Rock*, With<Solid>> things,
          EventWriter<Hit> hits, Commands& commands) {
  for (auto [thing, fire, pose, health, rock] : things) {
    if (--fire.ticks <= 0) commands.remove<Burning>(thing);
    if (rock ? fire.ticks == 0 : fire.ticks % burn_gap == 0)
      hits.send({thing,
                 {},
                 {rock ? health.points : burn_damage},
                 fire.credit,
                 pose.position,
                 direction(pose.heading),
                 "fire"});
  }
}

void arm_warheads(EventReader<Hit> hits, Res<Tuning> tuning, Commands& commands) {
  for (const Hit& hit : hits)
    if (hit.by == "lance" && tuning->has("warhead"))
      set_blast(commands, *tuning, "warhead", hit.position, warhead_blast, hit.credit);
}

void leave_blasts(EventReader<Destroyed> deaths, Res<Tuning> tuning, Commands& commands) {
  for (const Destroyed& dead : deaths) {
    const Credit credit = dead.credit.cooled();
    if (dead.side == Side::Enemies && tuning->has("pyre")) {
      set_blast(commands, *tuning, "pyre", dead.position, pyre_blast, credit);
    } else if (dead.side != Side::Rocks || dead.credit.heat == 0) {
      continue;
    } else if (dead.by == "fire" || (dead.by == "laser" && tuning->has("incendiary"))) {
      set_blast(commands, *tuning, "fire", dead.position, rock_blast, credit,
                dead.by == "fire" ? 1 : rock_fuse);
    } else if (credit.hot && dead.chain % links_to_an_aftershock == 0 && tuning->has("aftershock")) {
      set_blast(commands, *tuning, "aftershock", dead.position, aftershock_blast, credit, aftershock_fuse);
    }
  }
}

void fan_flames(EventReader<Blast> blasts, Query<With<Rock>, Without<Burning>> rocks, EnemyShots shots,
                Res<Grid> grid, Res<Tuning> tuning, Res<Field> field, Commands& commands) {
  for (const Blast& blast : blasts) {
    if (blast.side != Side::Players) continue;
    if (tuning->has("pyre")) clear_shots(shots, blast.position, blast.radius, *field, commands);
    if (blast.credit.heat == 0 || !tuning->has("wildfire")) continue;
    grid->near(blast.position, blast.radius * wildfire_reach, [&](const Grid::Circle& circle) {
      if (rocks.contains(circle.entity))
        commands.insert(circle.entity, Burning{rock_fuse, blast.credit.cooled()});
    });
  }
}

void shed_wakes(Query<const Ship&, const Pose&> ships, Res<Run> run, Res<Tuning> tuning, Commands& commands) {
  if (run->tick % wake_gap != 0 || !tuning->has("afterburner")) return;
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

constexpr Family ember{
    .id = "ember",
    .upgrades = ember_upgrades,
    .bonus_of_three = {"pyre"},
    .bonus_of_five = {"phoenix",
                      [](Tuning& to) {
                        to.cascades.blast_damage = {to.cascades.blast_damage.least * 3 / 2};
                      }},
    .plugin = [](App& app) {
      app.add_systems<shed_wakes>(Stage::Behaviour).run_if<owning<ember>>();
      app.add_systems<burn>(Stage::Reactions).run_if<owning<ember>>();
      app.add_systems<rise_from_ashes>(Stage::Guard).run_if<owning<ember>>();
      app.add_systems<kindle, arm_warheads, leave_blasts, fan_flames>(Stage::Consequences)
          .run_if<owning<ember>>();
    }};

}  // namespace shardwake::game
