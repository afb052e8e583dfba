// A level's strip of readouts, its pads and its lessons.
#include "view/looks.hpp"
#include "view/palette.hpp"
#include "view/scene/sprites.hpp"
#include "view/trick/trick.hpp"
#include "words.hpp"

namespace shardwake::view::trick {
namespace {

using game::Level, game::PieceKind;

constexpr float button = 44, turn_pad = 54, fire_pad = 70, pad_gap = 10;  // CSS pixels
constexpr float lance_step = 13, star_step = 21, row = 20;                // points

/// In a row under the field, or in a column at each side of it.
void place_pads(Layout& layout, float css, bool rail) {
  Box& field = layout.shelf;
  const bool below = field.size().y > field.size().x;
  const float unit = css * (field.size().y < 240 * css ? 0.7F : 1), gap = pad_gap * unit;
  const auto pad = [&](float left, float bottom, float size) {
    return Box{{left, bottom - size * unit}, {left + size * unit, bottom}};
  };
  const float floor = field.high.y - gap;
  layout.stick = pad(field.low.x + gap, floor - (below ? 0 : turn_pad * unit + gap), turn_pad);
  layout.turn = pad(below ? layout.stick.high.x + gap : layout.stick.low.x, floor, turn_pad);
  layout.fire = pad(field.high.x - gap - fire_pad * unit, floor, fire_pad);
  if (rail)
    layout.ability =
        below ? pad(layout.fire.low.x - gap - turn_pad * unit, floor, turn_pad)
              : pad(layout.fire.centre().x - turn_pad * unit / 2, layout.fire.low.y - gap, turn_pad);
}

void draw_star(const Pen& pen, vec2 centre, bool lit) {
  const auto corner = [&](int index) {
    return centre +
           direction(tau * share(index, 10) - pi / 2) * ((index % 2 == 0 ? 8.5F : 3.6F) * pen.point());
  };
  for (int index = 0; index < 10; ++index) {
    pen.add(beam(corner(index), corner(index + 1), 1.3F * pen.point(), 0, lit ? palette::gold : palette::dim,
                 lit ? 1 : 0.4F));
    if (lit && index % 2 == 0)
      pen.add(
          beam(centre, glm::mix(centre, corner(index), 0.55F), 3.6F * pen.point(), 0, palette::gold, 0.8F));
  }
}

/// The stars are those that can still be had.
void draw_lances(const Pen& pen, const Level& level, const game::Puzzle& puzzle) {
  const float point = pen.point();
  vec2 at{pen.page().low.x + 4 * point, pen.page().centre().y};
  for (int lance = 0; lance < level.par + Level::spare_lances; ++lance, at.x += lance_step * point) {
    const bool held = lance < puzzle.lances;
    const vec2 reach = vec2(2.5F, -9) * point;
    pen.add(tailed(beam(at - reach, at + reach, 3.4F * point, held ? 4 * point : 0,
                        held ? palette::accent : palette::dim, held ? 1 : 0.25F),
                   0.6F));
  }
  const int after = puzzle.lances - (puzzle.flight > 0 || puzzle.left == 0 ? 0 : 1);
  for (int star = 0; star <= Level::spare_lances; ++star)
    draw_star(pen, at + vec2(12 + star_step * static_cast<float>(star), 0) * point,
              star <= after && !puzzle.spoiled);
}

void draw_goal(const Pen& pen, const Level& level, const game::Puzzle& puzzle, float align) {
  const std::string_view goal = level.has(PieceKind::Core)     ? words::goal_core
                                : level.has(PieceKind::Marked) ? words::goal_marked
                                                               : words::goal_all;
  Line line = say(goal, puzzle.left);
  if (level.has(PieceKind::Freighter))
    line << "  " << (puzzle.spoiled ? words::goal_spoiled : words::goal_spare);
  const vec3 colour = puzzle.spoiled                 ? palette::warning
                      : level.has(PieceKind::Core)   ? palette::gold
                      : level.has(PieceKind::Marked) ? palette::good
                                                     : palette::ink;
  const Box box = pen.page();
  pen.write({glm::mix(box.low.x, box.high.x, align), box.centre().y}, line, {14, colour, align, 1, 0.06F});
}

/// Several are named, and one alone is explained.
void draw_upgrades(const Pen& pen, const Level& level, float align) {
  Line line;
  for (unsigned bits = level.upgrades; const game::Id id : game::level_upgrades) {
    const Look& look = look_of(id);
    if ((bits & 1U) != 0)
      line << look.icon << " " << (std::has_single_bit(level.upgrades) ? look.detail : look.title) << " ";
    bits >>= 1U;
  }
  const Box box = pen.page();
  pen.write({glm::mix(box.low.x, box.high.x, align), box.centre().y}, line, {12, palette::shatter, align});
}

Hint lesson_for(const World& world, const Memory& memory) {
  using game::Control;
  const auto tried = [&](Control control) {
    return game::entry(world.resource<game::Fleet>().seats[0].first_used, control) > 0;
  };
  if (memory.fired || memory.tries > 0) return {};
  if (memory.teaches && !tried(Control::Turn)) return {Control::Turn, words::aim};
  if (memory.level->stops > 1 && !tried(Control::Thrust)) return {Control::Thrust, words::slide};
  return memory.teaches ? Hint{Control::Fire, words::loose} : Hint{};
}

}  // namespace

void lay_out(Layout& layout, const Frame& frame, const Standing& standing, Box safe) {
  const Level& level = *standing.arrangement;
  const bool timed = standing.time_left.has_value();
  const float point = layout.point, css = frame.pixel_ratio, top = safe.low.y;
  const float strip = std::max(button * css, 2 * row * point), left = layout.page.low.x;
  const auto band = [](float from, float to, float high, float height) {
    return Box{{from, high}, {std::max(from, to), high + height}};
  };
  layout.pause = band(safe.high.x - button * css, safe.high.x, top, button * css);
  layout.retry = band(layout.pause.low.x - button * css, layout.pause.low.x, top, button * css);
  const float lances = lance_step * static_cast<float>(level.par + Level::spare_lances) + 3 * star_step + 12;
  layout.fleet = band(left, left + lances * point, top, strip);
  if (timed) layout.clock = band(layout.fleet.high.x, layout.fleet.high.x + 54 * point, top, strip);
  const float start = std::max(layout.fleet.high.x, layout.clock.high.x), end = layout.retry.low.x;
  const float named = layout.narrow ? start : std::max(start, end - 0.36F * (end - start));
  layout.name = band(named, end, top, button * css);

  // The goal has the middle of the strip, or a row of its own.
  const float rows = row * point * (level.upgrades != 0 ? 2 : 1);
  const Box words = layout.narrow ? band(left, layout.page.high.x, top + strip, rows)
                                  : band(start, named, top + (strip - rows) / 2, rows);
  layout.wave = band(words.low.x, words.high.x, words.low.y, row * point);
  if (level.upgrades != 0) layout.build = band(words.low.x, words.high.x, layout.wave.high.y, row * point);

  layout.bar = {{safe.low.x, safe.high.y - frame.overlays.bar * css}, safe.high};
  layout.shelf = {{safe.low.x, std::max(top + strip, words.high.y)}, {safe.high.x, layout.bar.low.y}};
  place_pads(layout, css, level.stops > 1);
  Box& field = layout.shelf;
  if (frame.overlays.pads && field.size().y > field.size().x) {
    field.high.y = layout.fire.low.y;
  } else if (frame.overlays.pads) {
    field.low.x += field.high.x - layout.fire.low.x;
    field.high.x = layout.fire.low.x;
  }
  field = {field.low + vec2(4 * point, 0), glm::max(field.high - 4 * point, field.low + 5 * point)};
  const float inset = std::max(field.size().x - 520 * css, 0.0F) / 2;
  layout.tags = band(field.centre().x, field.high.x, field.low.y, frame.overlays.tags * css);
  layout.notices =
      band(field.low.x + inset, field.high.x - inset, layout.tags.high.y, frame.overlays.notices * css);
  layout.hint = band(field.low.x, field.high.x, field.high.y - 62 * point, 62 * point);
}

void draw_readouts(const World& world, Scene& scene, const Memory& memory) {
  scene.standing.hint = lesson_for(world, memory);
  const Layout& layout = scene.layout;
  const Pen pen = scene.pen();
  const float align = layout.narrow ? Style::left : Style::centre;
  draw_lances(pen.within(layout.fleet), *memory.level, *scene.standing.puzzle);
  draw_goal(pen.within(layout.wave), *memory.level, *scene.standing.puzzle, align);
  if (!layout.build.empty()) draw_upgrades(pen.within(layout.build), *memory.level, align);
}

}  // namespace shardwake::view::trick
