// Words that come and go. All but the curtain stay clear of the middle, where a ship starts.
#include <algorithm>

#include "view/hud/hud.hpp"

namespace shardwake::view {
namespace {

constexpr uint32_t shortest_cascade_shown = 3;

// The counter swells with each rock, grows and heats up with the count, and lingers once the cascade ends.
void draw_cascade(Scene& scene, const Pen& pen) {
  Moment& moment = scene.moment;
  moment.cascade_pulse = approach(moment.cascade_pulse, 0, 7 * scene.frame.seconds);
  moment.cascade_hold = approach(moment.cascade_hold, 0, scene.frame.seconds);
  if (scene.hud.cascade >= shortest_cascade_shown) {
    if (scene.hud.cascade != moment.cascade && !scene.settings.reduced_motion) moment.cascade_pulse = 1;
    moment.cascade = scene.hud.cascade;
    moment.cascade_hold = 0.7F;
  }
  if (moment.cascade_hold == 0) return;

  const float weight = saturate(std::sqrt(static_cast<float>(moment.cascade)) / 12),
              opacity = saturate(moment.cascade_hold * 3);
  const float size = 24 + 34 * weight;
  const vec3 colour = glm::mix(palette::gold, palette::ember, weight);
  const vec2 at{pen.page().centre().x,
                pen.page().low.y + ((is_narrow(pen) ? 150 : 50) + size * 0.4F) * pen.point()};
  pen.write(at, Line() << uint64_t{moment.cascade},
            {size * (1 + 0.22F * moment.cascade_pulse), glm::mix(colour, palette::gold, moment.cascade_pulse),
             Style::centre, opacity});
  pen.write(at + vec2(0, (size * 0.45F + 9) * pen.point()), "CASCADE",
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
  const game::Banner& banner = scene.hud.banner;
  if (banner.ticks <= 0) return;
  const float left = static_cast<float>(banner.ticks) - scene.frame.alpha,
              age = static_cast<float>(banner.total) - left;
  Line title;
  title << banner.title;
  if (banner.number != 0) title << " " << banner.number;
  const vec2 at{pen.page().centre().x, glm::mix(pen.page().low.y, pen.page().high.y, 0.29F)};
  draw_headline(pen, at, title, banner.detail, scene.hud.boss.empty() ? palette::accent : palette::danger,
                scene.settings.reduced_motion ? 1 : ease_out(saturate(age / 50)),
                saturate(std::min(age / 10, left / 24)));
}

std::string_view prompt_for(const Prompts& prompts, game::Control control) {
  switch (control) {
    case game::Control::Turn: return prompts.turn;
    case game::Control::Thrust: return prompts.thrust;
    case game::Control::Fire: return prompts.fire;
    case game::Control::Ability: return prompts.ability;
    case game::Control::None: break;
  }
  return {};
}

// A key cap, and what the key does.
void draw_hint(const Scene& scene, const Pen& pen) {
  const game::Hint& hint = scene.hud.hint;
  if (hint.text.empty()) return;
  const float point = pen.point();
  if (scene.hud.phase == game::Phase::Shopping) {  // whose labels need the bottom of the window
    const vec2 at{pen.page().centre().x, pen.page().low.y + (is_narrow(pen) ? 118 : 34) * point};
    pen.write(at, hint.text, {14, palette::accent, Style::centre});
    return;
  }
  const std::string_view key = prompt_for(*scene.prompts, hint.control);
  Style words{16, palette::ink}, cap{14, palette::accent, Style::centre};
  const float key_width = key.empty() ? 0 : pen.width(key, cap) + 16 * point,
              gap = key.empty() ? 0 : 10 * point;
  const float room = std::max(pen.page().size().x - key_width - gap - 8 * point, point);
  words.size *= room / std::max(pen.width(hint.text, words), room);
  const float total = key_width + gap + pen.width(hint.text, words);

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
  pen.write(start + vec2(key_width + gap, 0), hint.text, words);
}

}  // namespace

void draw_messages(Scene& scene, const Pen& pen) {
  draw_cascade(scene, pen);
  draw_banner(scene, pen);
  draw_hint(scene, pen);
}

void draw_curtain(const Frame& frame, const Pen& pen) {
  pen.add(slab({{-1, -1}, vec2(frame.width, frame.height) + 1.0F}, 0, palette::space, 0.55F));
  const vec2 at{pen.page().centre().x, glm::mix(pen.page().low.y, pen.page().high.y, 0.4F)};
  draw_headline(pen, at, frame.banner, frame.banner_detail, palette::accent, 1, 1);
}

}  // namespace shardwake::view
