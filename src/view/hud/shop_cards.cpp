// The shop's cards. Each pod and gate sits in a panel that has its name above it, its price or danger beside
// it, and the rest below. The panel lies under the ships, which fly across it.
#include <algorithm>

#include "view/hud/hud.hpp"
#include "view/scene/loot_looks.hpp"
#include "view/scene/painters.hpp"
#include "words.hpp"

namespace shardwake::view {
namespace {

// How far a card may reach from its ware, in world units: along its row, and towards the middle of the field.
// The rows of pods, services and gates then never meet. Upright, a service needs a wider lane.
struct Plot {
  float along, inwards, inwards_upright;
};
constexpr Plot pod_plot{25, 25, 22.5F}, gate_plot{25, 16, 13.5F}, shelf_plot{22.2F, 16.5F, 16.5F};

Box plot_of(const Scene& scene, vec2 centre, Plot plot, bool gate) {
  const float scale = scene.camera.scale();
  const int across = scene.camera.turned() ? 0 : 1, along = 1 - across;
  const float inwards = (across == 0 ? plot.inwards_upright : plot.inwards) * scale;
  Box box = scene.layout.shop ? scene.layout.shelf : scene.layout.page;
  box.low[along] = std::max(box.low[along], centre[along] - plot.along * scale);
  box.high[along] = std::min(box.high[along], centre[along] + plot.along * scale);
  if (gate)
    box.low[across] = std::max(box.low[across], centre[across] - inwards);
  else
    box.high[across] = std::min(box.high[across], centre[across] + inwards);
  return box;
}

// Lines of text that grow away from the ware: `top` rises and `bottom` falls.
struct Card {
  Pen pen;
  vec2 centre;
  float radius, opacity;
  float top = centre.y - radius - pen.point(), bottom = centre.y + radius + pen.point();
  bool too_wide = false;

  bool fits() const { return !too_wide && top >= pen.page().low.y && bottom <= pen.page().high.y; }
  float middle() const { return pen.page().centre().x; }

  void head(std::string_view text, float size, vec3 colour) {
    const float height = 1.2F * size * pen.point();
    top -= height;
    pen.write({middle(), top + height / 2}, text, {size, colour, Style::centre, opacity, 0.05F});
  }
  void line(std::string_view text, vec3 colour) {
    pen.write({middle(), bottom + 7 * pen.point()}, text, {11, colour, Style::centre, opacity});
    bottom += 14 * pen.point();
  }
  void detail(std::string_view text) {
    const float lead = 8 * pen.point();
    bottom =
        pen.paragraph({middle(), bottom + lead}, text, {12, palette::ink, Style::centre, opacity}) - lead;
  }
  // A word, and after it `lit` of `count` pips.
  void rate(std::string_view word, int lit, int count, vec3 colour) {
    const Style style{11, colour, Style::left, opacity, 0.04F};
    const float step = 8.5F * pen.point(),
                width = pen.width(word, style) + step * (static_cast<float>(count) + 0.3F);
    const vec2 start{middle() - width / 2, bottom + 7 * pen.point()};
    pen.pips(start + vec2(pen.write(start, word, style) + step * 0.9F, 0), step, lit, count, colour, opacity);
    bottom += 14 * pen.point();
    too_wide |= width > pen.page().size().x;
  }
  // The room beside the ware, on the side that has more.
  Pen beside() const {
    Box box = pen.page();
    if (middle() < centre.x - 1)
      box.high.x = centre.x - radius - 2 * pen.point();
    else
      box.low.x = centre.x + radius + 2 * pen.point();
    return pen.within(box);
  }
};

// What cannot be afforded says by how much, under its price. Returns what it covers.
Box write_cost(const Pen& pen, vec2 at, int price, int crystals, float opacity) {
  const bool affordable = price <= crystals;
  const float point = pen.point();
  if (!affordable) at.y -= 5 * point;
  pen.badge(at, say(words::price, Icon::Crystal, price),
            {affordable ? 14.0F : 12.0F, affordable ? palette::good : palette::dim, Style::centre, opacity});
  if (!affordable)
    pen.write(at + vec2(0, 16 * point), say(words::short_by, price - crystals),
              {10, palette::warning, Style::centre, opacity});
  return {at - vec2(26, 11) * point, at + vec2(26, affordable ? 11 : 22) * point};
}

void write_pod(Card& card, const Standing& standing, const game::Pod& pod) {
  const Look look = look_of(pod.id, standing.has);
  const Pen beside = card.beside();
  write_cost(beside, {beside.page().centre().x, card.centre.y}, pod.price, standing.crystals.value_or(0),
             card.opacity);
  card.head(look.title, 15, glm::mix(colour_of(pod), palette::ink, 0.25F));
  card.detail(look.detail);
  if (pod.rarity > 0) card.head(pod.rarity == 1 ? words::rare : words::exotic, 11, colour_of(pod));
  if (pod.family.empty()) return;
  const Look& family = look_of(pod.family);
  card.rate(say(words::family_owned, family.icon, family.title, pod.owned), pod.owned, largest_set,
            colour_of(pod));
  if (const bool owned = standing.owns(pod.partner); !pod.partner.empty())
    card.line(say(owned ? words::goes_with_yours : words::goes_with, look_of(pod.partner).title),
              owned ? palette::gold : palette::dim);
  if (pod.usual_price > 0) card.line(say(words::marked_down, pod.usual_price), palette::good);
  if (pod.owned + 1 == smallest_set || pod.owned + 1 == largest_set)
    card.head(say(words::completes_set, pod.owned + 1), 11, palette::gold);
}

void write_gate(Card& card, const game::Gate& gate) {
  const Look& look = look_of(gate.wave.empty() ? "gate" : gate.wave);
  card.head(look.title, 15, gate.boss ? palette::warning : palette::ink);
  if (gate.wave.empty()) return;
  card.detail(look.detail);
  const Pen beside = card.beside();
  const float point = beside.point();
  const vec2 at{beside.page().centre().x, card.centre.y};
  const vec3 colour = gate.danger == 3 ? palette::warning : palette::ember;
  beside.write(at - vec2(0, 6 * point), words::danger, {10.5F, colour, Style::centre, card.opacity, 0.04F});
  beside.pips(at + vec2(-11, 7) * point, 11 * point, gate.danger, 3, colour, card.opacity);
  card.line(gate.repairs ? say(words::reward_repair, Icon::Cross)
                         : say(words::reward_crystals, Icon::Crystal, gate.crystals),
            palette::good);
}

// It goes with the stars, which are under everything and not clipped to the field.
void draw_panel(Scene& scene, Box box, vec3 colour, float opacity) {
  const float point = scene.layout.point;
  const bool stark = scene.settings.high_contrast;
  Sprite panel = slab(box, 8 * point, palette::panel * 0.8F, (stark ? 1 : 0.94F) * opacity);
  scene.list.stars.add(panel);
  panel.colour = colour;
  panel.opacity = (stark ? 0.9F : 0.3F) * opacity;
  panel.stroke = 1.2F * point;
  scene.list.stars.add(panel);
}

// Text grows with the field, and shrinks until `write(Card&)` fits the plot.
void draw_card(Scene& scene, Box plot, vec2 centre, float radius, float below, vec3 colour, float opacity,
               const auto& write) {
  const float point = scene.layout.point;
  float zoom = std::clamp(scene.camera.scale() / point / 4.6F, 1.0F, 1.35F);
  const float wide = std::max(std::min(plot.size().x, 220 * zoom * point) / 2, 1.0F);
  const float middle = std::max(std::min(centre.x, plot.high.x - wide), plot.low.x + wide);
  const Box panel{{middle - wide, std::max(plot.low.y, centre.y - radius - 40 * zoom * point)},
                  {middle + wide, std::min(plot.high.y, centre.y + radius + below * zoom * point)}};
  const vec2 padding = vec2(5 + 20 * (zoom - 1), 2) * point;
  const Box inside{panel.low + padding, panel.high - padding};
  for (; zoom > 0.4F; zoom *= 0.96F) {
    Card trial{scene.pen().within(inside, zoom), centre, radius, 0};
    write(trial);
    if (trial.fits()) break;
  }
  Card card{scene.pen().within(inside, zoom), centre, radius, opacity};
  write(card);
  draw_panel(scene, panel, colour, opacity);
  scene.space.take(panel);
}

// A reroll or a repair has only a name and a price, in the lane between the rows of cards.
void draw_service(Scene& scene, const game::Pod& pod, vec2 centre, float radius, float opacity) {
  const bool upright = scene.camera.turned();
  const float lane = (upright ? 14.5F : 10) * scene.camera.scale();
  const Pen whole = scene.pen();
  const Pen pen =
      whole.within(whole.page(), std::min(lane / ((upright ? 52.0F : 34.0F) * whole.point()), 1.3F));
  const float point = pen.point();
  const int crystals = scene.standing.crystals.value_or(0);
  const vec2 name = upright ? vec2(0, radius + 9 * point) : vec2(radius + 28 * point, 0);
  const vec2 cost = upright ? vec2(0, radius + 18 * point) : vec2(radius + 30 * point, 0);
  const Box priced = write_cost(pen, centre + cost, pod.price, crystals, opacity);
  const vec2 room = vec2(26, 8) * point;
  pen.within({centre - name - room, centre - name + room})
      .write(centre - name, look_of(pod.id).title, {12, palette::ink, Style::centre, opacity, 0.03F});
  scene.space.take({glm::min(centre - name - room, priced.low), priced.high});
}

// It takes the place of the card that earned it.
void draw_set_bonus(Scene& scene) {
  constexpr float lasts = 4;
  const float age = scene.set_bonus.age += scene.real_seconds;
  if (age >= lasts || !scene.layout.shop) return;
  const game::Notice& notice = scene.set_bonus.notice;
  const Look& bonus = look_of(notice.subject);
  const vec2 centre = scene.camera.pixel(notice.position);
  const float opacity = saturate(std::min(age, lasts - age) * 5), radius = 4 * scene.camera.scale();
  scene.pen().icon(centre, bonus.icon, radius * 1.8F, palette::gold, opacity);
  draw_card(scene, plot_of(scene, centre, pod_plot, false), centre, radius, 70, palette::gold * 3.0F, opacity,
            [&](Card& card) {
              card.head(bonus.title, 18, palette::gold);
              card.head(say(words::set_of, notice.value), 11, palette::gold);
              card.detail(bonus.detail);
            });
}

}  // namespace

void draw_shop_cards(const World& world, Scene& scene) {
  const auto things = world.query<const game::Pose&, const game::Body&, const game::Arriving*,
                                  const game::Pod*, const game::Gate*, With<game::Touchable>>();
  const Standing& standing = scene.standing;
  for (const auto [pose, body, arriving, pod, gate] : things) {
    if (pod == nullptr && gate == nullptr) continue;
    if (pose.position == scene.set_bonus.notice.position) scene.set_bonus.age = INFINITY;  // by a reroll
    const vec2 centre = scene.camera.pixel(pose.position);
    const float radius = body.radius * scene.camera.scale() * 1.25F,
                opacity = presence(scene, nullptr, arriving);
    const vec3 colour = pod != nullptr ? colour_of(*pod) : colour_of(*gate);
    if (pod != nullptr || !gate->wave.empty())
      scene.pen().icon(centre, look_of(pod != nullptr ? pod->id : gate->wave, standing.has).icon,
                       radius * 0.8F, glm::mix(colour, palette::ink, 0.5F), opacity);
    if (!scene.frame.hud) continue;

    if (pod != nullptr && pod->family.empty() && standing.has.families) {
      draw_service(scene, *pod, centre, radius, opacity);
      continue;
    }
    const Plot plot = standing.has.gates ? (pod != nullptr ? pod_plot : gate_plot) : shelf_plot;
    draw_card(scene, plot_of(scene, centre, plot, gate != nullptr), centre, radius,
              standing.has.gates ? (pod != nullptr ? 70 : 58) : 40, colour, opacity,
              [&standing, sold = pod, way = gate](Card& card) {
                sold != nullptr ? write_pod(card, standing, *sold) : write_gate(card, *way);
              });
  }
  draw_set_bonus(scene);
}

}  // namespace shardwake::view
