// Sets a level out, and keeps its pieces to their paths and its shots to its field.
#include "game/mechanics/fleet.hpp"
#include "game/mechanics/motion.hpp"
#include "game/mechanics/rocks.hpp"
#include "game/modes/trick/trick.hpp"

namespace shardwake::game::trick {
namespace {

constexpr float well_core = 2.5F, freighter_radius = 4.6F;
constexpr Vec2 verge{11, 11};  // Around a field that does not wrap, so that no blast reaches across.

constexpr std::array materials{Material::Stone,    Material::Ice,  Material::Volatile, Material::Ore,
                               Material::Keystone, Material::Iron, Material::Iron};

/// An orbit can take a piece further out than Field::wrap reaches.
Vec2 wrapped(Vec2 place, const Field& field) { return field.wrap(field.wrap(field.wrap(place))); }

Entity spawn_piece(const Piece& piece, Vec2 place, const Tuning& tuning, Dice& dice, Commands& commands) {
  if (piece.kind == PieceKind::Well) {
    const float size = 1 + 0.3F * (static_cast<float>(piece.size) - 1);
    const GravityWell well{tuning.voyage.well.pull * size, tuning.voyage.well.reach * size};
    return commands.spawn(moving({place}, {}, {well_core}), well, Kind{"well"});
  }
  // On no other side would a shot both hit it and tell it from a rock.
  if (piece.kind == PieceKind::Freighter)
    return commands.spawn(moving({place}, {}, {freighter_radius}), Freighter{}, Kind{"freighter"},
                          Solid{Side::Enemies}, Health{});
  const Entity rock =
      commands.spawn(make_rock({entry(materials, piece.kind), piece.size}, place, {}, tuning, dice));
  if (piece.kind >= PieceKind::Iron && !tuning.has("slag")) commands.insert(rock, Armoured{});
  return rock;
}

void set_out(Res<Config> config, Res<Tuning> tuning, Res<Field> field, ResMut<Fleet> fleet, ResMut<Dice> dice,
             Commands& commands) {
  const Level& level = *config->level;
  for (uint8_t index = 0; const Piece& piece : level.pieces)
    commands.insert(spawn_piece(piece, wrapped(piece.at.place(), *field), *tuning, *dice, commands),
                    Placed{index++});
  const Pose start{field->wrap(level.ship.place()), TrickShot{.heading = level.heading}.radians()};
  const Entity ship = fleet->seats[0].ship = spawn_ship(commands, 0, start, *tuning, *field);
  commands.remove<Solid>(ship);
  commands.insert(ship, Gun{tuning->gun});
}

/// A place follows from the moment alone, so waiting a whole period changes nothing.
void follow_paths(Query<Placed&, Pose&, Velocity&> pieces, Res<Config> config, Res<Field> field,
                  ResMut<Puzzle> puzzle) {
  const Level& level = *config->level;
  const int before = puzzle->aim.moment, now = puzzle->aim.moment = (before + 1) % level.period_ticks();
  for (auto [placed, pose, velocity] : pieces) {
    placed.slide = std::max(placed.slide - 1, 0);
    if (placed.slide > 0) continue;
    velocity.linear = {};
    const Piece& piece = level.pieces[placed.piece % level.pieces.size()];
    if (placed.loose || !piece.moves()) continue;
    const Vec2 from = level.place_at(piece, before);
    pose.position = wrapped(from, *field);
    velocity.linear = (level.place_at(piece, now) - from) / tick_seconds;
  }
}

void lose_shots(Query<Entity, const Pose&, With<Projectile>> shots,
                Query<const Pose&, With<GravityWell>> wells, Res<Field> field, Res<Viewport> viewport,
                Commands& commands) {
  for (const auto [shot, pose] : shots) {
    bool lost = !viewport->shows(pose.position, *field, 1);
    for (const auto [well] : wells) lost |= field->distance(pose.position, well.position) < well_core;
    if (lost) commands.despawn(shot);
  }
}

}  // namespace

void equip_plugin(App& app) {
  auto& tuning = app.world().resource<Tuning>();
  Loadout loadout;
  for (unsigned bits = app.world().resource<Config>().level->upgrades; const Id id : level_upgrades) {
    if ((bits & 1U) != 0) tuning.campaign->add_to_loadout(loadout, id);
    bits >>= 1U;
  }
  tuning.campaign->apply_upgrades(tuning, loadout);
  app.insert_resource(loadout);
}

void pieces_plugin(App& app) {
  if (!app.world().resource<Config>().level->wraps) app.world().resource<Field>().size += verge;
  app.add_systems<set_out>(Setup::Rocks);
  app.add_systems<follow_paths>(Stage::Forces);
  app.add_systems<lose_shots>(Stage::Follow);
}

}  // namespace shardwake::game::trick
