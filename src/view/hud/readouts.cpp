// What a mode does not use is zero or empty in the Standing, and takes no room here.
#include <algorithm>

#include "view/hud/hud.hpp"
#include "view/words.hpp"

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
  const float point = pen.point(), radius = (is_narrow(pen) ? 24 : 27) * point;
  const float heat = saturate(static_cast<float>(hud.multiplier - 1) / 7),
              swell = 1 + 0.4F * throb(scene, memory.multiplier_pulse);
  const vec3 colour = hud.multiplier > 1 ? glm::mix(palette::gold, palette::ember, heat) : palette::dim;
  const vec2 centre = corner + vec2(radius, radius - 2 * point);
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

// Each family's icons stand together, with a line under them for each of its bonuses. Returns the y below.
float draw_build(const Scene& scene, const Pen& pen, vec2 corner, float room) {
  const float point = pen.point(), step = 17 * point;
  vec2 at = corner;
  float below = corner.y;
  scene.standing.each_owned([&](const game::UpgradeName& upgrade) {
    int owned = 0;
    scene.standing.each_owned(
        [&](const game::UpgradeName& other) { owned += other.family == upgrade.family ? 1 : 0; });
    if (at.x + step > corner.x + room) at = {corner.x, at.y + step + 5 * point};
    const vec3 colour = look_of(upgrade.family).colour;
    pen.icon(at + vec2(step / 2, 2 * point), look_of(upgrade.id).icon, 15 * point, colour);
    for (const int set : {smallest_set, largest_set}) {
      const vec2 left = at + vec2(0, (set == smallest_set ? 11 : 13.5F) * point);
      if (owned >= set) pen.add(slab({left, left + vec2(step, 1.2F * point)}, 0, colour));
    }
    at.x += step;
    below = at.y + step;
  });
  return below;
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
  at.x += pen.write(at, digits, {is_narrow(pen) ? 24.0F : 30.0F, colour}) + 6 * pen.point();
  if (hud.multiplier < 2 || hud.second_rules) return;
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

// Returns the y of the next row.
float draw_player(const Scene& scene, const Pen& pen, vec2 at, int index) {
  const PlayerStanding& player = scene.standing.players[index];
  const bool team = scene.standing.player_count > 1;
  const vec3 colour = palette::of_player(index);
  const vec2 beside{(gauge_length + 8) * pen.point(), 0};
  Style style = caption;
  if (player.max_hull > 1) {
    const float hull = share(player.hull, player.max_hull);
    const bool low = player.low();
    pen.gauge(at, {gauge_length, 6}, hull, low ? palette::danger : (team ? colour : palette::good));
    style.colour = low ? palette::danger : palette::dim;
    pen.write(at + beside,
              team ? say(low ? words::player_low : words::player, index + 1)
                   : say(low ? words::hull_low : words::hull),
              style);
    at.y += (team ? 7 : 14) * pen.point();
  }
  if (player.ability.empty()) return at.y;
  pen.gauge(at, {gauge_length, team ? 2.5F : 4}, player.energy, player.ready ? colour : palette::dim * 0.6F);
  style.colour = player.ready ? colour : palette::dim;

  if (!team) pen.write(at + beside, look_of(player.ability).title, style);
  return at.y + (team ? 11 : 14) * pen.point();
}

// Returns the y below it.
float draw_fleet(const Scene& scene, HudMemory& memory, const Pen& pen) {
  const Standing& hud = scene.standing;
  vec2 at = pen.page().low + vec2(0, 12 * pen.point());
  const vec2 indent{hud.second_rules ? draw_multiplier(scene, memory, pen, pen.page().low) : 0, 0};
  draw_score(scene, memory, pen, at + indent);
  at.y += 28 * pen.point();
  draw_lives(pen, at + indent, hud.lives);
  at.y += (hud.second_rules ? 25 : 21) * pen.point();
  for (int player = 0; player < std::min(hud.player_count, game::max_players); ++player)
    if (hud.players[player].flying) at.y = draw_player(scene, pen, at, player);
  if (hud.second_rules) at.y = draw_build(scene, pen, at, 140 * pen.point());
  if (hud.boost.empty()) return at.y;
  pen.gauge(at, {gauge_length, 4}, hud.boost_left, palette::gold);
  pen.write(at + vec2((gauge_length + 8) * pen.point(), 0), look_of(hud.boost).title,
            {caption.size, palette::gold, Style::left, 1, caption.tracking});
  return at.y + 14 * pen.point();
}

void draw_stage(const Scene& scene, const HudMemory& memory, const Pen& pen, vec2 at, float align) {
  const Standing& hud = scene.standing;
  Style style{17, palette::ink, align, 1, 0.12F};
  Line line;
  if (hud.ticks_left) {
    const int seconds = (*hud.ticks_left + game::ticks_per_second - 1) / game::ticks_per_second;
    line << seconds / 60 << (seconds % 60 < 10 ? ":0" : ":") << seconds % 60;
    style = {26, seconds <= 10 ? palette::danger : palette::ink, align};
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
    pen.write(at + vec2(0, 27 * pen.point()), Line() << setting.icon << " " << setting.title,
              {12, palette::dim, align});
}

void draw_boss(const Scene& scene, HudMemory& memory, const Pen& pen, vec2 at) {
  float& trail = memory.boss_trail;
  trail = std::max(scene.standing.boss_health, trail - 0.12F * scene.frame.seconds);
  const float length = is_narrow(pen) ? 280 : std::min(pen.page().size().x / pen.point() * 0.34F, 380.0F);
  const std::string_view name = look_of(scene.standing.boss).title;
  pen.write(at, scene.standing.boss_sealed ? say(words::sealed, name) : say(name),
            {15, palette::danger, Style::centre, 1, 0.22F});
  pen.gauge(at + vec2(-length / 2, 17) * pen.point(), {length, 7}, scene.standing.boss_health,
            scene.standing.boss_sealed ? palette::dim : palette::danger, trail);
  if (!scene.standing.second_rules) return;
  for (const float phase : {-length / 6, length / 6})
    pen.add(slab({at + vec2(phase - 1.5F, 12) * pen.point(), at + vec2(phase + 1.5F, 22) * pen.point()}, 0,
                 palette::space));
}

void draw_purse(const Scene& scene, HudMemory& memory, const Pen& pen, vec2 at) {
  const Standing& hud = scene.standing;
  pen.write(at, say(words::price, Icon::Crystal, *hud.crystals),
            {19 + 4 * throb(scene, memory.purse_pulse), palette::good, Style::right});
  if (hud.level == 0) return;
  constexpr float length = 44;
  at += vec2(-length, 22) * pen.point();
  pen.gauge(at, {length, 3}, hud.experience, palette::gold);
  pen.write(at - vec2(7 * pen.point(), 0), say(words::level, hud.level),
            {caption.size, palette::dim, Style::right, 1, caption.tracking});
}

// The shelf reaches nearly to the top of the field, so this keeps to what a buyer needs, in two lines.
void draw_shop_readouts(const Scene& scene, HudMemory& memory, const Pen& pen, vec2 beside_button) {
  const Standing& hud = scene.standing;
  const vec2 corner = pen.page().low + vec2(0, 2 * pen.point());
  const PlayerStanding& own = hud.player(std::max(scene.frame.seat, 0));
  pen.write(corner, Line() << Icon::Ship << " " << hud.lives, {14, palette::accent});
  pen.gauge(corner + vec2(40 * pen.point(), 0), {72, 6}, share(own.hull, own.max_hull),
            own.low() ? palette::danger : palette::good);
  pen.write(corner + vec2(119 * pen.point(), 0), words::hull, caption);
  draw_build(scene, pen, corner + vec2(0, 18 * pen.point()),
             is_narrow(pen) ? 240 * pen.point() : pen.page().size().x * 0.36F);
  draw_purse(scene, memory, pen,
             beside_button + vec2(0, scene.frame.paused ? 60 * scene.frame.pixel_ratio : 0));
  if (hud.ticks_left || (hud.hint.text.empty() && !is_narrow(pen)))
    draw_stage(scene, memory, pen,
               {pen.page().centre().x + (is_narrow(pen) ? 25 * pen.point() : 0), beside_button.y},
               Style::centre);
}

}  // namespace

void draw_readouts(const Scene& scene, HudMemory& memory, const Pen& pen) {
  const Box page = pen.page();
  const float button = pause_button_room * scene.frame.pixel_ratio, top = page.low.y + 10 * pen.point();
  const vec2 middle{page.centre().x, top}, beside_button{page.high.x - button, top};
  const bool narrow = is_narrow(pen), boss = !scene.standing.boss.empty();
  if (scene.standing.second_rules && scene.standing.phase == game::Phase::Shopping)
    return draw_shop_readouts(scene, memory, pen, beside_button);

  // Rocks pass under the readouts, so the corner is shaded.
  Sprite shade = slab({page.low, page.low + vec2(130, 62) * pen.point()}, 20 * pen.point(), palette::space,
                      scene.settings.high_contrast ? 0.6F : 0.38F);
  shade.blur = 70 * pen.point();
  pen.add(shade);
  const float below_fleet = draw_fleet(scene, memory, pen);
  if (narrow)
    draw_stage(scene, memory, pen, beside_button, Style::right);
  else if (!boss)
    draw_stage(scene, memory, pen, middle, Style::centre);
  if (boss)
    draw_boss(scene, memory, pen,
              narrow
                  ? vec2(middle.x, std::max(below_fleet, top + button + 30 * pen.point()) + 10 * pen.point())
                  : middle);
  // The pause menu has more buttons in that corner.
  const bool crowded = narrow || scene.frame.paused;
  if (scene.standing.crystals)
    draw_purse(scene, memory, pen, crowded ? vec2(page.high.x, top + button * 1.15F) : beside_button);
}

}  // namespace shardwake::view
