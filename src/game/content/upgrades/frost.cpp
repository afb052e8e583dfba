// Frost: ice spreads, slows enemies and makes them brittle.
#include "game/content/content.hpp"
#include "game/mechanics/cascades.hpp"
#include "game/mechanics/grid.hpp"
#include "game/mechanics/hits.hpp"

namespace shardwake::game {
namespace {

constexpr Id frost_id = "frost";

using Freezable = Query<Entity, const Pose&, const Frozen*, With<Enemy>>;

void freeze_within(float reach, Vec2 centre, Freezable enemies, const Tuning& tuning, const Field& field,
                   Commands& commands) {
  for (const auto [enemy, pose, frozen] : enemies)
    if (field.distance(centre, pose.position) < reach)
      commands.insert(enemy, Frozen{tuning.frost.frozen_ticks});
}

void freeze_on_hits(EventReader<Damaged> blows, Freezable enemies, Res<Tuning> tuning,
                    EventWriter<Notice> notices, Commands& commands) {
  for (const Damaged& blow : blows) {
    const auto enemy = enemies.get(blow.entity);
    if (!enemy) continue;
    const bool freezes =
        (blow.credit.hot && tuning->has("permafrost")) || (blow.by == "shard" && tuning->has("cold_snap")) ||
        (blow.by == "laser" && tuning->has("frost_lasers")) || (blow.by == "lance" && tuning->has("brittle"));
    if (!freezes) continue;
    if (!std::get<2>(*enemy)) notices.send({Notice::Kind::Frozen, blow.position});
    commands.insert(blow.entity, Frozen{tuning->frost.frozen_ticks});
  }
}

void spread_cold(EventReader<Destroyed> deaths, Freezable enemies, Res<Tuning> tuning, Res<Field> field,
                 EventWriter<Blast> blasts, Commands& commands) {
  for (const Destroyed& dead : deaths) {
    const auto enemy = enemies.get(dead.entity);
    if (!enemy || !std::get<2>(*enemy) || !tuning->has("cold_snap")) continue;
    freeze_within(tuning->frost.snap_reach, dead.position, enemies, *tuning, *field, commands);
    blasts.send({.position = dead.position, .radius = tuning->frost.snap_reach, .by = "cold_front"});
  }
}

/// It takes back half of what the tick has done. A boss's parts move with their core, and only reload slowly.
void slow_the_frozen(
    Query<Entity, Frozen&, DamageResistance&, Pose&, const PreviousPose&, Attack*, const BossPart*> enemies,
    Res<Run> run, Res<Tuning> tuning, Res<Field> field, Commands& commands) {
  for (auto [enemy, frozen, resistance, pose, previous, attack, boss] : enemies) {
    if (!boss)
      pose.position = field->wrap(pose.position + field->offset(pose.position, previous.position) / 2.0F);
    const bool held = run->tick % 2 == 0 || (!boss && tuning->has("permafrost"));
    if (held && attack && attack->volleys == 0 && attack->timer > attack->weapon.warning) ++attack->timer;
    resistance.frailty = --frozen.ticks > 0 && tuning->has("brittle") ? tuning->frost.brittleness : 1;
    if (frozen.ticks <= 0) commands.remove<Frozen>(enemy);
  }
}

void chill_the_air(Query<const Pose&, With<Ship>> ships, Query<const Pose&, Velocity&, With<EnemyShot>> shots,
                   Res<Tuning> tuning, Res<Field> field) {
  if (!tuning->has("cold_aura")) return;
  for (const auto [ship] : ships)
    for (auto [pose, velocity] : shots)
      if (length(velocity.linear) > tuning->frost.aura_speed &&
          field->distance(ship.position, pose.position) < tuning->frost.aura_reach)
        velocity.linear *= tuning->frost.aura_braking;
}

void send_cold_fronts(EventReader<LanceFired> lances, Freezable enemies, EnemyShots shots, Res<Tuning> tuning,
                      Res<Field> field, EventWriter<Blast> blasts, Commands& commands) {
  for (const LanceFired& lance : lances) {
    if (!tuning->has("cold_front")) return;
    freeze_within(tuning->frost.front_reach * 1.5F, lance.pose.position, enemies, *tuning, *field, commands);
    clear_shots(shots, lance.pose.position, tuning->frost.front_reach / 2, *field, commands);
    blasts.send({.position = lance.pose.position, .radius = tuning->frost.front_reach, .by = "cold_front"});
  }
}

void spread_ice(EventReader<Destroyed> deaths, Query<Rock&> rocks, Res<Grid> grid, Res<Tuning> tuning) {
  for (const Destroyed& dead : deaths) {
    const bool spreads = dead.chain == 1 || dead.rock.material == Material::Ice;
    if (!dead.credit.hot || !spreads || !tuning->has("hoarfrost")) continue;
    grid->near(dead.position, tuning->frost.hoarfrost_reach, [rocks](const Grid::Circle& circle) {
      if (const auto rock = rocks.get(circle.entity); rock && std::get<0>(*rock).material == Material::Stone)
        std::get<0>(*rock).material = Material::Ice;
    });
  }
}

void reward_long_cascades(EventReader<Destroyed> deaths, Query<const IcePlates&> plated, Freezable enemies,
                          EnemyShots shots, Res<Fleet> fleet, Res<Tuning> tuning, Res<Field> field,
                          EventWriter<Blast> blasts, Commands& commands) {
  for (const Destroyed& dead : deaths) {
    if (!dead.credit.hot) continue;
    const Entity ship = entry(fleet->seats, dead.credit.player).ship;
    if (dead.chain == tuning->frost.links_to_a_plate && tuning->has("ice_armour")) {
      const auto plates = plated.get(ship);
      commands.insert(ship, IcePlates{std::min(plates ? std::get<0>(*plates).count + 1 : 1,
                                               tuning->frost.most_ice_plates)});
    }
    if (dead.chain != tuning->frost.links_to_a_whiteout || !tuning->has("whiteout")) continue;
    freeze_within(field->size.x, dead.position, enemies, *tuning, *field, commands);
    clear_shots(shots, dead.position, field->size.x, *field, commands);
    blasts.send({.position = dead.position, .radius = field->size.y / 2, .by = "whiteout"});
  }
}

void break_ice_plates(EventReader<Hit> hits, Query<IcePlates&, Shield&, Ship&> ships, Res<Tuning> tuning,
                      EventWriter<Notice> notices) {
  for (const Hit& hit : hits) {
    const auto row = ships.get(hit.target);
    if (!row) continue;
    auto [plates, shield, ship] = *row;
    if (plates.count == 0 || shield.up || ship.safe_ticks > 0) continue;
    --plates.count;
    ship.safe_ticks = tuning->fleet.safe_after_hit;
    notices.send({Notice::Kind::Saved, hit.position, 0, "ice_armour", ship.player});
  }
}

}  // namespace

void frost_plugin(App& app) {
  app.add_systems<chill_the_air, send_cold_fronts>(Stage::Forces).run_if<owning<frost_id>>();
  app.add_systems<slow_the_frozen>(Stage::Follow).run_if<owning<frost_id>>();
  app.add_systems<break_ice_plates>(Stage::Guard).run_if<owning<frost_id>>();
  app.add_systems<freeze_on_hits, spread_cold, spread_ice, reward_long_cascades>(Stage::Consequences)
      .run_if<owning<frost_id>>();
}

}  // namespace shardwake::game
