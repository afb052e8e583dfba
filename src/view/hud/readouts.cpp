// What a mode does not use is zero or empty in the Standing, and takes no room here.
#include <algorithm>

#include "view/hud/hud.hpp"
#include "words.hpp"

namespace shardwake::view {
namespace {

constexpr Style caption{11, palette::dim, Style::left, 1, 0.12F};
constexpr float gauge_length = 104;

float throb(const Scene& scene, float& pulse) {
  pulse = approach(pulse, 0, 5 * scene.real_seconds);
  return scene.settings.reduced_motion ? 0 : pulse;
}

// A medal, whose rim drains as the multiplier is about to drop. Returns its width.
float draw_multiplier(const Scene& scene, HudMemory& memory, const Pen& pen, vec2 corner) {
  const Standing& hud = scene.standing;
  const float point = pen.point(), radius = (scene.layout.narrow ? 24 : 27) * point;
  const float heat = saturate(static_cast<float>(hud.multiplier - 1) / 7),
              swell = 1 + 0.4F * throb(scene, memory.multiplier_pulse);
  const vec3 colour = hud.multiplier > 1 ? glm::mix(palette::gold, palette::ember, heat) : palette::dim;
  const vec2 centre = corner + vec2(radius, radius);
  pen.add(glow(centre, radius * 2.2F * swell, colour, 0.5F * heat));
  pen.add(disc(centre, radius, palette::space, 0.85F));
  pen.add(ring(centre, radius, point, 0, colour, 0.3F));
  if (hud.multiplier > 1)
    pen.add(arc(ring(centre, radius, 3.5F * point, 0, colour), pi * (hud.multiplier_left - 0.5F),
                hud.multiplier_left));
  const float size = (hud.multiplier < 10 ? 1.3F : 0.95F) * radius / point * swell;
  const Line figure = Line() << hud.multiplier;
  const Style style{size, colour, Style::centre};
  const vec2 at = centre + vec2(5 * point, 0);
  pen.icon(at - vec2(pen.write(at, figure, style) / 2 + 5 * point, 0), Icon::Times, 17 * point, colour);
  return 2 * radius + 9 * point;
}

// Each family's icons stand together, with a line under them for each of its bonuses. They shrink to fit.
void draw_build(const Scene& scene, const Pen& region) {
  const Box box = region.page();
  if (box.empty()) return;
  int total = 0, index = 0;
  scene.standing.each_owned([&total](const game::UpgradeName& /*upgrade*/) { ++total; });
  const int columns = box.size().y > 1.5F * build_row * region.point() ? (total + 1) / 2 : total;
  const float step = std::min(17 * region.point(), box.size().x / static_cast<float>(columns)),
              point = step / 17;
  scene.standing.each_owned([&](const game::UpgradeName& upgrade) {
    int owned = 0;
    scene.standing.each_owned(
        [&](const game::UpgradeName& other) { owned += other.family == upgrade.family ? 1 : 0; });
    const int row = index / columns;
    const vec2 at = box.low + vec2(index++ % columns, row) * vec2(step, build_row * region.point());
    const vec3 colour = look_of(upgrade.family).colour;
    region.icon(at + vec2(step / 2, 7.5F * point), look_of(upgrade.id).icon, 15 * point, colour);
    for (const int set : {smallest_set, largest_set}) {
      const vec2 left = at + vec2(0, (set == smallest_set ? 16.5F : 19) * point);
      if (owned >= set) region.add(slab({left, left + vec2(step, 1.2F * point)}, 0, colour));
    }
  });
}

void draw_score(const Scene& scene, HudMemory& memory, const Pen& pen, vec2 at) {
  const Standing& hud = scene.standing;
  // The number rolls up to the score, and always gets there.
  double& shown = memory.shown_score;
  const auto score = static_cast<double>(hud.score);
  shown = std::min(shown + (score - shown + 20) * saturate(12 * scene.frame.seconds), score);
  if (scene.frame.paused) shown = score;
  const vec3 colour = glm::mix(palette::ink, palette::gold, throb(scene, memory.score_pulse));
  const Line digits = Line() << (shown == score ? hud.score : static_cast<uint64_t>(shown));
  const bool times = hud.multiplier > 1 && hud.has.plain_hud;
  const Pen room = pen.within({at, pen.page().high - vec2(times ? 46 * pen.point() : 0, 0)});
  at.x += room.write(at, digits, {scene.layout.narrow ? 24.0F : 30.0F, colour}) + 6 * pen.point();
  if (!times) return;
  const float width = pen.write(at - vec2(0, 3 * pen.point()), Line() << Icon::Times << hud.multiplier,
                                {19, palette::ember, Style::left, 1, -0.16F});
  pen.gauge(at + vec2(4, 10) * pen.point(), {width / pen.point() - 2, 2.5F}, hud.multiplier_left,
            palette::ember);
}

void draw_lives(const Pen& pen, vec2 at, int lives) {
  constexpr int most_icons = 6;
  for (int ship = 0; ship < (lives > most_icons ? 1 : lives); ++ship)
    pen.icon(at + vec2(8 + 19 * ship, 0) * pen.point(), Icon::Ship, 17 * pen.point(), palette::accent);
  if (lives > most_icons) pen.write(at + vec2(21 * pen.point(), 0), Line() << lives, {15, palette::accent});
}

// Beside the gauge that starts at `at`.
void write_caption(const Pen& pen, vec2 at, std::string_view text, const Style& style) {
  at.x += (gauge_length + 8) * pen.point();
  pen.within({at, pen.page().high}).write(at, text, style);
}

// Returns the y of the next row.
float draw_player(const Scene& scene, const Pen& pen, vec2 at, int index) {
  const PlayerStanding& player = scene.standing.players[index];
  const bool team = scene.standing.player_count > 1;
  const vec3 colour = palette::of_player(index);
  Style style = caption;
  if (player.max_hull > 1) {
    const float hull = share(player.hull, player.max_hull);
    const bool low = player.low();
    pen.gauge(at, {gauge_length, 6}, hull, low ? palette::danger : (team ? colour : palette::good));
    style.colour = low ? palette::warning : palette::dim;
    write_caption(pen, at,
                  team ? say(low ? words::player_low : words::player, index + 1)
                       : say(low ? words::hull_low : words::hull),
                  style);
    at.y += (team ? 7 : gauge_row) * pen.point();
  }
  if (player.ability.empty()) return at.y;
  pen.gauge(at, {gauge_length, team ? 2.5F : 4}, player.energy, player.ready ? colour : palette::dim * 0.6F);
  style.colour = player.ready ? colour : palette::dim;
  if (!team) write_caption(pen, at, look_of(player.ability).title, style);
  return at.y + (team ? seat_row - 7 : gauge_row) * pen.point();
}

void draw_fleet(const Scene& scene, HudMemory& memory, const Pen& pen) {
  const Standing& hud = scene.standing;
  vec2 at = pen.page().low + vec2(0, 14 * pen.point());
  const vec2 indent{hud.has.plain_hud ? 0 : draw_multiplier(scene, memory, pen, pen.page().low), 0};
  draw_score(scene, memory, pen, at + indent);
  at.y += 28 * pen.point();
  draw_lives(pen, at + indent, hud.lives);
  at.y += (hud.has.plain_hud ? 20 : 24) * pen.point();
  for (int player = 0; player < std::min(hud.player_count, game::max_players); ++player)
    if (hud.players[player].flying) at.y = draw_player(scene, pen, at, player);
  if (hud.boost.empty()) return;
  pen.gauge(at, {gauge_length, 4}, hud.boost_left, palette::gold);
  write_caption(pen, at, look_of(hud.boost).title,
                {caption.size, palette::gold, Style::left, 1, caption.tracking});
}

// A buyer needs only the ships and the hull.
void draw_fleet_in_brief(const Scene& scene, const Pen& pen) {
  const PlayerStanding& own = scene.standing.player(std::max(scene.frame.seat, 0));
  const float point = pen.point(), length = std::min(pen.page().size().x / point - 86, 72.0F);
  const vec2 at{pen.page().low.x, pen.page().centre().y};
  pen.write(at, Line() << Icon::Ship << " " << scene.standing.lives, {14, palette::accent});
  pen.gauge(at + vec2(42 * point, 0), {length, 6}, share(own.hull, own.max_hull),
            own.low() ? palette::danger : palette::good);
  const vec2 word = at + vec2((length + 49) * point, 0);
  pen.within({{word.x, pen.page().low.y}, pen.page().high})
      .write(word, own.low() ? words::low : words::hull,
             {caption.size, own.low() ? palette::warning : caption.colour, Style::left, 1, caption.tracking});
}

Line clock_face(int ticks) {
  const int seconds = (ticks + game::ticks_per_second - 1) / game::ticks_per_second;
  return Line() << seconds / 60 << (seconds % 60 < 10 ? ":0" : ":") << seconds % 60;
}

vec3 clock_colour(int ticks) { return ticks <= game::seconds(10) ? palette::warning : palette::ink; }

void draw_wave(const Scene& scene, const HudMemory& memory, const Pen& pen) {
  const Standing& hud = scene.standing;
  const float align = scene.layout.narrow && !scene.layout.shop ? Style::right : Style::centre;
  const vec2 at =
      pen.page().low + vec2(pen.page().size().x * align, (scene.layout.shop ? 10 : 11) * pen.point());
  Style style{17, palette::ink, align, 1, 0.12F};
  Line line;
  if (hud.ticks_left) {
    line = clock_face(*hud.ticks_left);
    style = {scene.layout.shop ? 22.0F : 26.0F, clock_colour(*hud.ticks_left), align};
  } else if (hud.distance) {
    line = say(words::metres, *hud.distance);
    style = {20, palette::ink, align};
  } else if (hud.phase == game::Phase::Shopping) {
    line << words::shop;
  } else if (hud.wave > 0) {
    line = say(words::wave, hud.wave);
  }
  pen.write(at, line, style);
  if (hud.phase != game::Phase::Fighting) return;
  constexpr float length = 84;
  if (hud.mode == game::Mode::Voyage)
    pen.gauge(at + vec2(-length * align, 15) * pen.point(), {length, 3}, memory.progress, palette::accent);
  if (const Look& setting = look_of(hud.setting); !hud.setting.empty())
    pen.write(at + vec2(0, 26 * pen.point()), Line() << setting.icon << " " << setting.title,
              {12, palette::dim, align});
}

void draw_boss(const Scene& scene, HudMemory& memory, const Pen& pen) {
  float& trail = memory.boss_trail;
  trail = std::max(scene.standing.boss_health, trail - 0.12F * scene.frame.seconds);
  const float length = pen.page().size().x / pen.point() - 2;
  const vec2 at{pen.page().centre().x, pen.page().low.y + 10 * pen.point()};
  const std::string_view name = look_of(scene.standing.boss).title;
  // In a tall window the boss itself passes under its name.
  Sprite shade = slab(pen.page(), 10 * pen.point(), palette::space, 0.6F);
  shade.blur = 14 * pen.point();
  if (scene.layout.narrow) pen.add(shade);
  pen.write(at, scene.standing.boss_sealed ? say(words::sealed, name) : say(name),
            {15, palette::warning, Style::centre, 1, 0.22F});
  pen.gauge(at + vec2(-length / 2, 17) * pen.point(), {length, 7}, scene.standing.boss_health,
            scene.standing.boss_sealed ? palette::dim : palette::danger, trail);
  if (!scene.standing.has.families) return;
  for (const float phase : {-length / 6, length / 6})
    pen.add(slab({at + vec2(phase - 1.5F, 12) * pen.point(), at + vec2(phase + 1.5F, 22) * pen.point()}, 0,
                 palette::space));
}

void draw_purse(const Scene& scene, HudMemory& memory, const Pen& pen) {
  const Standing& hud = scene.standing;
  vec2 at{pen.page().high.x, pen.page().low.y + 10 * pen.point()};
  pen.write(at, say(words::price, Icon::Crystal, *hud.crystals),
            {18 + 3 * throb(scene, memory.purse_pulse), palette::good, Style::right});
  if (hud.level == 0) return;
  constexpr float length = 36;
  at += vec2(-length, 22) * pen.point();
  pen.gauge(at, {length, 3}, hud.experience, palette::gold);
  pen.write(at - vec2(7 * pen.point(), 0), say(words::level, hud.level),
            {caption.size, palette::dim, Style::right, 1, caption.tracking});
}

}  // namespace

void draw_readouts(Scene& scene, HudMemory& memory) {
  const Layout& layout = scene.layout;
  const Pen pen = scene.pen();
  if (layout.shop) {
    draw_fleet_in_brief(scene, pen.within(layout.fleet));
  } else {
    // Rocks pass under the readouts, so the corner is shaded.
    Sprite shade = slab({layout.page.low, layout.page.low + vec2(130, 62) * pen.point()}, 20 * pen.point(),
                        palette::space, scene.settings.high_contrast ? 0.6F : 0.38F);
    shade.blur = 70 * pen.point();
    pen.add(shade);
    draw_fleet(scene, memory, pen.within(layout.fleet));
  }
  draw_build(scene, pen.within(layout.build));
  if (!layout.wave.empty()) draw_wave(scene, memory, pen.within(layout.wave));
  if (!layout.boss.empty()) draw_boss(scene, memory, pen.within(layout.boss));
  if (!layout.purse.empty()) draw_purse(scene, memory, pen.within(layout.purse));
}

void draw_clock(Scene& scene, int ticks) {
  const Box box = scene.layout.clock;
  scene.pen().within(box).write({box.high.x, box.centre().y}, clock_face(ticks),
                                {22, clock_colour(ticks), Style::right});
}

void draw_practice_mark(Scene& scene) {
  const Pen pen = scene.pen().within(scene.layout.practice);
  const Style style{11, palette::gold, Style::centre, 1, 0.1F};
  const float half = std::min(pen.badge_half_size(words::practice, style).x, pen.page().size().x / 2);
  pen.badge({pen.page().high.x - half, pen.page().centre().y}, words::practice, style);
}

}  // namespace shardwake::view
