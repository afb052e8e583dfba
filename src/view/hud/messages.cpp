// Words that come and go. All but the curtain stay clear of the middle, where a ship starts.
#include <algorithm>

#include "view/hud/hud.hpp"
#include "view/words.hpp"

namespace shardwake::view {
namespace {

constexpr uint32_t shortest_cascade_shown = 3;

// The counter swells with each rock, grows and heats up with the count, and lingers once the cascade ends.
void draw_cascade(const Scene& scene, HudMemory& memory, const Pen& pen) {
  memory.cascade_pulse = approach(memory.cascade_pulse, 0, 7 * scene.frame.seconds);
  memory.cascade_hold = approach(memory.cascade_hold, 0, scene.frame.seconds);
  if (scene.standing.cascade >= shortest_cascade_shown) {
    if (scene.standing.cascade != memory.cascade && !scene.settings.reduced_motion) memory.cascade_pulse = 1;
    memory.cascade = scene.standing.cascade;
    memory.cascade_hold = 0.7F;
  }
  if (memory.cascade_hold == 0) return;

  const float weight = saturate(std::sqrt(static_cast<float>(memory.cascade)) / 12),
              opacity = saturate(memory.cascade_hold * 3);
  const float size = 24 + 34 * weight;
  const vec3 colour = glm::mix(palette::gold, palette::ember, weight);
  const vec2 at{pen.page().centre().x,
                pen.page().low.y + ((is_narrow(pen) ? 150 : 50) + size * 0.4F) * pen.point()};
  pen.write(at, Line() << uint64_t{memory.cascade},
            {size * (1 + 0.22F * memory.cascade_pulse), glm::mix(colour, palette::gold, memory.cascade_pulse),
             Style::centre, opacity});
  pen.write(at + vec2(0, (size * 0.45F + 9) * pen.point()), words::cascade,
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

void draw_banner(const Scene& scene, const Pen& pen) {
  const Banner& banner = scene.standing.banner;
  if (banner.age >= banner.total) return;
  const float age = static_cast<float>(banner.age) + scene.frame.alpha,
              left = static_cast<float>(banner.total) - age;
  const vec2 at{pen.page().centre().x, glm::mix(pen.page().low.y, pen.page().high.y, 0.29F)};
  draw_headline(pen, at, banner.title, banner.detail,
                scene.standing.boss.empty() ? palette::accent : palette::danger,
                scene.settings.reduced_motion ? 1 : ease_out(saturate(age / 50)),
                saturate(std::min(age / 10, left / 24)));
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

// In co-op each player is told their own.
Line keys_for(const TeamPrompts& prompts, const Hint& hint, int players) {
  Line keys;
  for (int player = 0; player < players && hint.control; ++player) {
    const std::string_view key = prompt_for(prompts[player], *hint.control);
    keys << (player > 0 ? "   " : "") << (players > 1 ? say(words::players_key, player + 1, key) : say(key));
  }
  return keys;
}

// A key cap, and what the key does.
void draw_hint(const Scene& scene, const TeamPrompts& prompts, const Pen& pen) {
  const Hint& hint = scene.standing.hint;
  if (hint.text.empty()) return;
  const float point = pen.point();
  if (scene.standing.phase == game::Phase::Shopping) {  // whose labels need the bottom of the window
    const vec2 at{pen.page().centre().x, pen.page().low.y + (is_narrow(pen) ? 118 : 34) * point};
    pen.write(at, hint.text, {14, palette::accent, Style::centre});
    return;
  }
  const Line caps = keys_for(prompts, hint, scene.standing.player_count);
  const std::string_view key = caps;
  Style lettering{16, palette::ink}, cap{14, palette::accent, Style::centre};
  const float key_width = key.empty() ? 0 : pen.width(key, cap) + 16 * point,
              gap = key.empty() ? 0 : 10 * point;
  const float room = std::max(pen.page().size().x - key_width - gap - 8 * point, point);
  lettering.size *= room / std::max(pen.width(hint.text, lettering), room);
  const float total = key_width + gap + pen.width(hint.text, lettering);

  const vec2 start{
      pen.page().centre().x - total / 2,
      pen.page().high.y - (is_narrow(pen) && scene.frame.height > scene.frame.width ? 190 : 16) * point};
  pen.add(slab({start - vec2(12, 17) * point, start + vec2(total + 12 * point, 17 * point)}, 8 * point,
               palette::panel, 0.6F));
  if (!key.empty()) {
    Sprite outline =
        slab({start - vec2(0, 11 * point), start + vec2(key_width, 11 * point)}, 5 * point, palette::accent);
    outline.stroke = 1.3F * point;
    pen.add(outline);
    pen.write(start + vec2(key_width / 2, 0), key, cap);
  }
  pen.write(start + vec2(key_width + gap, 0), hint.text, lettering);
}

}  // namespace

void draw_messages(const Scene& scene, HudMemory& memory, const TeamPrompts& prompts, const Pen& pen) {
  draw_cascade(scene, memory, pen);
  draw_banner(scene, pen);
  draw_hint(scene, prompts, pen);
}

void draw_curtain(const Frame& frame, const Pen& pen) {
  pen.add(slab({{-1, -1}, vec2(frame.width, frame.height) + 1.0F}, 0, palette::space, 0.55F));
  const vec2 at{pen.page().centre().x, glm::mix(pen.page().low.y, pen.page().high.y, 0.4F)};
  draw_headline(pen, at, frame.banner, frame.banner_detail, palette::accent, 1, 1);
}

}  // namespace shardwake::view
