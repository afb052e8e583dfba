// What the pods and gates of a shop with families and routes say. The layout is tight on a phone, where a
// card has a third of the window's length and less than half its breadth.
#include "view/hud/hud.hpp"
#include "view/scene/loot_looks.hpp"
#include "view/scene/painters.hpp"
#include "view/words.hpp"

namespace shardwake::view {
namespace {

// Lines of text, one under another.
struct Card {
  const Pen& pen;
  vec2 at;  // the middle of its top edge, and then of the next line's
  float room, zoom, opacity;

  void write(std::string_view text, float size, vec3 colour, float tracking = 0) {
    const float lead = 0.68F * size * zoom * pen.point();
    at.y = pen.paragraph(at + vec2(0, lead), text, {size * zoom, colour, Style::centre, opacity, tracking},
                         room) -
           lead;
  }

  // A word, and after it `lit` of `count` pips.
  void rate(std::string_view word, int lit, int count, vec3 colour) {
    const Style style{11 * zoom, colour, Style::left, opacity, 0.06F};
    const float step = 9 * zoom * pen.point(), pips = step * (static_cast<float>(count) + 0.3F);
    const vec2 start = at + vec2(-(pen.width(word, style) + pips) / 2, 8 * zoom * pen.point());
    pen.pips(start + vec2(pen.write(start, word, style) + step * 0.9F, 0), step, lit, count, colour, opacity);
    at.y += 16 * zoom * pen.point();
  }
};

void write_cost(const Card& card, vec2 at, float align, int price, int crystals) {
  const Pen& pen = card.pen;
  const bool affordable = price <= crystals;
  const Style style{14 * card.zoom, affordable ? palette::good : palette::dim, align, card.opacity};
  pen.badge(at, say(words::price, Icon::Crystal, price), style);
  if (!affordable)
    pen.write(at + vec2(0, 19 * card.zoom * pen.point()), say(words::short_by, price - crystals),
              {10 * card.zoom, palette::danger, align, card.opacity});
}

void write_upgrade(Card& card, const Standing& standing, const game::Pod& pod) {
  const Look &look = look_of(pod.id), &family = look_of(pod.family);
  card.write(look.title, 15, glm::mix(colour_of(pod), palette::ink, 0.25F), 0.05F);
  card.write(look.detail, 12, palette::ink);
  card.rate(say(words::family_owned, family.icon, family.title, pod.owned), pod.owned, largest_set,
            colour_of(pod));
  if (pod.partner.empty()) return;
  const bool owned = standing.owns(pod.partner);
  card.write(say(owned ? words::goes_with_yours : words::goes_with, look_of(pod.partner).title), 11,
             owned ? palette::gold : palette::dim);
}

void write_gate(Card& card, const game::Gate& gate, vec2 above) {
  const Look& look = look_of(gate.wave);
  card.write(look.title, 15, gate.boss ? palette::danger : palette::good, 0.05F);
  card.write(look.detail, 11.5F, palette::ink);
  card.at = above - vec2(0, 32 * card.zoom * card.pen.point());
  card.rate(words::danger, gate.danger, 3, gate.danger == 3 ? palette::danger : palette::ember);
  card.write(gate.repairs ? say(words::reward_repair, Icon::Cross)
                          : say(words::reward_crystals, Icon::Crystal, gate.crystals),
             11.5F, palette::good);
}

}  // namespace

void draw_shop_cards(const World& world, Scene& scene) {
  if (!scene.standing.second_rules) return;
  const auto things = world.query<const game::Pose&, const game::Body&, const game::Arriving*,
                                  const game::Pod*, const game::Gate*, With<game::Touchable>>();
  const Pen pen(scene.list, scene.assets.font(), scene.frame);
  const float point = pen.point(), scale = scene.camera.scale();
  const bool upright = scene.camera.turned();
  const int crystals = scene.standing.crystals.value_or(0);
  for (const auto [pose, body, arriving, pod, gate] : things) {
    if (pod == nullptr && gate == nullptr) continue;
    const vec2 centre = scene.camera.pixel(pose.position);
    const float radius = body.radius * scale * 1.25F;
    Card card{.pen = pen,
              .at = centre + vec2(0, radius + point),
              .room = (upright ? 34 : 48) * scale,
              .zoom = std::clamp(scale / point / 5, 1.0F, 1.3F),
              .opacity = presence(scene, nullptr, arriving)};
    const Look& look = look_of(pod != nullptr ? pod->id : gate->wave);
    pen.icon(centre, look.icon, radius * 0.8F,
             glm::mix(pod != nullptr ? colour_of(*pod) : palette::good, palette::ink, 0.5F), card.opacity);
    if (!scene.frame.hud) continue;

    if (gate != nullptr) {
      write_gate(card, *gate, centre - vec2(0, radius));
    } else if (pod->family.empty() && !upright) {  // A gate's card may be just below.
      write_cost(card, centre + vec2(radius + 5 * point, 0), Style::left, pod->price, crystals);
      pen.write(centre - vec2(radius + 5 * point, 0), look.title,
                {11 * card.zoom, palette::ink, Style::right, card.opacity, 0.05F});
    } else if (pod->family.empty()) {
      card.write(look.title, 11, palette::ink, 0.05F);
      write_cost(card, card.at + vec2(0, 11 * card.zoom * point), Style::centre, pod->price, crystals);
    } else {
      card.at.x += upright ? 2 * scale : 0;
      write_cost(card, centre + vec2(radius + 5 * point, 0), Style::left, pod->price, crystals);
      write_upgrade(card, scene.standing, *pod);
      card.at.y = centre.y - radius - 16 * card.zoom * point;
      if (pod->owned + 1 == smallest_set || pod->owned + 1 == largest_set)
        card.write(say(words::completes_set, pod->owned + 1), 11, palette::gold);
    }
  }
}

}  // namespace shardwake::view
