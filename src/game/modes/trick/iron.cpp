// Iron does not break. A mirror sends a shot on from its centre, and a small lump slides and crushes.
#include "game/mechanics/hits.hpp"
#include "game/modes/trick/trick.hpp"

namespace shardwake::game::trick {
namespace {

constexpr float slide_speed = 66;
constexpr int slide_ticks = 40;
constexpr float least_slant = 0.12F;  // A shot that comes more nearly along a face is lost in it.

using Lumps = Query<Placed&, const Pose&, Velocity&, Solid&, With<Armoured>>;

const Piece& piece_of(const Placed& placed, const Config& config) {
  return config.level->pieces[placed.piece % config.level->pieces.size()];
}

void push(Lumps lumps, Entity entity, Vec2 way, Credit credit, const Config& config) {
  auto [placed, pose, velocity, solid] = *lumps.get(entity);
  const Piece& piece = piece_of(placed, config);
  if (piece.kind != PieceKind::Iron || piece.size != RockSize::Small || placed.slide > 0) return;
  placed = {placed.piece, true, slide_ticks};
  velocity.linear = way * slide_speed;
  solid.credit = credit.cooled();
}

void strike_iron(EventReader<Hit> hits, Lumps lumps, Res<Config> config, Res<Tuning> tuning,
                 Commands& commands) {
  for (const Hit& hit : hits) {
    const auto lump = lumps.get(hit.target);
    if (!lump) continue;
    const auto [placed, pose, velocity, solid] = *lump;
    if (hit.projectile) commands.despawn(hit.projectile);  // Even one that pierces.
    push(lumps, hit.target, hit.direction, hit.credit, *config);

    const Piece& piece = piece_of(placed, *config);
    const Vec2 normal = left_of(piece.face());
    const float slant = dot(hit.direction, normal);
    if (piece.kind != PieceKind::Mirror || std::abs(slant) < least_slant || hit.credit.heat == 0) continue;
    const Projectile shot{Side::Players, hit.damage, hit.credit.cooled(), hit.by, 0, hit.target};
    const Pose start{pose.position, angle_of(hit.direction - normal * (2 * slant))};
    const LanceTuning& lance = tuning->lance;
    const CascadeTuning& shard = tuning->cascades;
    if (hit.by == "lance")
      commands.spawn(projectile(shot, start, lance.speed, lance.radius, lance.lifetime), LanceShot{});
    if (hit.by == "shard")
      commands.spawn(projectile(shot, start, shard.shard_speed, shard.shard_radius, shard.shard_lifetime),
                     Shard{});
  }
}

/// A lump that meets more iron stops, and passes its push on.
void crush(EventReader<Contact> contacts, Lumps lumps, Res<Config> config, EventWriter<Hit> hits) {
  for (const Contact& contact : contacts) {
    for (const auto& [one, other] : {std::pair(contact.a, contact.b), std::pair(contact.b, contact.a)}) {
      const auto lump = lumps.get(one);
      if (!lump) continue;
      auto [placed, pose, velocity, solid] = *lump;
      const Vec2 way = unit(velocity.linear);
      if (placed.slide <= 1 || dot(way, contact.position - pose.position) <= 0) continue;
      if (!lumps.contains(other)) {
        hits.send({other, {}, {}, solid.credit, contact.position, way, "iron"});
      } else {
        placed.slide = 1;
        push(lumps, other, way, solid.credit, *config);
      }
    }
  }
}

void stop_at_edges(Lumps lumps, Res<Field> field, Res<Viewport> viewport) {
  for (auto [placed, pose, velocity, solid] : lumps)
    if (placed.slide > 1 && !viewport->shows(pose.position, *field)) placed.slide = 1;
}

}  // namespace

void iron_plugin(App& app) {
  app.add_systems<crush>(Stage::Hits);
  app.add_systems<strike_iron, stop_at_edges>(Stage::Reactions);
}

}  // namespace shardwake::game::trick
