// What a mode does not use is zero or empty in the Standing, and takes no room here.
#include <algorithm>

#include "view/hud/hud.hpp"
#include "view/words.hpp"

namespace shardwake::view {
namespace {

constexpr Style caption{11, palette::dim, Style::left, 1, 0.12F};
constexpr float gauge_length = 104;

float throb(const Scene& scene, float& pulse) {
  pulse = approach(pulse, 0, 5 * scene.frame.seconds);
  return scene.settings.reduced_motion ? 0 : pulse;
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
  if (hud.multiplier < 2) return;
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
  draw_score(scene, memory, pen, at);
  at.y += 28 * pen.point();
  draw_lives(pen, at, hud.lives);
  at.y += 21 * pen.point();
  for (int player = 0; player < std::min(hud.player_count, game::max_players); ++player)
    if (hud.players[player].flying) at.y = draw_player(scene, pen, at, player);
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
  constexpr float length = 84;
  if (scene.standing.mode == game::Mode::Voyage && hud.phase == game::Phase::Fighting)
    pen.gauge(at + vec2(-length * align, 15) * pen.point(), {length, 3}, memory.progress, palette::accent);
}

void draw_boss(const Scene& scene, HudMemory& memory, const Pen& pen, vec2 at) {
  float& trail = memory.boss_trail;
  trail = std::max(scene.standing.boss_health, trail - 0.12F * scene.frame.seconds);
  const float length = is_narrow(pen) ? 280 : std::min(pen.page().size().x / pen.point() * 0.34F, 380.0F);
  pen.write(at, look_of(scene.standing.boss).title, {15, palette::danger, Style::centre, 1, 0.22F});
  pen.gauge(at + vec2(-length / 2, 17) * pen.point(), {length, 7}, scene.standing.boss_health,
            palette::danger, trail);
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

}  // namespace

void draw_readouts(const Scene& scene, HudMemory& memory, const Pen& pen) {
  const Box page = pen.page();
  const float button = pause_button_room * scene.frame.pixel_ratio, top = page.low.y + 10 * pen.point();
  const vec2 middle{page.centre().x, top}, beside_button{page.high.x - button, top};
  const bool narrow = is_narrow(pen), boss = !scene.standing.boss.empty();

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
