// Words that come and go. All but the curtain stay clear of the middle, where a ship starts.
#include <algorithm>

#include "view/hud/hud.hpp"
#include "view/words.hpp"

namespace shardwake::view {
namespace {

constexpr uint32_t shortest_cascade_shown = 3;

// Large words are lost in a fire or a crowd of rocks, so the picture is shaded behind them, lightly enough
// for a shot to show. `half` is in points.
void clear_ground(Scene& scene, const Pen& pen, vec2 centre, vec2 half, float opacity) {
  if (!scene.standing.second_rules) return;
  const float point = pen.point();
  Sprite shade =
      slab({centre - half * point, centre + half * point}, 20 * point, palette::space, 0.5F * opacity);
  shade.blur = 50 * point;
  pen.add(shade);
  const vec2 reach = (half + vec2(50, 16)) * point;
  scene.popups.keep_out_of({centre - reach, centre + reach});
}

// The counter swells with each rock, grows and heats up with the count, and lingers once the cascade ends.
void draw_cascade(Scene& scene, HudMemory& memory, const Pen& pen) {
  memory.cascade_pulse = approach(memory.cascade_pulse, 0, 7 * scene.frame.seconds);
  memory.cascade_hold = approach(memory.cascade_hold, 0, scene.frame.seconds);
  if (scene.standing.cascade >= shortest_cascade_shown) {
    if (scene.standing.cascade != memory.cascade && !scene.settings.reduced_motion) memory.cascade_pulse = 1;
    memory.cascade = scene.standing.cascade;
    memory.cascade_hold = 0.7F;
  }
  if (memory.cascade_hold == 0) {
    scene.great_cascade = false;
    return;
  }
  // On a phone it would run into the banner.
  const Standing& hud = scene.standing;
  if (hud.second_rules && (hud.banner.age < hud.banner.total || hud.mode == game::Mode::Duel)) return;
  const bool great = scene.great_cascade && memory.cascade >= hud.long_cascade;

  const float weight = saturate(std::sqrt(static_cast<float>(memory.cascade)) / 12),
              opacity = saturate(memory.cascade_hold * 3);
  const float size = 24 + 34 * weight + (great ? 12 : 0);
  const vec3 colour = glm::mix(palette::gold, palette::ember, weight);
  const vec2 at{pen.page().centre().x,
                pen.page().low.y + ((is_narrow(pen) ? 150 : 50) + size * 0.4F) * pen.point()};
  clear_ground(scene, pen, at + vec2(0, 8 * pen.point()), {great ? 52 : 32, size * 0.45F + 6}, opacity);
  pen.write(at, Line() << uint64_t{memory.cascade},
            {size * (1 + 0.22F * memory.cascade_pulse), glm::mix(colour, palette::gold, memory.cascade_pulse),
             Style::centre, opacity});
  pen.write(at + vec2(0, (size * 0.45F + 9) * pen.point()), great ? words::great_cascade : words::cascade,
            {12, colour, Style::centre, opacity, 0.3F});
}

void draw_headline(const Pen& pen, vec2 at, std::string_view title, std::string_view detail, vec3 colour,
                   float opened, float opacity) {
  const Style style{38, palette::ink, Style::centre, opacity, 0.08F + 0.12F * opened};
  const float half = std::min(pen.write(at, title, style) * 0.62F, pen.page().size().x / 2) * opened;
  at.y += 26 * pen.point();
  for (const float side : {-1.0F, 1.0F})
    pen.add(tailed(beam(at + vec2(side * half, 0), at, 1.5F * pen.point(), 0, colour, opacity)));
  pen.paragraph(at + vec2(0, 19 * pen.point()), detail, {16, colour, Style::centre, opacity, 0.04F},
                pen.page().size().x);
}

void draw_banner(Scene& scene, const Pen& pen) {
  const Banner& banner = scene.standing.banner;
  if (banner.age >= banner.total) return;
  const float age = static_cast<float>(banner.age) + scene.frame.alpha,
              left = static_cast<float>(banner.total) - age;
  const vec2 at{pen.page().centre().x, glm::mix(pen.page().low.y, pen.page().high.y, 0.29F)};
  const vec3 colour = banner.alarming ? palette::danger : palette::accent;
  const float opacity = saturate(std::min(age / 10, left / 24));
  clear_ground(scene, pen, at + vec2(0, 14 * pen.point()), {140, 36}, 0.8F * opacity);
  pen.write(at - vec2(0, 29 * pen.point()), banner.overline, {13, colour, Style::centre, opacity, 0.3F});
  draw_headline(pen, at, banner.title, banner.detail, colour,
                scene.settings.reduced_motion ? 1 : ease_out(saturate(age / 50)), opacity);
}

// It comes in the shop, whose words it hides while it lasts.
void draw_set_bonus(Scene& scene, HudMemory& memory, const Pen& pen) {
  constexpr float lasts = 3.2F;
  const float age = memory.set_bonus_age += scene.real_seconds;
  if (age >= lasts) return;
  const float opacity = saturate(std::min(age, lasts - age) * 5), point = pen.point();
  const Look& bonus = look_of(memory.set_bonus.subject);
  const vec2 at = pen.page().centre();
  const Box band{{-1, at.y - 50 * point}, {static_cast<float>(scene.frame.width + 1), at.y + 76 * point}};
  for (GlyphQuad& glyph : scene.list.text.items())
    if (glyph.box.y + glyph.box.w > band.low.y && glyph.box.y < band.high.y) glyph.opacity *= 1 - opacity;
  pen.add(slab(band, 0, palette::space, 0.88F * opacity));
  pen.write(at - vec2(0, 31 * point), say(words::set_of, memory.set_bonus.value),
            {13, palette::gold, Style::centre, opacity, 0.3F});
  draw_headline(pen, at, bonus.title, bonus.detail, palette::gold,
                scene.settings.reduced_motion ? 1 : ease_out(saturate(age)), opacity);
}

std::string_view prompt_for(const Prompts& prompts, game::Control control) {
  switch (control) {
    case game::Control::Turn: return prompts.turn;
    case game::Control::Thrust: return prompts.thrust;
    case game::Control::Fire: return prompts.fire;
    case game::Control::Ability: return prompts.ability;
  }
  return {};
}

// Players who share a screen are each told their own.
Line keys_for(const Scene& scene, const TeamPrompts& prompts, const Hint& hint) {
  const int players = scene.frame.seat >= 0 ? 1 : std::min(scene.standing.player_count, scene.frame.people);
  Line keys;
  for (int player = 0; player < players && hint.control; ++player) {
    const std::string_view key = prompt_for(prompts[player], *hint.control);
    keys << (player > 0 ? "   " : "") << (players > 1 ? say(words::players_key, player + 1, key) : say(key));
  }
  return keys;
}

// A shop's labels need the bottom of the window, and in a tall one its pods fill the left side.
void draw_shop_hint(const Scene& scene, const Pen& pen) {
  const Standing& hud = scene.standing;
  const Box page = pen.page();
  const float point = pen.point();
  vec2 at{page.centre().x, page.low.y + (hud.second_rules ? 10 : 34) * point};
  float room = page.size().x;
  if (hud.second_rules && hud.ticks_left) return;
  if (hud.second_rules && is_narrow(pen)) {
    at = page.low + vec2(100, 46) * point;
  } else if (scene.camera.turned()) {
    room = page.size().x * 0.34F;
    at = {page.high.x - room / 2, glm::mix(page.low.y, page.high.y, 0.3F)};
  } else if (is_narrow(pen)) {
    at.y = page.low.y + 118 * point;
  }
  pen.paragraph(at, hud.hint.text, {14, palette::accent, Style::centre}, room);
}

// Tapping fire changes the lance's lesson several times a second.
const Hint& steady_hint(const Scene& scene, HudMemory& memory) {
  constexpr float least_showing = 0.7F;
  memory.hint_age += scene.real_seconds;
  if (memory.hint != scene.standing.hint &&
      (memory.hint_age >= least_showing || !scene.standing.second_rules)) {
    memory.hint = scene.standing.hint;
    memory.hint_age = 0;
  }
  return memory.hint;
}

// A key cap, and what the key does.
void draw_hint(const Scene& scene, const Hint& hint, const TeamPrompts& prompts, const Pen& pen) {
  if (hint.text.empty()) return;
  const float point = pen.point();
  const Line caps = keys_for(scene, prompts, hint);
  const std::string_view key = caps;
  Style lettering{16, palette::ink}, cap{14, palette::accent, Style::centre};
  const float key_width = key.empty() ? 0 : pen.width(key, cap) + 16 * point,
              gap = key.empty() ? 0 : 10 * point;
  // Where both would not fit on a line, the key goes above.
  const bool stacked = key_width + gap + pen.width(hint.text, lettering) > pen.page().size().x - 8 * point;
  const float indent = stacked ? 0 : key_width + gap, room = std::max(pen.page().size().x - 8 * point, point);
  lettering.size *= room / std::max(pen.width(hint.text, lettering), room);
  const float total = indent + pen.width(hint.text, lettering);

  // Upright, it is above the thumbs, and in Dodge behind the ship.
  const bool upright = is_narrow(pen) && scene.frame.height > scene.frame.width;
  const float raised = scene.standing.second_rules && scene.standing.mode == game::Mode::Dodge ? 140 : 190;
  const vec2 start{pen.page().centre().x - total / 2, pen.page().high.y - (upright ? raised : 16) * point};
  // A hint may stay for long, so it fades where it would hide the ship.
  const vec2 ship = scene.camera.pixel(scene.standing.player(std::max(scene.frame.seat, 0)).position);
  const vec2 apart = glm::abs(ship - start - vec2(total / 2, 0)) - vec2(total / 2, 17 * point);
  const float opacity =
      scene.standing.second_rules ? std::clamp(std::max(apart.x, apart.y) / (26 * point), 0.35F, 1.0F) : 1;
  lettering.opacity = cap.opacity = opacity;
  pen.add(slab({start - vec2(12, 17) * point, start + vec2(total + 12 * point, 17 * point)}, 8 * point,
               palette::panel, 0.6F * opacity));
  if (!key.empty()) {
    const vec2 left = stacked ? vec2(pen.page().centre().x - key_width / 2, start.y - 28 * point) : start;
    Sprite outline = slab({left - vec2(0, 11 * point), left + vec2(key_width, 11 * point)}, 5 * point,
                          palette::panel, 0.6F);
    if (stacked) pen.add(outline);
    outline.colour = palette::accent;
    outline.opacity = opacity;
    outline.stroke = 1.3F * point;
    pen.add(outline);
    pen.write(left + vec2(key_width / 2, 0), key, cap);
  }
  pen.write(start + vec2(indent, 0), hint.text, lettering);
}

}  // namespace

void draw_messages(Scene& scene, HudMemory& memory, const TeamPrompts& prompts, const Pen& pen) {
  draw_cascade(scene, memory, pen);
  draw_banner(scene, pen);
  if (scene.standing.phase == game::Phase::Shopping)
    draw_shop_hint(scene, pen);
  else
    draw_hint(scene, steady_hint(scene, memory), prompts, pen);
  draw_set_bonus(scene, memory, pen);
}

void draw_curtain(const Frame& frame, const Pen& pen) {
  pen.add(slab({{-1, -1}, vec2(frame.width, frame.height) + 1.0F}, 0, palette::space, 0.55F));
  const vec2 at{pen.page().centre().x, glm::mix(pen.page().low.y, pen.page().high.y, 0.4F)};
  draw_headline(pen, at, frame.banner, frame.banner_detail, palette::accent, 1, 1);
}

}  // namespace shardwake::view
