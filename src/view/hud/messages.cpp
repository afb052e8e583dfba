// Words that come and go. All but the curtain stay clear of the middle, where a ship starts.
#include <algorithm>

#include "view/hud/hud.hpp"
#include "words.hpp"

namespace shardwake::view {
namespace {

constexpr uint32_t shortest_cascade_shown = 3;

// Takes the room of large words. They are lost in a fire or a crowd of rocks, so the picture is shaded behind
// them, lightly enough for a shot to show.
void clear_ground(Scene& scene, const Pen& pen, Box box, float opacity) {
  scene.space.take(box);
  if (scene.standing.has.plain_hud) return;
  const vec2 half = box.size() * vec2(0.35F, 0.3F);
  Sprite shade =
      slab({box.centre() - half, box.centre() + half}, 20 * pen.point(), palette::space, 0.5F * opacity);
  shade.blur = 50 * pen.point();
  pen.add(shade);
}

// For words that are `height` points tall, which shrink where the region is lower.
Pen headline_pen(Scene& scene, float height) {
  const Box region = scene.layout.headline;
  return scene.pen().within(region, std::min(region.size().y / (height * scene.layout.point), 1.0F));
}

bool has_banner(const Standing& standing) { return standing.banner.age < standing.banner.total; }

// The counter swells with each rock, grows and heats up with the count, and lingers once the cascade ends.
void draw_cascade(Scene& scene, HudMemory& memory) {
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
  const Standing& hud = scene.standing;
  if (has_banner(hud) || hud.mode == game::Mode::Duel || scene.layout.headline.empty()) return;
  const bool great = scene.great_cascade && memory.cascade >= hud.long_cascade;

  const float weight = saturate(std::sqrt(static_cast<float>(memory.cascade)) / 12),
              opacity = saturate(memory.cascade_hold * 3);
  const float size = 24 + 34 * weight + (great ? 12 : 0);
  const vec3 colour = glm::mix(palette::gold, palette::ember, weight);
  const Pen pen = headline_pen(scene, 90);
  const vec2 at{pen.page().centre().x, pen.page().low.y + size * 0.5F * pen.point()};
  const float half = std::max(great ? 78.0F : 46.0F, size * (memory.cascade < 100 ? 0.8F : 1.5F));
  clear_ground(scene, pen,
               {at - vec2(half, size * 0.5F) * pen.point(), at + vec2(half, size * 0.45F + 38) * pen.point()},
               opacity);
  pen.write(at, Line() << uint64_t{memory.cascade},
            {size * (1 + 0.22F * memory.cascade_pulse), glm::mix(colour, palette::gold, memory.cascade_pulse),
             Style::centre, opacity});
  pen.write(at + vec2(0, (size * 0.45F + 9) * pen.point()), great ? words::great_cascade : words::cascade,
            {12, colour, Style::centre, opacity, 0.3F});
}

// Returns what it covers.
Box draw_headline(const Pen& pen, vec2 at, std::string_view title, std::string_view detail, vec3 colour,
                  float opened, float opacity) {
  const float point = pen.point();
  const Style style{38, palette::ink, Style::centre, opacity, 0.08F + 0.12F * opened};
  const Style small{16, glm::mix(colour, palette::ink, 0.6F), Style::centre, opacity, 0.04F};
  const float width = pen.write(at, title, style), most = pen.page().size().x / 2;
  const vec2 rule = at + vec2(0, 26 * point);
  for (const float side : {-1.0F, 1.0F})
    pen.add(tailed(beam(rule + vec2(side * std::min(width * 0.62F, most) * opened, 0), rule, 1.5F * point, 0,
                        colour, opacity)));
  const float below = pen.paragraph(rule + vec2(0, 19 * point), detail, small);
  const float half = std::min(std::max({width * 0.62F, pen.width(detail, small) / 2, 130 * point}), most);
  return {at - vec2(half, 38 * point), {at.x + half, below - 12 * point}};
}

void draw_banner(Scene& scene, const HudMemory& memory) {
  constexpr float above = 38, below = 78;  // points from the title, with two lines of detail
  const Banner& banner = scene.standing.banner;
  if (!has_banner(scene.standing) || scene.layout.headline.empty()) return;
  const float age = static_cast<float>(banner.age) + scene.frame.alpha,
              left = static_cast<float>(banner.total) - age;
  const Pen pen = headline_pen(scene, above + below);
  const Box page = scene.layout.page, region = pen.page();
  const vec2 at{region.centre().x, std::max(std::min(glm::mix(page.low.y, page.high.y, 0.29F),
                                                     region.high.y - below * pen.point()),
                                            region.low.y + above * pen.point())};
  const vec3 colour = banner.alarming ? palette::warning : palette::accent;
  const float opacity = saturate(std::min(age / 10, left / 24));
  // The cascade's counter has given up its place. The first rules' banners have a line to spare for it.
  const bool counting = memory.cascade_hold > 0 && scene.standing.has.plain_hud;
  pen.write(at - vec2(0, 29 * pen.point()),
            counting ? say(words::cascade_of, uint64_t{memory.cascade}) : banner.overline,
            {13, counting ? palette::gold : colour, Style::centre, counting ? 1 : opacity, 0.3F});
  const float opened = scene.settings.reduced_motion ? 1 : ease_out(saturate(age / 50));
  clear_ground(scene, pen, draw_headline(pen, at, banner.title, banner.detail, colour, opened, opacity),
               0.8F * opacity);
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

void draw_shop_hint(Scene& scene, const HudMemory& memory) {
  const bool refused = memory.refusal_age < 1.5F;
  const std::string_view text = refused ? std::string_view(words::refused) : scene.standing.hint.text;
  if (text.empty()) return;
  scene.space.take(scene.layout.hint);
  scene.pen()
      .within(scene.layout.hint)
      .write(scene.layout.hint.centre(), text,
             {15, refused ? palette::warning : palette::accent, Style::centre});
}

// Tapping fire changes the lance's lesson several times a second.
const Hint& steady_hint(const Scene& scene, HudMemory& memory) {
  constexpr float least_showing = 0.7F;
  memory.hint_age += scene.real_seconds;
  if (memory.hint != scene.standing.hint &&
      (memory.hint_age >= least_showing || scene.standing.has.plain_hud)) {
    memory.hint = scene.standing.hint;
    memory.hint_age = 0;
  }
  return memory.hint;
}

// A key cap, and what the key does.
void draw_hint(Scene& scene, const Hint& hint, const TeamPrompts& prompts) {
  if (hint.text.empty()) return;
  const Pen pen = scene.pen().within(scene.layout.hint);
  const float point = pen.point();
  const Line caps = keys_for(scene, prompts, hint);
  const std::string_view key = caps;
  Style lettering{16, palette::ink}, cap{14, palette::accent, Style::centre};
  const float room = std::max(pen.page().size().x - 24 * point, point);
  cap.size *= room / std::max(pen.width(key, cap), room);
  const float key_width = key.empty() ? 0 : pen.width(key, cap) + 16 * point,
              gap = key.empty() ? 0 : 10 * point;
  // Where both would not fit on a line, the key goes above.
  const bool stacked = key_width + gap + pen.width(hint.text, lettering) > room;
  const float indent = stacked ? 0 : key_width + gap;
  lettering.size *= room / std::max(pen.width(hint.text, lettering), room);
  const float total = indent + pen.width(hint.text, lettering);

  const vec2 start{pen.page().centre().x - total / 2, pen.page().high.y - 17 * point};
  const Box plate{start - vec2(12, 17) * point, start + vec2(total + 12 * point, 17 * point)};
  scene.space.take(plate);
  // A hint may stay for long, so it fades where it would hide the ship.
  const vec2 ship = scene.camera.pixel(scene.standing.player(std::max(scene.frame.seat, 0)).position);
  const vec2 apart = glm::abs(ship - start - vec2(total / 2, 0)) - vec2(total / 2, 17 * point);
  const float opacity =
      scene.standing.has.plain_hud ? 1 : std::clamp(std::max(apart.x, apart.y) / (26 * point), 0.35F, 1.0F);
  lettering.opacity = cap.opacity = opacity;
  pen.add(slab(plate, 8 * point, palette::panel, 0.6F * opacity));
  if (!key.empty()) {
    const vec2 left = stacked ? vec2(pen.page().centre().x - key_width / 2, start.y - 30 * point) : start;
    const Box key_cap{left - vec2(0, 11 * point), left + vec2(key_width, 11 * point)};
    scene.space.take(key_cap);
    Sprite outline = slab(key_cap, 5 * point, palette::panel, 0.6F);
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

void draw_messages(Scene& scene, HudMemory& memory, const TeamPrompts& prompts) {
  draw_cascade(scene, memory);
  draw_banner(scene, memory);
  memory.refusal_age += scene.real_seconds;
  if (scene.layout.hint.empty()) return;
  if (scene.layout.shop)
    draw_shop_hint(scene, memory);
  else
    draw_hint(scene, steady_hint(scene, memory), prompts);
}

void draw_curtain(Scene& scene) {
  const Frame& frame = scene.frame;
  const Pen pen = scene.pen();
  pen.add(slab({{-1, -1}, vec2(frame.width, frame.height) + 1.0F}, 0, palette::space, 0.55F));
  const vec2 at{pen.page().centre().x, glm::mix(pen.page().low.y, pen.page().high.y, 0.4F)};
  draw_headline(pen, at, frame.banner, frame.banner_detail, palette::accent, 1, 1);
}

}  // namespace shardwake::view
