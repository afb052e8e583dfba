// The marks that explain a level: its rail, goal and motion, where the lance will go, and where the last
// went.
#include "view/palette.hpp"
#include "view/scene/sprites.hpp"
#include "view/trick/trick.hpp"

namespace shardwake::view::trick {
namespace {

using game::Level, game::Piece, game::PieceKind;

constexpr size_t most_strokes = 900;

void remember(Memory& memory, Memory::Stroke stroke) {
  if (memory.present.size() < memory.present.capacity()) memory.present.push_back(stroke);
}

void draw_border(Scene& scene, const Level& level, float point) {
  const vec2 half = scene.viewport.size / 2.0F - point;
  for (const float side : {-1.0F, 1.0F}) {
    for (const vec2 along : {vec2(1, 0), vec2(0, 1)}) {
      const vec2 middle = half * (1.0F - along) * side, reach = half * along;
      scene.list.below.add(level.wraps
                               ? beam(middle - reach, middle + reach, 2 * point, 2.5F, palette::accent, 0.55F)
                               : beam(middle - reach, middle + reach, point, 0, palette::dim, 0.2F));
      for (const float at : {-0.6F, 0.0F, 0.6F})
        if (level.wraps)
          add_chevron(scene.list.below, middle + reach * at - unit(middle), unit(middle) * 1.4F,
                      palette::accent * 0.6F);
    }
  }
}

void draw_rail(Scene& scene, const Level& level, float point) {
  if (level.stops < 2) return;
  scene.list.below.add(
      beam(level.ship.place(), level.rail_end.place(), 1.5F * point, 0, palette::accent, 0.35F));
  for (int stop = 0; stop < level.stops; ++stop)
    scene.list.below.add(ring(level.stop_at(stop), 0.9F, 1.5F * point, 0, palette::accent, 0.8F));
}

void draw_track(Scene& scene, const Level& level, const Piece& piece, float point) {
  const vec2 home = piece.at.place(), swing = piece.swing.place(), pivot = level.pivot.place();
  if (piece.orbit != 0) {
    scene.list.below.add(ring(pivot, length(home - pivot), point, 0, palette::dim, 0.035F));
  } else {
    scene.list.below.add(beam(home - swing, home + swing, point, 0, palette::dim, 0.12F));
  }
}

void mark_freighter(Scene& scene, vec2 place, float radius, float point) {
  for (int side = 0; side < 8; ++side)
    scene.list.above.add(
        arc(ring(place, radius * 1.5F, 1.5F * point, 0, palette::warning), tau * share(side, 8), 0.07F));
}

/// A target has a shape of its own, and not only a colour.
void mark_target(Scene& scene, vec2 place, float radius, float point) {
  const float swell = scene.pulse(0.8F);
  scene.list.below.add(glow(place, radius * 3, palette::good, 0.2F + 0.12F * swell));
  scene.list.above.add(ring(place, radius * 1.2F + 0.3F, 2 * point, 0.4F, palette::good * 1.3F));
  for (int side = 0; side < 4; ++side) {
    const vec2 way = direction(pi / 2 * static_cast<float>(side));
    scene.list.above.add(beam(place + way * (radius * 0.9F),
                              place + way * (radius * 1.2F + 1.2F + 0.3F * swell), 2 * point, 0,
                              palette::good * 1.3F));
  }
}

void draw_pieces(const World& world, Scene& scene, const Level& level, float point) {
  for (const auto [placed, now, before, body] :
       world.query<const game::Placed&, const game::Pose&, const game::PreviousPose&, const game::Body&>()) {
    const Piece& piece = level.pieces[placed.piece % level.pieces.size()];
    if (piece.moves() && !placed.loose) draw_track(scene, level, piece, point);
    const float radius = body.radius;
    scene.camera.each_copy(scene.pose(before, now).position, radius * 2, [&](vec2 place) {
      const vec2 face = piece.face() * (radius * 1.35F);
      if (piece.kind == PieceKind::Freighter) mark_freighter(scene, place, radius, point);
      if (piece.kind == PieceKind::Marked && level.is_target(piece.kind))
        mark_target(scene, place, radius, point);
      if (piece.kind == PieceKind::Mirror)
        scene.list.above.add(beam(place - face, place + face, 0.6F, 1.2F, palette::frost * 1.8F));
      if (piece.kind != PieceKind::Iron) return;
      if (piece.size == game::RockSize::Small) {
        scene.list.above.add(ring(place, radius * 1.15F, 1.5F * point, 0.3F, palette::brass));
      } else {
        add_polygon(scene.list.below, place, radius * 1.2F, 6, 0, 0.1F, palette::dim * 0.35F);
      }
    });
  }
}

void draw_dots(Scene& scene, std::span<const vec2> path, float point) {
  for (const vec2 place : path.subspan(std::min<size_t>(path.size(), 1)))
    scene.list.above.add(disc(scene.camera.place(place), 1.7F * point, palette::accent, 0.9F));
}

void draw_strokes(Scene& scene, std::span<const Memory::Stroke> strokes, float opacity, float point) {
  for (const Memory::Stroke& stroke : strokes) {
    Sprite line =
        beam(stroke.from, stroke.to, 1.6F * point, 0, stroke.lance ? palette::ink : palette::ember, opacity);
    if (stroke.lance) line.half_size.x -= 0.8F * point;  // Ends that overlapped would make beads.
    scene.list.above.add(stroke.lance ? line : tailed(line));
  }
}

/// A ghost of the ship, with an arrow that is brightest at the moment to fire.
void draw_hint(Scene& scene, const Level& level, game::TrickShot hint, float point) {
  const int period = level.period_ticks(),
            early = (hint.moment - scene.standing.puzzle->aim.moment + period) % period;
  const vec2 place = level.stop_at(hint.stop), aim = direction(hint.radians());
  scene.list.above.add(
      beam(place + aim * 6.0F, place + aim * 34.0F, 1.5F * point, 0.5F, palette::gold, 0.7F));
  add_chevron(scene.list.above, place + aim * 34.0F, aim * 2.0F, palette::gold);
  const float closing = level.moves() ? saturate(share(early, 90)) : 0;
  scene.list.above.add(
      ring(place, 6 + 12 * closing, 1.5F * point, 0.4F, palette::gold, 0.8F * (1 - closing)));
}

}  // namespace

void begin_try(Memory& memory, const game::SharedLevel& level) {
  memory.teaches &= !memory.fired;
  if (memory.level != level) memory = {.level = level, .teaches = memory.teaches};
  if (std::exchange(memory.fired, false)) {
    ++memory.tries;
    std::swap(memory.last, memory.present);
  }
  memory.present.clear();
  memory.present.reserve(most_strokes);
}

void note_event(Memory& memory, Scene& scene, const game::Event& event) {
  constexpr float blow = 6;
  memory.fired |= std::holds_alternative<game::Fired>(event);
  if (const auto* dead = std::get_if<game::Destroyed>(&event))
    remember(memory, {dead->position - dead->direction * blow, dead->position, false});
  const auto* notice = std::get_if<game::Notice>(&event);
  if (notice == nullptr || notice->kind != game::Notice::Kind::LastTarget || scene.first_frame) return;
  scene.tempo.strike(Tempo::last_target);
  scene.camera.jolt(0.6F);
  scene.particles.add({.kind = Particle::Shock,
                       .position = notice->position,
                       .life = 0.6F,
                       .size = 40,
                       .colour = palette::gold});
}

void draw_level(const World& world, Scene& scene, Memory& memory) {
  const Level& level = *memory.level;
  const game::Puzzle& puzzle = *scene.standing.puzzle;
  const float point = scene.layout.point / scene.camera.scale();
  draw_border(scene, level, point);
  draw_rail(scene, level, point);
  draw_pieces(world, scene, level, point);

  for (const auto [now, before, velocity] : world.query<const game::Pose&, const game::PreviousPose&,
                                                        const game::Velocity&, With<game::LanceShot>>()) {
    const vec2 place = scene.pose(before, now).position;
    const Memory::Stroke flown{place - velocity.linear * std::min(scene.frame.seconds, 0.05F), place, true};
    if (scene.frame.seconds > 0) remember(memory, flown);
  }
  draw_strokes(scene, memory.present, 0.13F, point);
  if (memory.fired && puzzle.flight > 0) return;
  if (!memory.fired) draw_strokes(scene, memory.last, 0.3F, point);
  if (const Sights::Reading* reading = scene.sights.reading(0))
    draw_dots(scene, reading->path.items(), point);
  if (level.hint && memory.tries >= Memory::tries_before_hint && !memory.fired && scene.frame.hud)
    draw_hint(scene, level, *level.hint, point);
}

}  // namespace shardwake::view::trick
